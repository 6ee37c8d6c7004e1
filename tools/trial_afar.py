"""Plays Trix between two houses, each behind its own NAT, through the guide's relay and Caddy.

It all happens in network namespaces of its own, with no real network. It needs Linux, root,
Chromium, Caddy, and Debian's iproute2, nftables, systemd, vde2 and vde-wirefilter.

    sudo .venv/bin/python tools/trial_afar.py [TRIAL ...]
"""

import argparse
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import relay_unit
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
from tools.onlooker import State, watching
from tools.relay_site import NAME, PASSWORD, caddy

SERVER, SERVER_ADDRESS = "server", "203.0.113.10"
HOST, ABROAD = "host", "abroad"
HOME_ADDRESS, CODE = "192.168.1.2:27452", "482177"
ROUND_TRIP_MILLISECONDS, LOSS_PERCENT, OUTAGE_SECONDS = 200, 5, 30
SEATED_SECONDS, TRIES, GIVE_UP_SECONDS = 5, 5, 1200
PROGRAMS = ("systemd", "dpipe", "vde_plug", "wirefilter")
PHONE = (sys.executable, str(Path(__file__).with_name("trial_phone.py")))


def build_internet() -> None:
    """Makes a server, and two houses whose routers have yet to be wired to it.

    Both houses use the same private addresses. This script itself is on the host's Wi-Fi.
    """
    relay_unit.install()
    Path("/run/hosts").write_text(f"127.0.0.1 localhost\n{SERVER_ADDRESS} {NAME}\n")
    shell("mount --bind /run/hosts /etc/hosts")
    for computer in (SERVER, HOST, ABROAD, f"{HOST}-router", f"{ABROAD}-router"):
        shell(f"ip netns add {computer} && ip -n {computer} link set lo up")
    shell(f"ip -n {SERVER} link add name internet type bridge")
    raise_adapter(SERVER, "internet", SERVER_ADDRESS)
    for house in (HOST, ABROAD):
        router = f"{house}-router"
        shell(f"ip -n {router} link add name wifi type bridge")
        shell(f"ip -n {router} link add name port type veth peer name eth0 netns {house}")
        shell(f"ip -n {router} link set port master wifi up")
        raise_adapter(router, "wifi", "192.168.1.1")
        raise_adapter(house, "eth0", "192.168.1.2")
        shell(f"ip -n {house} route add default via 192.168.1.1")
        nat = "table ip nat { chain out { type nat hook postrouting priority 0; masquerade; }; }"
        shell(
            f"ip netns exec {router} sh -c \"echo 1 > /proc/sys/net/ipv4/ip_forward; nft '{nat}'\""
        )
    shell(f"ip link add name eth0 type veth peer name guest netns {HOST}-router")
    shell(f"ip -n {HOST}-router link set guest master wifi up")
    shell("ip address add 192.168.1.3/24 dev eth0 && ip link set eth0 up")


@contextmanager
def wired(house: str, address: str, round_trip: int) -> Iterator[None]:
    """Joins a house's router to the server, by a line with that delay."""
    ends = f"vde_plug tap://{house}0 = wirefilter -d {round_trip // 2} = vde_plug tap://{house}1"
    with subprocess.Popen(["dpipe", *ends.split()], process_group=0) as line:
        try:
            await_that(lambda: {f"{house}0", f"{house}1"} <= set(psutil.net_if_stats()))
            shell(
                f"ip link set {house}0 netns {house}-router && ip link set {house}1 netns {SERVER}"
            )
            shell(f"ip -n {SERVER} link set {house}1 master internet up")
            raise_adapter(f"{house}-router", f"{house}0", address)
            yield
        finally:
            os.killpg(line.pid, signal.SIGKILL)


@contextmanager
def relayed(host_round_trip: int, far_round_trip: int) -> Iterator[psutil.Process]:
    """Wires both houses, starts the relay and Caddy, and yields the relay's systemd."""
    folder, within = Path(tempfile.mkdtemp(dir="/run")) / "caddy", ("ip", "netns", "exec", SERVER)
    with (
        wired(HOST, "203.0.113.1", host_round_trip),
        wired(ABROAD, "203.0.113.2", far_round_trip),
        relay_unit.booted(SERVER) as systemd,
        caddy(folder, bind=SERVER_ADDRESS, within=within) as trusted,
    ):
        os.environ.update(SSL_CERT_FILE=str(trusted), TRIX_RELAY_PASSWORD=PASSWORD)
        sockets = [*within, "ss", "--listening", "--tcp", "--numeric"]
        await_that(lambda: b":27480" in subprocess.check_output(sockets))
        relay = relay_unit.relay_under(systemd)
        check(relay and relay.uids().real, "systemd runs the guide's unit, and not as root")
        yield systemd


