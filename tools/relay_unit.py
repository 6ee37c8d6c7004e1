"""Runs the guide's systemd unit under a real systemd, inside a trial's namespaces.

That systemd is given no other unit, and can write to none of the machine's files or settings.
"""

import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tools.namespaces import shell
from tools.relay_site import PASSWORD, from_the_guide
from tools.run import ROOT

_UNITS = Path("/opt/units")
_GROUP = Path("/run/groups/trix-trial")
# The unit's own user cannot read a home folder, so this checkout and its Python are shown in /opt.
_TRIX = f"""#!/bin/sh
export PYTHONHOME=/opt/trix/python LD_LIBRARY_PATH=/opt/trix/python/lib
export PYTHONPATH=/opt/trix/source:/opt/trix/packages
exec /opt/trix/python/bin/python3.{sys.version_info.minor} -m trix_desktop "$@"
"""
_BOOT = f"""
echo 0 > {_GROUP}/cgroup.procs
exec unshare --cgroup --ipc --uts --pid --mount-proc --kill-child sh -ec '
  mount --bind -o ro /proc/sys /proc/sys && mount -o remount,bind,ro /sys
  mount -t cgroup2 cgroup2 /sys/fs/cgroup
  for folder in /run /tmp /var; do mount -t tmpfs tmpfs $folder; done
  mkdir /var/tmp
  export container=trial SYSTEMD_UNIT_PATH={_UNITS} SYSTEMD_GENERATOR_PATH={_UNITS}/none
  exec systemd --unit=trix-relay.service --show-status=no --log-target=null'
"""


def install() -> None:
    """Takes the guide's steps, on copies of /etc and /opt that only the trial sees."""
    shell("mkdir /run/etc /run/work /run/groups && mount -t tmpfs tmpfs /opt")
    shell("mount -t overlay overlay -o lowerdir=/etc,upperdir=/run/etc,workdir=/run/work /etc")
    shown = {"python": sys.base_prefix, "source": ROOT, "packages": sysconfig.get_path("purelib")}
    for name, folder in shown.items():
        shell(
            f"mkdir -p /opt/trix/bin /opt/trix/{name} && mount --bind '{folder}' /opt/trix/{name}"
        )
    Path("/opt/trix/bin/trix").write_text(_TRIX)
    Path("/opt/trix/bin/trix").chmod(0o755)
    Path("/etc/trix-relay").write_text(f"TRIX_RELAY_PASSWORD={PASSWORD}\n")
    _UNITS.mkdir()
    (_UNITS / "trix-relay.service").write_text(from_the_guide("systemd"))
    (_UNITS / "sysinit.target").write_text("[Unit]\nDescription=What every service waits for\n")
    shell("unshare --cgroup mount -t cgroup2 cgroup2 /run/groups")


@contextmanager
def booted(computer: str) -> Iterator[psutil.Process]:
    """Yields the process under which systemd runs."""
    _GROUP.mkdir(exist_ok=True)
    try:
        with subprocess.Popen(["ip", "netns", "exec", computer, "sh", "-ec", _BOOT]) as process:
            try:
                yield psutil.Process(process.pid)
            finally:
                systemd = psutil.Process(process.pid).children()
                process.kill()
                psutil.wait_procs(systemd)
    finally:
        for folder, _, _ in os.walk(_GROUP, topdown=False):
            Path(folder).rmdir()


def relay_under(systemd: psutil.Process) -> psutil.Process | None:
    return next((each for each in systemd.children(True) if "relay" in each.cmdline()), None)
