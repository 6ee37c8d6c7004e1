"""Measures one relay, held to one core, under many tables at playing pace.

Each table has a host and three far guests. They send only zeros, since the relay cannot tell, but
every message has the size that it has in a real kingdom of Complex. A card is played each second,
and each link has its heartbeats.

    python tools/bench_relay.py [--tables 200] [--seconds 60]
"""

import argparse
import asyncio
import os
import resource
import statistics
import sys
import time
from itertools import cycle
from pathlib import Path
from random import Random

import psutil
from websockets.asyncio.client import ClientConnection, connect

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.relay_site import PASSWORD, relay
from trix_desktop.net.afar.relay_protocol import HOST_PATH, Kind, OpenTable, Parcel, route_of
from trix_desktop.rules.variants import Rules
from trix_desktop.table.effects import AskBot, Send
from trix_desktop.table.lobby import Start
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import VERSION, Heartbeat, encode
from trix_desktop.table.room import Room
from trix_desktop.table.setup import Player, Terms, new_id
from trix_desktop.table.timing import FAST

TARGET_MEGABYTES = 200
GUESTS = 3
SHORT = bytes(144)
"""A sealed heartbeat or action."""


def update_sizes() -> list[int]:
    """Plays a game by the clock, and returns the size of each update that a player is sent."""
    room, now = Room(Terms(Rules("complex", partners=True, kingdoms=1)), FAST, Random(1)), 0.0
    room.open(Player("Hala", 0))
    effects, sizes = room.request(room.host or "", Start(), now), []
    while not room.stage.seating:
        for effect in effects:
            if isinstance(effect, AskBot):
                room.answer(effect.decision, effect.view.actions[0])
            elif isinstance(effect, Send) and isinstance(effect.message, Update):
                sizes.append(len(encode(effect.message)))
        effects = room.tick(now := max(now, room.next_deadline or now))
    return sizes


class Table:
    def __init__(self, number: int, port: int, sizes: list[int]) -> None:
        rng = Random(number)
        self._number, self._port, self._claim = number, port, new_id(rng)
        start = rng.randrange(len(sizes))
        self._sizes, self._offset = cycle(sizes[start:] + sizes[:start]), rng.random()
        self._guests: list[int] = []
        self._played_at = 0.0
        self.cards = 0
        self.delays: list[float] = []
        """From a guest's card to each guest's update, which is twice through the relay."""

    async def open(self) -> None:
        self._host = await self._dial(HOST_PATH, 0)
        await self._host.send(encode(OpenTable(VERSION, PASSWORD, self._claim)))
        await self._host.recv()
        path = f"/t/{route_of(self._claim)}"
        self._sockets = [await self._dial(path, house + 1) for house in range(GUESTS)]

    async def play(self, seconds: int) -> None:
        """Raises ConnectionClosed if the relay drops a link."""
        readers = [asyncio.create_task(self._see(each)) for each in self._sockets]
        readers.append(asyncio.create_task(self._answer()))
        began = time.monotonic() + self._offset
        for second in range(seconds):
            await asyncio.sleep(began + second - time.monotonic())
            self._played_at, self.cards = time.monotonic(), self.cards + 1
            await self._sockets[second % GUESTS].send(b"\1" + SHORT[1:])
            await asyncio.sleep(0.5)
            await self._host.send(encode(Heartbeat()))
            for socket in self._sockets:
                await socket.send(SHORT)
        for reader in readers:
            reader.cancel()

    async def _dial(self, path: str, house: int) -> ClientConnection:
        address = {"X-Forwarded-For": f"10.{self._number // 256}.{self._number % 256}.{house}"}
        url = f"ws://127.0.0.1:{self._port}{path}"
        return await connect(url, proxy=None, ping_interval=None, additional_headers=address)

    async def _answer(self) -> None:
        async for frame in self._host:
            if isinstance(frame, str):
                continue
            if (parcel := Parcel.read(frame)).kind is Kind.ARRIVED:
                self._guests.append(parcel.guest)
            elif parcel.content == SHORT:
                await self._host.send(frame)
            else:
                update = bytes(next(self._sizes))
                for guest in self._guests:
                    await self._host.send(bytes(Parcel.of(guest, update)))

    async def _see(self, socket: ClientConnection) -> None:
        async for frame in socket:
            if frame != SHORT:
                self.delays.append(1000 * (time.monotonic() - self._played_at))


async def load(tables: list[Table], seconds: int, process: psutil.Process) -> bool:
    for table in tables:
        await table.open()
    process.cpu_percent()
    playing, megabytes = asyncio.gather(*(table.play(seconds) for table in tables)), 0.0
    while not playing.done():
        megabytes = max(megabytes, process.memory_info().rss / 1e6)
        await asyncio.wait([playing], timeout=1)
    await playing
    delays = [delay for table in tables for delay in table.delays]
    median, p99 = (statistics.quantiles(delays, n=100)[n - 1] for n in (50, 99))
    expected = GUESTS * sum(table.cards for table in tables)
    print(f"{len(tables)} tables for {seconds} s: {len(delays)} of {expected} updates arrived")
    print(
        f"The relay used {process.cpu_percent():.0f}% of its core, and at most {megabytes:.0f} MB"
    )
    print(f"Twice through it, with this tool's own time: median {median:.1f} ms, 99% {p99:.1f}")
    return len(delays) == expected and megabytes < TARGET_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    sizes = update_sizes()
    print(f"An update has {statistics.mean(sizes):.0f} bytes on average, and at most {max(sizes)}")
    with relay() as (process, port):
        own, *others = os.sched_getaffinity(0)
        os.sched_setaffinity(process.pid, {own})
        os.sched_setaffinity(0, others or {own})
        tables = [Table(number, port, sizes) for number in range(arguments.tables)]
        met = asyncio.run(load(tables, arguments.seconds, psutil.Process(process.pid)))
    print("The target is met." if met else "The target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
