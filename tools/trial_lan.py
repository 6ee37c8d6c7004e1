"""Plays Trix across a small LAN made of network namespaces, which change, lose packets and split.

The script first moves into network, mount and process namespaces of its own, so no packet reaches
a real network and nothing outlives it. It needs Linux, root, and Debian's iproute2, nftables,
dbus, avahi-daemon and avahi-utils.

    sudo .venv/bin/python tools/trial_lan.py [TRIAL ...]
"""

import argparse
import fcntl
import json
import struct
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Slot

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.namespaces import (
    TRIX,
    Missed,
    Process,
    check,
    dropping,
    line_from,
    raise_adapter,
    run_trials,
    running,
    shell,
)
from tools.onlooker import watching
from trix_desktop.engine.commands import Browse
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.thread import EngineThread
from trix_desktop.net.config import LAN
from trix_desktop.net.status import TablesFound

HOST, GUESTS = "host", ("guest1", "guest2", "guest3")
ADDRESS, CODE, TABLE_NAME = "10.77.0.1:27452", "482177", "سهرة"
LOSS_PERCENT, PARTITION_SECONDS, NOTICE_SECONDS = 20, 30, 6
CLOCK_SECONDS, GIVE_UP_SECONDS = 8, 900
LAPTOP, WIFI, OTHER_WIFI = "laptop", "192.168.1.20", "192.168.1.77"
PROGRAMS = ("dbus-daemon", "avahi-daemon", "avahi-browse")

BUS = """<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


def build_lan() -> None:
    """Makes four computers on one switch.

    The host and a guest also share a second link, as on a VPN.
    """
    shell("mkdir /run/dbus")
    shell("ip link add name switch type bridge mcast_snooping 0 && ip link set switch up")
    shell("ip address add 10.77.0.254/24 dev switch && ip address add 192.168.1.1/24 dev switch")
    for number, computer in enumerate((HOST, *GUESTS), start=1):
        shell(f"ip netns add {computer} && ip -n {computer} link set lo up")
        shell(f"ip link add name {computer} type veth peer name eth0 netns {computer}")
        shell(f"ip link set {computer} master switch up")
        raise_adapter(computer, "eth0", f"10.77.0.{number}")
    shell(f"ip -n {HOST} link add name vpn0 type veth peer name vpn0 netns {GUESTS[0]}")
    shell(f"ip -n {HOST} route add default via 10.77.0.254")
    raise_adapter(HOST, "vpn0", "10.88.0.1")
    raise_adapter(GUESTS[0], "vpn0", "10.88.0.2")
    time.sleep(1.5)  # The kernel takes up to a second to report a new link as running.


@contextmanager
def serving(*flags: str, computer: str = HOST, first: str = ADDRESS) -> Iterator[Process]:
    command = (*TRIX, "serve", "--code", CODE, "--players", "3", "--name", TABLE_NAME, *flags)
    with running(computer, *command, "--data-dir", tempfile.mkdtemp(dir="/run")) as server:
        check((said := line_from(server)).startswith(f"Listening on {first}"), said)
        line_from(server)  # It repeats the first address, for phones.
        yield server


@contextmanager
def laptop() -> Iterator[Callable[[str], None]]:
    """Adds a computer whose Wi-Fi is down, and returns the function that runs `ip` on it."""

    def ip(commands: str) -> None:
        for command in commands.split(";"):
            shell(f"ip -n {LAPTOP} {command}")

    shell(f"ip netns add {LAPTOP}")
    shell(f"ip link add name {LAPTOP} type veth peer name wlan0 netns {LAPTOP}")
    shell(f"ip link set {LAPTOP} master switch up")
    shell(f"ip -n {GUESTS[1]} address add 192.168.1.2/24 dev eth0")
    ip("link set lo up")
    yield ip
    shell(f"ip -n {GUESTS[1]} address delete 192.168.1.2/24 dev eth0")
    shell(f"ip link delete {LAPTOP} && ip netns delete {LAPTOP}")


@contextmanager
def tap(name: str) -> Iterator[None]:
    """The laptop's VPN adapter, which runs only while a program holds it open."""
    tunsetiff, iff_tap = 0x400454CA, 0x0002
    with Path("/dev/net/tun").open("r+b", buffering=0) as device:
        fcntl.ioctl(device, tunsetiff, struct.pack("16sH22x", name.encode(), iff_tap))
        shell(f"ip link set {name} netns {LAPTOP}")
        yield


