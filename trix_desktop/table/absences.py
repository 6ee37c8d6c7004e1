"""Who is really in each seat of a game, and what was played for those who were not."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import Missed
from trix_desktop.table.presence import Presence
from trix_desktop.table.setup import Player

_UNNOTICED_SECONDS = 7.0
"""A link may have been dead for this long before the table finds out."""


@dataclass(frozen=True)
class Sitter:
    presence: Presence
    borrower: Player | None = None
    """None for the person who was dealt in."""


@dataclass
class Absence:
    since: float
    turn_is_held: bool
    """The first turn of an absence gets its own time. After it, the stand-in plays at once."""


class Absences:
    def __init__(self) -> None:
        self._sitters: Mapping[Seat, Sitter] = {}
        self.by_seat: dict[Seat, Absence] = {}
        self._missed: defaultdict[Seat, list[tuple[float, Missed]]] = defaultdict(list)
        self._untold: dict[Seat, tuple[Missed, ...]] = {}

    @property
    def borrowers(self) -> dict[Seat, Player]:
        return {seat: each.borrower for seat, each in self._sitters.items() if each.borrower}

    @property
    def left(self) -> tuple[Seat, ...]:
        return tuple(s for s in sorted(self.by_seat) if self._sitters[s].presence is Presence.LEFT)

    def follow(self, sitters: Mapping[Seat, Sitter], time: float) -> set[Seat]:
        """Returns the seats where anything has changed."""
        before, self._sitters = self._sitters, sitters
        changed = {seat for seat in {*before, *sitters} if before.get(seat) != sitters.get(seat)}
        for seat in changed:
            sitter = sitters.get(seat)
            if sitter is None or sitter.presence is Presence.HERE:
                if self.by_seat.pop(seat, None):
                    self._untold[seat] = tuple(each for _, each in self._missed.pop(seat, ()))
                continue
            if seat not in self.by_seat:
                recent = time - _UNNOTICED_SECONDS
                self._missed[seat] = [each for each in self._missed[seat] if each[0] >= recent]
            self.by_seat[seat] = Absence(time, sitter.presence is Presence.AWAY)
        return changed

    def note_missed(self, seat: Seat, missed: Missed, time: float) -> None:
        self._missed[seat].append((time, missed))

    def take_missed(self, seat: Seat) -> tuple[Missed, ...]:
        """Returns what was played during an absence that has just ended, and then forgets it."""
        return self._untold.pop(seat, ())
