"""Plays Trix across a small LAN made of network namespaces: discovery, packet loss, a partition.

The script first moves into network, mount and process namespaces of its own, so no packet reaches
a real network and nothing outlives it. It needs Linux, root, and Debian's iproute2, nftables,
dbus, avahi-daemon and avahi-utils.

    sudo .venv/bin/python tools/trial_lan.py [discovery] [failures] [loss] [partition]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Slot
from websockets.sync.client import ClientConnection, connect

from trix_desktop.engine.commands import Browse
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.thread import EngineThread
from trix_desktop.net.config import LAN
from trix_desktop.net.status import TablesFound

HOST, GUESTS = "host", ("guest1", "guest2", "guest3")
ADDRESS, CODE, TABLE_NAME = "10.77.0.1:27452", "482177", "سهرة"
LOSS_PERCENT, PARTITION_SECONDS, NOTICE_SECONDS = 20, 30, 6
GIVE_UP_SECONDS = 900
PROGRAMS = ("unshare", "ip", "nft", "dbus-daemon", "avahi-daemon", "avahi-browse")
TRIX = (sys.executable, "-m", "trix_desktop")

BUS = """<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""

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
    return str(process.stdout.readline())


def build_lan() -> None:
    """Four computers on one switch. The host and a guest also share a second link, as on a VPN."""
    shell("mount -t tmpfs tmpfs /run && mkdir /run/dbus && ip link set lo up")
    shell("ip link add name switch type bridge mcast_snooping 0 && ip link set switch up")
    shell("ip address add 10.77.0.254/24 dev switch")
    for number, computer in enumerate((HOST, *GUESTS), start=1):
        shell(f"ip netns add {computer} && ip -n {computer} link set lo up")
        shell(f"ip link add name {computer} type veth peer name eth0 netns {computer}")
        shell(f"ip link set {computer} master switch up")
        raise_adapter(computer, "eth0", f"10.77.0.{number}")
    shell(f"ip -n {HOST} link add name vpn0 type veth peer name vpn0 netns {GUESTS[0]}")
    raise_adapter(HOST, "vpn0", "10.88.0.1")
    raise_adapter(GUESTS[0], "vpn0", "10.88.0.2")
    time.sleep(1.5)  # The kernel takes up to a second to report a new link as running.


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


@contextmanager
def serving(*flags: str) -> Iterator[Process]:
    command = (*TRIX, "serve", "--code", CODE, "--players", "3", "--name", TABLE_NAME, *flags)
    with running(HOST, *command) as server:
        check(ADDRESS in (said := line_from(server).strip()), said)
        yield server


def join_all(stack: ExitStack) -> list[Process]:
    command = (*TRIX, "join", ADDRESS, "--code", CODE, "--bot", "normal", "--name")
    return [stack.enter_context(running(guest, *command, guest)) for guest in GUESTS]


def check_results(guests: list[Process]) -> None:
    results, complaints = zip(
        *(each.communicate(timeout=GIVE_UP_SECONDS) for each in guests), strict=True
    )
    if any(guest.returncode for guest in guests):
        raise Missed(f"a guest did not finish: {complaints}")
    agreed = len(set(results)) == 1 and json.loads(results[0])["finished"]
    drops = sum(each.count("reconnecting") for each in complaints)
    check(agreed, f"three guests finished with the same result; links lost and regained: {drops}")


def discovery() -> None:
    Path("/run/bus.conf").write_text(BUS)
    with ExitStack() as stack:
        server = stack.enter_context(serving())
        browser = stack.enter_context(running(GUESTS[0], sys.executable, __file__, "--browse"))
        seconds, tables = json.loads(line_from(browser))
        check(tables == [TABLE_NAME], f"on two adapters the app lists it once, in {seconds:.1f} s")

        bus = ("dbus-daemon", "--config-file=/run/bus.conf", "--print-address")
        line_from(stack.enter_context(running(GUESTS[1], *bus)))
        avahi = ("avahi-daemon", "--no-drop-root", "--no-chroot", "--no-rlimits")
        stack.enter_context(running(GUESTS[1], *avahi))
        time.sleep(3)
        with running(GUESTS[1], "avahi-browse", "-rpt", "_trix._tcp") as listing:
            lines = listing.communicate(timeout=30)[0].splitlines()
        seen = next((line for line in lines if ";27452;" in line), "nothing")
        check(seen.startswith("="), f"avahi-browse sees {seen}")

        began = time.monotonic()
        server.kill()
        tables = json.loads(line_from(browser))[1]
        check(not tables, f"killed, it drops off the list in {time.monotonic() - began:.1f} s")
        server = stack.enter_context(serving())
        check(json.loads(line_from(browser))[1] == [TABLE_NAME], "a new table appears by itself")
        began = time.monotonic()
        server.terminate()
        tables = json.loads(line_from(browser))[1]
        check(not tables, f"closed, it drops off the list in {time.monotonic() - began:.1f} s")