def await_listed(browser: Process, host: str, claim: str) -> None:
    began = time.monotonic()
    while json.loads(line_from(browser))[2] != [host]:
        pass
    print(f"  {claim} in {time.monotonic() - began:.1f} s", flush=True)


def await_move(server: Process, first: str, claim: str) -> None:
    began = time.monotonic()
    while not (said := line_from(server)).startswith(f"Now listening on {first}:"):
        pass
    print(f"  {claim}, after {time.monotonic() - began:.1f} s: {said}", flush=True)


def join_all(stack: ExitStack) -> list[Process]:
    command = (*TRIX, "join", ADDRESS, "--code", CODE, "--bot", "normal", "--name")
    return [stack.enter_context(running(guest, *command, guest)) for guest in GUESTS]


def check_results(guests: list[Process]) -> tuple[str, ...]:
    """Returns what each guest was told on the way."""
    results, complaints = zip(
        *(each.communicate(timeout=GIVE_UP_SECONDS) for each in guests), strict=True
    )
    if any(guest.returncode for guest in guests):
        raise Missed(f"a guest did not finish: {complaints}")
    agreed = len(set(results)) == 1 and json.loads(results[0])["finished"]
    drops = sum(each.count("reconnecting") for each in complaints)
    check(agreed, f"three guests finished with the same result; links lost and regained: {drops}")
    return complaints


def addresses() -> None:
    """Each adapter has a name that does not tell what it is."""
    with laptop() as ip, tap("office"):
        ip(f"address add {WIFI}/24 dev wlan0; link set wlan0 up; route add default via 192.168.1.1")
        ip("link add name eth0 type veth peer name wall; link set eth0 up")
        ip("link add name boxes type bridge; link add name box type veth peer name inside")
        ip("link set box master boxes up; link set inside up; link set boxes up")
        ip("address add 169.254.7.9/16 dev eth0; address add 10.0.3.1/24 dev boxes")
        ip("address add 10.147.17.5/24 dev office; link set office up")
        time.sleep(1.5)

        def expect(situation: str, *hosts: str) -> None:
            print(f"  {situation}:", end="")
            listed = ", ".join(f"{host}:27452" for host in hosts)
            with serving(computer=LAPTOP, first=f"{listed} with"):
                pass

        expect("Wi-Fi holds the default route", WIFI, "10.147.17.5", "10.0.3.1")
        ip("link set wall up; route replace default dev office")
        time.sleep(1.5)
        everything = WIFI, "10.147.17.5", "169.254.7.9", "10.0.3.1"
        expect("the VPN holds it, and the cable is live", *everything)
        ip("route delete default")
        expect("nothing holds it", *everything)
        ip("address flush dev eth0 to 169.254.0.0/16; address add 192.168.9.4/24 dev eth0")
        ip("route add default via 192.168.9.1")
        expect("the cable holds it", "192.168.9.4", WIFI, "10.147.17.5", "10.0.3.1")


def moving() -> None:
    with (
        laptop() as ip,
        serving(computer=LAPTOP, first="127.0.0.1") as server,
        running(GUESTS[1], sys.executable, __file__, "--browse") as browser,
    ):
        time.sleep(3)
        for host, change in ((WIFI, "the Wi-Fi comes up"), (OTHER_WIFI, "its address changes")):
            ip(f"-4 address flush dev wlan0; address add {host}/24 dev wlan0; link set wlan0 up")
            await_move(server, host, change)
            await_listed(browser, host, "a guest's list follows")
            with watching(f"{host}:27452", CODE) as table:
                lobby = table.lobby
            check(lobby["addresses"] == [f"{host}:27452"], "a guest gets in, and the lobby agrees")
        ip("link set wlan0 down")
        await_move(server, "127.0.0.1", "the Wi-Fi goes")
        server.terminate()
        check(not (noise := server.communicate()[1]), f"its standard error is {noise or 'empty'}")


