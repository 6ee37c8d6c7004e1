"""What the network trials share: computers made of namespaces, and claims that must hold."""

import argparse
import os
import select
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

LINE_SECONDS = 30
TRIX = (sys.executable, "-m", "trix_desktop")

Process = subprocess.Popen[str]


class Missed(Exception):
    """Trix did not do what the trial expects."""


def check(condition: object, claim: str) -> None:
    if not condition:
        raise Missed(claim)
    print(f"  {claim}", flush=True)


def shell(command: str) -> None:
    subprocess.run(command, shell=True, check=True)


@contextmanager
def running(computer: str, *command: str) -> Iterator[Process]:
    words, pipe = ["ip", "netns", "exec", computer, *command], subprocess.PIPE
    with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def line_from(process: Process) -> str:
    assert process.stdout is not None
    line, pipe = b"", process.stdout.fileno()
    while not line.endswith(b"\n"):  # Unbuffered, or `select` would miss a line already read.
        if not select.select([pipe], [], [], LINE_SECONDS)[0] or not (byte := os.read(pipe, 1)):
            raise Missed(f"nothing more was said by {process.args!r}")
        line += byte
    return line.decode().strip()


def raise_adapter(computer: str, adapter: str, address: str) -> None:
    shell(f"ip -n {computer} address add {address}/24 dev {adapter}")
    # One segment a packet, or a single dropped packet would be many segments lost.
    shell(f"ip -n {computer} link set {adapter} gso_max_segs 1 up")


@contextmanager
def dropping(computer: str, percent: int, *hooks: str) -> Iterator[None]:
    nft = f"ip netns exec {computer} nft"
    shell(f"{nft} add table inet trial")
    for hook in hooks:
        shell(f"{nft} 'add chain inet trial {hook} {{ type filter hook {hook} priority 0; }}'")
        shell(f"{nft} 'add rule inet trial {hook} numgen random mod 100 <= {percent - 1} drop'")
    yield
    shell(f"{nft} delete table inet trial")


def run_trials(
    parser: argparse.ArgumentParser,
    every: Iterable[Callable[[], None]],
    programs: Iterable[str],
    build: Callable[[], None],
) -> int:
    """Runs the script again in namespaces of its own, where it builds its network and tries it.

    No packet then reaches a real network, and no process outlives the script.
    """
    trials = {trial.__name__: trial for trial in every}
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"{', '.join(trials)} (all)")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.trials) - set(trials):
        parser.error(f"no such trial: {', '.join(unknown)}")
    if not arguments.inside or os.getpid() != 1:
        if missing := [
            each for each in ("unshare", "ip", "nft", *programs) if not shutil.which(each)
        ]:
            parser.error(f"these programs are missing: {', '.join(missing)}")
        if os.geteuid():
            parser.error("making network namespaces needs root")
        unshare = ("unshare", "--net", "--mount", "--pid", "--mount-proc", "--kill-child")
        return subprocess.call(
            [*unshare, sys.executable, sys.argv[0], "--inside", *arguments.trials]
        )
    shell("mount -t tmpfs tmpfs /run && ip link set lo up")
    build()
    for name in arguments.trials or trials:
        print(name, flush=True)
        try:
            trials[name]()
        except Missed as missed:
            print(f"  MISSED: {missed}")
            return 1
    return 0
