"""Measures LAN play on loopback: how soon a guest's card is at all four seats, and memory.

Four processes, a host and three guests, play rematch after rematch with no pauses. Each is the
app's real engine with a database of its own, and a card has arrived when its window thread has it.

With --relay the guests come by invitation, through Caddy and `trix relay`. Loopback has no
delay of its own, so that figure is what Trix adds to a network's.

    python tools/bench_lan.py [--games 200] [--relay]
"""

import argparse
import gc
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from multiprocessing.queues import Queue
from pathlib import Path

import psutil
from PySide6.QtCore import QCoreApplication, QObject, Slot
from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.relay_site import PASSWORD, caddy, free_port, relay
from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import Command, Host, InviteByRelay, Join
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.thread import EngineThread
from trix_desktop.net.status import InviteStatus
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.lobby import Lobby, Sit, Stage, Start
from trix_desktop.table.messages import Act, Acted, Declined, Phase, Ready, Update
from trix_desktop.table.setup import Player, Terms
from trix_desktop.table.timing import FAST

TARGET_MILLISECONDS = 15
FLAT_MEGABYTES = 1
"""Between the peaks of the two halves. Peaks, because Python's free lists fill and are emptied."""
GIVE_UP_SECONDS = 60


@dataclass
class Log:
    """One seat's game. Times are by play, on the monotonic clock that all processes share."""

    game: int
    is_host: bool
    sent: dict[int, float] = field(default_factory=dict)
    seen: list[float] = field(default_factory=list)
    megabytes: float = 0.0


class Window(QObject):
    """Answers every decision at once, and asks for a rematch until the games are played."""

    def __init__(
        self,
        engine: EngineThread,
        games: int,
        is_host: bool,
        reports: "Queue[Lobby | InviteStatus | Log]",
    ) -> None:
        super().__init__()
        self._send, self._games, self._reports = engine.send, games, reports
        self._log = Log(0, is_host)
        self._answered: int | None = None
        engine.engine.heard.connect(self._hear)
        engine.engine.received.connect(self._see)

    @Slot(object)
    def _hear(self, lobby: object) -> None:
        if isinstance(lobby, InviteStatus) and (lobby.link or lobby.failure):
            self._reports.put(lobby)
        if not isinstance(lobby, Lobby) or lobby.stage is not Stage.GATHERING:
            return
        if lobby.me.seat is None:
            self._send(Sit(0))
        elif lobby.is_host and len(lobby.members) == 1:
            self._reports.put(lobby)
        elif lobby.is_host and all(map(lobby.member_at, SEATS)):
            self._send(Start())

    @Slot(object)
    def _see(self, update: Update | Declined) -> None:
        assert isinstance(update, Update)
        log, state = self._log, update.state
        log.seen += [time.monotonic() for event in update.events if isinstance(event, Acted)]
        pending = state.decision_of(state.view.seat)
        # The table plays a deal's last cards by itself, and would decline them.
        if pending and pending.id != self._answered and not (state.hurrying and state.view.actions):
            self._answered = pending.id
            if state.view.actions:
                log.sent[len(log.seen)] = time.monotonic()
                self._send(Act(pending.id, state.view.actions[0]))
            else:
                self._send(Ready(pending.id))
        elif state.phase is Phase.GAME_OVER and log.seen:
            log.megabytes = psutil.Process().memory_info().rss / 1e6
            self._reports.put(log)
            self._log = Log(log.game + 1, log.is_host)
            if self._log.game < self._games:
                self._send(Sit(0))


def sit(
    folder: Path, orders: list[Command], games: int, reports: "Queue[Lobby | InviteStatus | Log]"
) -> None:
    app = QCoreApplication([])
    engine = EngineThread(EngineConfig(folder, FAST))
    Window(engine, games, isinstance(orders[0], Host), reports).setParent(app)
    gc.freeze()  # As the app does, once it has started.
    for order in orders:
        engine.send(order)
    app.exec()


def play(games: int, folder: Path, ways_in: list[InviteByRelay]) -> list[Log]:
    context = multiprocessing.get_context("spawn")
    reports: Queue[Lobby | InviteStatus | Log] = context.Queue()
    processes = []

    def start(order: Host | Join, *more: Command) -> None:
        arguments = (folder / order.person.name, [order, *more], games, reports)
        processes.append(context.Process(target=sit, args=arguments))
        processes[-1].start()

    try:
        start(Host(Player("host", 0), "Benchmark", Level.EASY, Terms(clock=None)), *ways_in)
        lobby = reports.get(timeout=GIVE_UP_SECONDS)
        assert isinstance(lobby, Lobby)
        address = lobby.addresses[0]
        if ways_in:
            status = reports.get(timeout=GIVE_UP_SECONDS)
            assert isinstance(status, InviteStatus)
            assert status.link, status.failure
            address = status.link
        for seat in SEATS[1:]:
            start(Join(address, lobby.code, Player(f"guest{seat}", seat)))
        rounds = tqdm(range(games * len(SEATS)), unit="seat", disable=None)
        logs = [reports.get(timeout=GIVE_UP_SECONDS) for _ in rounds]
        return [log for log in logs if isinstance(log, Log)]
    finally:
        for process in processes:
            process.kill()
            process.join()


def report(logs: list[Log]) -> bool:
    games: dict[int, list[Log]] = defaultdict(list)
    for log in logs:
        games[log.game].append(log)
    delays = [
        (max(each.seen[number] for each in games[log.game]) - sent) * 1000
        for log in logs
        if not log.is_host
        for number, sent in log.sent.items()
    ]
    median, p99 = (statistics.quantiles(delays, n=100)[n - 1] for n in (50, 99))
    print(f"{len(games)} games, {len(delays)} cards played by guests")
    print(f"Card to all four seats: median {median:.1f} ms, 99% {p99:.1f}, most {max(delays):.1f}")
    half, growth = len(games) // 2, 0.0
    for role, is_host in (("Host", True), ("Largest guest", False)):
        own = [log for log in logs if log.is_host == is_host]
        first = max(log.megabytes for log in own if log.game < half)
        second = max(log.megabytes for log in own if log.game >= half)
        print(f"{role}: at most {first:.1f} MB in the first half, {second:.1f} in the second")
        growth = max(growth, second - first)
    return p99 < TARGET_MILLISECONDS and growth < FLAT_MEGABYTES


def run_site(stack: ExitStack, folder: Path) -> InviteByRelay:
    site, (_, port) = f"localhost:{free_port()}", stack.enter_context(relay())
    trusted = stack.enter_context(caddy(folder / "caddy", site, f"127.0.0.1:{port}"))
    os.environ["SSL_CERT_FILE"] = str(trusted)
    return InviteByRelay(f"https://{site}", PASSWORD)


def seconds_of_other_programs() -> float:
    """Returns the processor time that other programs have used, which lengthens the tail."""
    machine, ours = psutil.cpu_times(), os.times()
    return machine.user + machine.system + getattr(machine, "nice", 0.0) - sum(ours[:4])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--relay", action="store_true", help="come through Caddy and the relay")
    arguments = parser.parse_args()
    games = arguments.games
    if games < 2:
        parser.error("there must be at least two games")
    began, others = time.monotonic(), seconds_of_other_programs()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ways_in = [run_site(stack, folder)] if arguments.relay else []
        met = report(play(games, folder, ways_in))
    cores = (seconds_of_other_programs() - others) / (time.monotonic() - began)
    print(f"Meanwhile other programs used {max(0, cores):.2f} of {os.cpu_count()} cores.")
    print("Both targets are met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
