"""What an engine takes from the world outside it: a folder, the time, chance and a network."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from trix_desktop.net.address import DEFAULT_PORT
from trix_desktop.net.discovery import Discovery, MulticastDns
from trix_desktop.table.timing import FOR_PEOPLE, Pace


class Timekeeper:
    """Real time. Tests pass in one that jumps to each deadline."""

    def now(self) -> float:
        return time.monotonic()

    def milliseconds_until(self, deadline: float) -> int:
        return max(0, math.ceil((deadline - self.now()) * 1000))


@dataclass(frozen=True)
class Network:
    bind: str | None
    """The address to listen on, or None for all of them."""
    port: int
    """Tried first. With 0, or if it is in use, another is taken."""
    discovery: Discovery | None = None
    clock: Callable[[], float] = time.monotonic
    """Times the links. It is not the table's time, which a test may speed through."""
    sweep_milliseconds: int = 250
    """How often links are checked against that clock."""


LOOPBACK = Network("127.0.0.1", 0)
LAN = Network(None, DEFAULT_PORT, MulticastDns())


@dataclass(frozen=True)
class Surroundings:
    data_dir: Path
    pace: Pace = FOR_PEOPLE
    rng: Random = field(default_factory=SystemRandom)
    timekeeper: Timekeeper = field(default_factory=Timekeeper)
    network: Network = LOOPBACK
    """Reaching beyond this computer has to be asked for, by passing `LAN`."""
