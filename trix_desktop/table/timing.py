"""The table's sense of time: the pauses meant for people, and a watch that can be stopped."""

from dataclasses import astuple, dataclass, fields, replace

GRACE = 1.0
"""Seconds that a LAN table waits after its clock shows zero, for a card that is on its way."""
ABSENCE = 2.0
"""The least time from losing a guest to a stand-in's first card, so that a blip costs nothing."""
UNTIMED_ABSENCE = 30.0
"""How long a table with no clock holds the first turn of someone who is away."""


@dataclass(frozen=True)
class Pace:
    """In seconds. None of these counts against a player's clock."""

    dealing: float = 1.3
    thinking: float = 0.26
    """Before a bot acts, and before a card that plays itself."""
    passing: float = 0.7
    """Before a person's forced pass."""
    free_trick: float = 0.55
    """A full trick that takes no penalty."""
    costly_trick: float = 0.75
    dear_trick: float = 1.2
    """One that takes a queen or the king."""
    doubling: float = 2.5
    """Among people, the least time from asking about doubling or a redeal to the answers."""
    doubling_alone: float = 1.0
    """The same against bots. In open doubling each seat has half of it."""
    showing: float = 1.0
    """For a contract just named, cards just turned face up, and the layout's last card."""
    reading: float = 1.6
    """Added before the first lead, for someone who is being told the contract's aim."""
    thrown_in: float = 4.5
    """For reading a hand that is shown for a redeal."""
    hurried_thinking: float = 0.03
    hurried_trick: float = 0.14
    result: float = 20.0
    """How long a table with a clock waits for people to read a deal's result."""
    seat_kept: float = 300.0
    """How long a rematch waits for someone who is away and has not asked for it."""

    def stretched(self, factor: float) -> "Pace":
        """Returns the pace with every pause stretched.

        The wait at a result is a limit, so it stays as it is.
        """
        return replace(Pace(*(factor * each for each in astuple(self))), result=self.result)


FOR_PEOPLE = Pace()
FAST = Pace(*(0 for _ in fields(Pace)))


class Stopwatch:
    """Table time, which stands still during a pause, so that every deadline keeps what it had."""

    def __init__(self) -> None:
        self._stopped_at: float | None = None
        self._lost = 0.0

    @property
    def stopped(self) -> bool:
        return self._stopped_at is not None

    def read(self, now: float) -> float:
        return (now if self._stopped_at is None else self._stopped_at) - self._lost

    def when(self, reading: float) -> float | None:
        """Returns the real time at which the watch will show `reading`."""
        return None if self.stopped else reading + self._lost

    def hold(self, stopped: bool, now: float) -> None:
        if self._stopped_at is not None:
            self._lost += now - self._stopped_at
        self._stopped_at = now if stopped else None
