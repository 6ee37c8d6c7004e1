"""How long each seat takes over a card, so that one that is played for it takes as long.

At a shared table, a card that came at once, or always after the same wait, would tell the others
that the seat had no choice.
"""

from collections import defaultdict, deque
from random import Random

from trix_desktop.rules.seats import Seat

_REMEMBERED = 12
_LONGEST = 7.0
"""Seconds, which is within the shortest clock."""
_BEFORE_ANY = (1.0, 1.5, 2.0)
"""A person's times, until they have made a choice."""
_SPREAD = 0.15


class Tempo:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._times = defaultdict[tuple[Seat, bool], deque[float]](
            lambda: deque(maxlen=_REMEMBERED)
        )

    def note(self, seat: Seat, by_bot: bool, seconds: float) -> None:
        """Takes the time of a real choice."""
        self._times[seat, by_bot].append(round(seconds, 2))

    def of_person(self, seat: Seat) -> float:
        """Returns one of the person's own times, varied so that none comes twice."""
        seconds = self._rng.choice(self._times[seat, False] or _BEFORE_ANY)
        return min(seconds * self._rng.uniform(1 - _SPREAD, 1 + _SPREAD), _LONGEST)

    def of_bot(self, seat: Seat) -> float:
        """Returns one of the bot's own times, which differ only where a search has run late."""
        times = self._times[seat, True]
        return min(self._rng.choice(times), _LONGEST) if len(set(times)) > 1 else 0
