"""A room's chat. It keeps the latest lines, so that a lost link loses none and repeats none."""

from collections import deque
from random import Random

from trix_desktop import text
from trix_desktop.table.door import Throttle
from trix_desktop.table.lobby import (
    MAX_CHAT_LENGTH,
    MAX_CHAT_LINES,
    Denial,
    Denied,
    Member,
    MemberId,
    Said,
    Say,
)

CHAT_LINES = 5
CHAT_SECONDS = 5.0


class ChatLog:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._throttle = Throttle(CHAT_LINES, CHAT_SECONDS)
        self._lines: deque[tuple[MemberId, Said]] = deque(maxlen=MAX_CHAT_LINES)
        """Each with the newest member that the room had when it was said."""

    def add(self, member: Member, say: Say, newest: MemberId, now: float) -> Said | Denied | None:
        """Adds a line and returns it.

        Returns None for one that is empty, or that has been said already.
        """
        words = "" if say.phrase else text.plain(say.text, MAX_CHAT_LENGTH)
        if not (words or say.phrase) or any(said.id == say.id for _, said in self._lines):
            return None
        if self._throttle.spent(member.id, now):
            return Denied(Denial.TOO_FAST)
        self._throttle.note(member.id, now)
        said = Said(member, words, say.phrase, say.id or self._rng.randbytes(8).hex())
        self._lines.append((newest, said))
        return said

    def since_arrival_of(self, member: MemberId) -> tuple[Said, ...]:
        return tuple(said for newest, said in self._lines if member <= newest)
