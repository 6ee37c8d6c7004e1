"""Where a table listens, and whether it is announced. Tests pass in loopback."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trix_desktop.net.address import DEFAULT_PORT
from trix_desktop.net.discovery import Discovery, MulticastDns


@dataclass(frozen=True)
class NetworkConfig:
    bind: str | None
    """The address to listen on, or None for all of them."""
    port: int
    """Tried first. With 0, or if it is in use, another is taken."""
    discovery: Discovery | None = None
    clock: Callable[[], float] = time.monotonic
    """Times the links. It is not the table's time, which a test may speed through."""
    sweep_milliseconds: int = 250
    """How often links are checked against that clock."""
    hosts: Callable[[], Sequence[str]] | None = None
    """Gives this computer's addresses, the likeliest first. With None, the system is asked."""
    unreached_seconds: float = math.inf
    """How long a table waits for another device before its host is told what to try."""
    cloudflared: Sequence[str] = ()
    """The names and paths under which to look for the tunnel's program."""


LOOPBACK = NetworkConfig("127.0.0.1", 0)
# A window on macOS or Windows may not have the installer's folder on its PATH.
CLOUDFLARED = (
    "cloudflared",
    "/opt/homebrew/bin/cloudflared",
    "/usr/local/bin/cloudflared",
    r"C:\Program Files (x86)\cloudflared\cloudflared.exe",
    r"C:\Program Files\cloudflared\cloudflared.exe",
)
LAN = NetworkConfig(
    None, DEFAULT_PORT, MulticastDns(), unreached_seconds=45, cloudflared=CLOUDFLARED
)
