"""What a link may do. docs/reference/protocol.md states these, and the room's own limits."""

REQUEST_BYTES = 4096
REPLY_BYTES = 128 * 1024
HTTP_HEAD_BYTES = 8192
BACKLOG_BYTES = 1024 * 1024
CALLERS = 48
"""Connections that have not yet been let in. A phone opens six at once to fetch its page."""

HANDSHAKE_SECONDS = 5.0
DOWNLOAD_SECONDS = 30.0
"""From connecting to having read a file of the phones' page."""
PING_SECONDS = 1.0
SILENCE_SECONDS = 5.0
REDIAL_SECONDS = 1.0
GONE_SECONDS = 3.0
"""How long a guest's window says "reconnecting" before it offers to do without the host."""

BURST = 100.0
CREDITS_A_SECOND = 20.0
CREDITS_AN_UPDATE = 2.0
BYTES_A_CREDIT = 1024


class Allowance:
    """A token bucket. Updates add to it, so that answering a fast table is never flooding."""

    def __init__(self, now: float) -> None:
        self._credits, self._counted = BURST, now

    def earn(self, credits: float) -> None:
        self._credits = min(BURST, self._credits + credits)

    def spend(self, credits: float, now: float) -> bool:
        self.earn((now - self._counted) * CREDITS_A_SECOND)
        self._credits, self._counted = self._credits - credits, now
        return self._credits >= 0