@contextmanager
def inviting(*flags: str) -> Iterator[str]:
    command = (*TRIX, "serve", "--code", CODE, "--relay", f"https://{NAME}", *flags)
    with running(HOST, *command, "--data-dir", tempfile.mkdtemp(dir="/run")) as server:
        while not (said := line_from(server)).startswith("Invitation: "):
            pass
        yield said.split()[1]


def await_that(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise Missed("part of the network did not start")
        time.sleep(0.05)


def seated() -> None:
    """Times a first visit, with all of the delay on the guest's side, where it costs most."""
    with relayed(0, ROUND_TRIP_MILLISECONDS):
        on_phones, in_the_app = [], []
        for _ in range(TRIES):
            with inviting() as link, running(ABROAD, *PHONE, link) as phone:
                on_phones.append(float(line_from(phone)))
            with inviting("--players", "1") as link, watching(HOME_ADDRESS, CODE) as table:
                began = time.monotonic()
                with running(ABROAD, *TRIX, "join", link, "--bot", "easy"):
                    table.await_state(bool)
                    in_the_app.append(time.monotonic() - began + ROUND_TRIP_MILLISECONDS / 2000)
    for who, times in (("a new browser", on_phones), ("`trix join`, with its start", in_the_app)):
        spread = f"median {statistics.median(times):.1f} s, most {max(times):.1f} s"
        check(max(times) <= SEATED_SECONDS, f"{who} is seated in time: {spread}")


def evening() -> None:
    """Plays a whole game on lossy lines, through a restart of the relay and an outage abroad."""
    half = ROUND_TRIP_MILLISECONDS // 2
    with ExitStack() as stack:
        systemd = stack.enter_context(relayed(half, half))
        link = stack.enter_context(inviting("--players", "3", "--clock", "8"))
        table = stack.enter_context(watching(HOME_ADDRESS, CODE))
        for house in (HOST, ABROAD):
            stack.enter_context(dropping(f"{house}-router", LOSS_PERCENT, "forward"))
        join = (*TRIX, "join", "--bot", "normal", "--patience", "120")
        guests = [
            stack.enter_context(running(HOST, *join, HOME_ADDRESS, "--code", CODE)),
            stack.enter_context(running(ABROAD, *join, link)),
            stack.enter_context(running(ABROAD, *PHONE, link, "--play")),
        ]

        def await_return(what: str) -> None:
            began = time.monotonic()
            table.await_state(lambda state: not state["away"])
            print(f"  both are back {time.monotonic() - began:.1f} s after {what}", flush=True)

        table.await_state(lambda state: is_at(state, deal=0, tricks=4))
        began, relay = time.monotonic(), relay_unit.relay_under(systemd)
        assert relay is not None
        relay.kill()
        table.await_state(lambda state: len(state["away"]) == 2)
        await_return("the relay is killed, and systemd starts it again")
        table.await_state(lambda state: is_at(state, deal=1, tricks=1))
        with dropping(ABROAD, 100, "input", "output"):
            cut = time.monotonic()
            table.await_state(lambda state: len(state["away"]) == 2)
            print(
                f"  the house abroad is cut off, and is away after {time.monotonic() - cut:.1f} s"
            )
            table.idle_until(cut + OUTAGE_SECONDS)
        await_return(f"its {OUTAGE_SECONDS}-second outage")
        end = table.await_state(lambda state: state["phase"] == "game_over")
        print(f"  {time.monotonic() - began:.0f} s from the restart, the game is over", flush=True)
        points = end["view"]["standing"]["points"]
        results = [result_of(guest) for guest in guests]
        check(results == [points] * 3, f"the host, both apps and the phone agree on {points}")


def is_at(state: State, deal: int, tricks: int) -> bool:
    now = state["view"]["deal"]
    return (now["number"], len(now["tricks"])) >= (deal, tricks)


def result_of(guest: Process) -> list[int]:
    said, errors = guest.communicate(timeout=GIVE_UP_SECONDS)
    if guest.returncode:
        raise Missed(errors)
    points: list[int] = json.loads(said[said.index("{") :])["points"]
    return points


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    return run_trials(parser, (seated, evening), PROGRAMS, build_internet)


if __name__ == "__main__":
    sys.exit(main())
