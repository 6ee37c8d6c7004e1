"""What a link may do. docs/reference/protocol.md and relay.md state these."""

from dataclasses import dataclass

REQUEST_BYTES = 4096
REPLY_BYTES = 128 * 1024
RELAYED_BYTES = REPLY_BYTES + 16
"""A table's message, with the header that tells the relay whose it is."""
HTTP_HEAD_BYTES = 8192
BACKLOG_BYTES = 1024 * 1024

REQUESTS = 48
"""Connections that are not WebSockets. A phone opens six at once to fetch its page."""
PROXIED_REQUESTS = 512
"""A proxy opens one for each of the page's files at once."""
CALLERS = 48
"""WebSockets that a table has not yet let in."""

HTTP_HEAD_SECONDS = 5.0
DOWNLOAD_SECONDS = 30.0
"""From connecting to having read a file of the phones' page."""


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    handshake: float
    silence: float
    redial: float
    gone: float
    """How long a guest's window says "reconnecting" before it offers to do without the host."""


NEAR = Patience(handshake=10, silence=5, redial=1, gone=3)
FAR = Patience(handshake=30, silence=15, redial=2, gone=10)
"""A mobile network stalls for seconds, and TCP's retries then add as many again."""

POOR_DELAY_SECONDS = 0.6
POOR_LATENESS_SECONDS = 1.5
POOR_FOR_SECONDS = 10.0
"""A link counts as poor for this long after a heartbeat that was slow or late."""

BURST = 100.0
CREDITS_A_SECOND = 20.0
CREDITS_AN_UPDATE = 2.0
BYTES_A_CREDIT = 1024


class Allowance:
    """A token bucket. What is sent adds to it, so that answering a fast table is never flooding."""

    def __init__(self, now: float) -> None:
        self._credits, self._counted = BURST, now

    def earn(self, credits: float) -> None:
        self._credits = min(BURST, self._credits + credits)

    def spend(self, credits: float, now: float) -> bool:
        """Returns whether there were enough. If not, none are taken."""
        self.earn((now - self._counted) * CREDITS_A_SECOND)
        self._counted, is_enough = now, self._credits >= credits
        self._credits -= credits * is_enough
        return is_enough

    def is_full(self, now: float) -> bool:
        return self._credits + (now - self._counted) * CREDITS_A_SECOND >= BURST
