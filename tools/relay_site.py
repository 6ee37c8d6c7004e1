"""Runs the family's relay as the guide sets it up, for the tests, the trial and the benchmarks.

Caddy runs the guide's Caddyfile, with certificates of its own making and no call to any service.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.run import ROOT, find_caddy

NAME, UPSTREAM = "trix.example.org", "127.0.0.1:27480"
PASSWORD = "open sesame"

_GUIDE = ROOT / "docs" / "guide" / "far-away.md"
_START_SECONDS = 60
_KEEP_TO_YOURSELF = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind {bind}
    storage file_system {folder}
}}
"""


def from_the_guide(language: str) -> str:
    """Returns the guide's block of code in that language."""
    [block] = re.findall(rf"```{language}\n(.*?) *```", _GUIDE.read_text("utf-8"), re.DOTALL)
    return textwrap.dedent(block)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port: int = spare.getsockname()[1]
        return port


@contextmanager
def relay(port: int = 0) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """Runs `trix relay` on loopback with no display, and yields its process and its port."""
    command = [sys.executable, "-m", "trix_desktop", "relay", "--port", str(port)]
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    environment = inherited | {"TRIX_RELAY_PASSWORD": PASSWORD}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            yield process, int(process.stdout.readline().rpartition(":")[2])
        finally:
            process.terminate()


@contextmanager
def caddy(
    folder: Path,
    site: str = NAME,
    upstream: str = UPSTREAM,
    bind: str = "127.0.0.1",
    within: Sequence[str] = (),
) -> Iterator[Path]:
    """Runs Caddy, after the words of `within`, and yields the certificate to trust."""
    caddyfile = from_the_guide("caddyfile").replace(NAME, site).replace(UPSTREAM, upstream)
    folder.mkdir(parents=True)
    (folder / "Caddyfile").write_text(
        _KEEP_TO_YOURSELF.format(bind=bind, folder=folder) + caddyfile
    )
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    command = [*within, find_caddy() or "caddy", "run"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while "certificate obtained successfully" not in (said := (folder / "log").read_text()):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"Caddy did not start: {said}")
                time.sleep(0.02)
            yield Path(shutil.copy(folder / "pki/authorities/local/root.crt", folder))
        finally:
            process.kill()
