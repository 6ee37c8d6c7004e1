"""What an engine takes from the world outside it: a folder, the time, chance and a network."""

import math
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from trix_desktop.net.config import LOOPBACK, NetworkConfig
from trix_desktop.net.firewall import Firewall
from trix_desktop.table.timing import FOR_PEOPLE, Pace


class Timekeeper:
    """Real time. Tests pass in one that jumps to each deadline."""

    def now(self) -> float:
        return time.monotonic()

    def milliseconds_until(self, deadline: float) -> int:
        return max(0, math.ceil((deadline - self.now()) * 1000))


@dataclass(frozen=True)
class EngineConfig:
    data_dir: Path
    pace: Pace = FOR_PEOPLE
    rng: Random = field(default_factory=SystemRandom)
    timekeeper: Timekeeper = field(default_factory=Timekeeper)
    network: NetworkConfig = LOOPBACK
    """Reaching beyond this computer has to be asked for, by passing `LAN`."""
    firewall: Firewall = field(default_factory=Firewall)