def failures() -> None:
    causes = {"no-such-computer": "that name", "10.77.0.99": "no answer", ADDRESS: "refused"}
    for address, cause in causes.items():
        with running(GUESTS[0], *TRIX, "join", address, "--code", CODE, "--bot", "easy") as guest:
            said = guest.communicate(timeout=GIVE_UP_SECONDS)[1].strip()
        check(cause in said, said)


def loss() -> None:
    with ExitStack() as stack:
        stack.enter_context(serving("--fast"))
        guests = join_all(stack)
        with watching() as table:
            await_state(table, lambda state: True)
        for computer in (HOST, *GUESTS):
            stack.enter_context(dropping(computer, LOSS_PERCENT, "input"))
        check(all(guest.poll() is None for guest in guests), f"{LOSS_PERCENT}% lost each way")
        began = time.monotonic()
        check_results(guests)
        print(f"  the game took {time.monotonic() - began:.0f} s")


def partition() -> None:
    with ExitStack() as stack:
        stack.enter_context(serving())
        guests, table = join_all(stack), stack.enter_context(watching())
        state = await_state(table, lambda state: len(state["view"]["deal"]["tricks"]) == 2)
        seat = [player["name"] for player in state["players"]].index(GUESTS[2])
        with dropping(GUESTS[2], 100, "input", "output"):
            began = time.monotonic()
            await_state(table, lambda state: state["away"] == [seat])
            seconds = time.monotonic() - began
            check(seconds < NOTICE_SECONDS, f"a bot holds the silent seat after {seconds:.1f} s")
            state = await_state(table, lambda _: time.monotonic() - began > PARTITION_SECONDS)
            check(state["away"] == [seat], "the others play on while he is cut off")
        healed = time.monotonic()
        await_state(table, lambda state: not state["away"])
        seconds = time.monotonic() - healed
        print(f"  cut off for {healed - began:.0f} s, he is back in his seat {seconds:.1f} s later")
        table.close()
        check_results(guests)


@contextmanager
def watching() -> Iterator[ClientConnection]:
    with connect(f"ws://{ADDRESS}", proxy=None, max_queue=None) as table:
        table.send(json.dumps({"type": "hello", "version": 1, "code": CODE, "watch": True}))
        yield table


def await_state(table: ClientConnection, wanted: Callable[[Any], bool]) -> Any:  # noqa: ANN401
    while True:
        message = json.loads(table.recv(GIVE_UP_SECONDS))
        if message["type"] == "update" and wanted(message["state"]):
            return message["state"]


class Browser(QObject):
    """Prints what the Join dialog would list, each time that it changes."""

    def __init__(self, engine: EngineThread) -> None:
        super().__init__(engine)
        self._began = time.monotonic()
        engine.engine.heard.connect(self._print)
        engine.send(Browse(True))

    @Slot(object)
    def _print(self, found: object) -> None:
        assert isinstance(found, TablesFound)
        names = [table.name for table in found.tables]
        print(json.dumps([time.monotonic() - self._began, names]), flush=True)


def browse() -> int:
    app = QCoreApplication([])
    engine = EngineThread(EngineConfig(Path(tempfile.mkdtemp(dir="/run")), network=LAN))
    Browser(engine)
    return app.exec()


def main() -> int:
    trials = {trial.__name__: trial for trial in (discovery, failures, loss, partition)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"{', '.join(trials)} (all)")
    parser.add_argument("--browse", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.trials) - set(trials):
        parser.error(f"no such trial: {', '.join(unknown)}")
    if arguments.browse:
        return browse()
    if not arguments.inside or os.getpid() != 1:
        if missing := [program for program in PROGRAMS if not shutil.which(program)]:
            parser.error(f"these programs are missing: {', '.join(missing)}")
        if os.geteuid():
            parser.error("making network namespaces needs root")
        unshare = ("unshare", "--net", "--mount", "--pid", "--mount-proc", "--kill-child")
        return subprocess.call([*unshare, sys.executable, __file__, "--inside", *arguments.trials])
    build_lan()
    for name in arguments.trials or trials:
        print(name, flush=True)
        try:
            trials[name]()
        except Missed as missed:
            print(f"  MISSED: {missed}")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