def late_wifi() -> None:
    """Each wait outlasts the questions that zeroconf asks by itself."""
    address = "address add 10.77.0.50/24 dev wlan0"
    cases = {
        "with no adapter at all": ("link set lo down", f"link set lo up; {address}"),
        "with the Wi-Fi down": ("link set lo up", address),
        "with an address and no signal": (address, "link set lo up"),
    }
    with serving():
        for case, (before, after) in cases.items():
            with laptop() as ip:
                ip(before)
                with running(LAPTOP, sys.executable, __file__, "--browse") as browser:
                    time.sleep(17)
                    ip(f"{after}; link set wlan0 up")
                    await_listed(browser, "10.77.0.1", f"opened {case}, Join lists the table")


def discovery() -> None:
    Path("/run/bus.conf").write_text(BUS)
    with ExitStack() as stack:
        server = stack.enter_context(serving())
        browser = stack.enter_context(running(GUESTS[0], sys.executable, __file__, "--browse"))
        seconds, tables, _ = json.loads(line_from(browser))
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
        with watching(ADDRESS, CODE) as table:
            table.await_state(lambda state: True)
        for computer in (HOST, *GUESTS):
            stack.enter_context(dropping(computer, LOSS_PERCENT, "input"))
        check(all(guest.poll() is None for guest in guests), f"{LOSS_PERCENT}% lost each way")
        began = time.monotonic()
        check_results(guests)
        print(f"  the game took {time.monotonic() - began:.0f} s")


def partition() -> None:
    with ExitStack() as stack:
        stack.enter_context(serving("--clock", str(CLOCK_SECONDS)))
        guests, table = join_all(stack), stack.enter_context(watching(ADDRESS, CODE))
        state = table.await_state(lambda state: len(state["view"]["deal"]["tricks"]) == 2)
        seat = [player["name"] for player in state["players"]].index(GUESTS[2])
        with dropping(GUESTS[2], 100, "input", "output"):
            began = time.monotonic()
            seen = []
            while (now := time.monotonic() - began) < PARTITION_SECONDS:
                seen.append((now, state))
                state = table.await_state(lambda _: True)
            away = next((when for when, state in seen if state["away"] == [seat]), now)
            check(away < NOTICE_SECONDS, f"the silent guest is away after {away:.1f} s")
            first, *later = turn_lengths(seen, seat, since=away)
            check(first >= CLOCK_SECONDS, f"their first turn gets its clock: {first:.1f} s")
            check(max(later) < 2, f"a bot then plays {len(later)}, each within {max(later):.1f} s")
        healed = time.monotonic()
        table.await_state(lambda state: not state["away"])
        seconds = time.monotonic() - healed
        print(f"  cut off for {healed - began:.0f} s, they have their seat {seconds:.1f} s later")
        table.close()
        told = "the table cannot be reached"
        check(told in check_results(guests)[2], f"the guest was told that {told}")


def turn_lengths(seen: list[tuple[float, Any]], seat: int, since: float) -> list[float]:
    """Returns the lengths of the seat's turns that ended after `since`."""
    turns: dict[int, tuple[float, float]] = {}
    for (began, state), (ended, _) in pairwise(seen):
        for pending in state["decisions"]:
            if pending["seat"] == seat and state["phase"] == "playing":
                turns[pending["id"]] = turns.get(pending["id"], (began,))[0], ended
    return [ended - began for began, ended in turns.values() if ended > since]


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
        hosts = [table.addresses[0].host for table in found.tables]
        print(json.dumps([time.monotonic() - self._began, names, hosts]), flush=True)


def browse() -> int:
    app = QCoreApplication([])
    engine = EngineThread(EngineConfig(Path(tempfile.mkdtemp(dir="/run")), network=LAN))
    Browser(engine)
    return app.exec()


def main() -> int:
    if sys.argv[1:] == ["--browse"]:
        return browse()
    every = addresses, moving, late_wifi, discovery, failures, loss, partition
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    return run_trials(parser, every, PROGRAMS, build_lan)


if __name__ == "__main__":
    sys.exit(main())
