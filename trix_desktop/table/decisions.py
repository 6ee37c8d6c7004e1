"""The decisions that a table waits for, and when it makes each one itself.

Doubling and the offer of a redeal are timed so that they tell nothing about a hand. No answer is
revealed before one fixed interval has passed, and bots and stand-ins answer exactly then. Among
several people each must answer or wait out the clock, even with nothing to choose.
"""

from dataclasses import dataclass

from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import Seat
from trix_desktop.table.absences import Absence
from trix_desktop.table.messages import Pending, Phase
from trix_desktop.table.setup import DEFAULT_CLOCK, Clock
from trix_desktop.table.timing import ABSENCE, UNTIMED_ABSENCE, Pace

_NAMING_CLOCKS = 2


@dataclass
class Decision:
    id: int
    seat: Seat
    phase: Phase
    opened: float
    answer: Action | None = None
    """A bot's choice, held back until it has seemed to think."""
    timed: bool = True


@dataclass(frozen=True)
class Timetable:
    pace: Pace
    clock: Clock
    grace: float
    hurried: bool
    """Every person who is present has asked to hurry."""

    @property
    def thinking(self) -> float:
        return self.pace.hurried_thinking if self.hurried else self.pace.thinking

    @property
    def full_trick(self) -> float:
        return self.pace.hurried_trick if self.hurried else self.pace.full_trick

    def pending(self, decision: Decision, time: float) -> Pending:
        seconds = self._seconds(decision)
        remaining = None if seconds is None else max(0.0, decision.opened + seconds - time)
        return Pending(decision.id, decision.seat, seconds, remaining)

    def due(self, decision: Decision, by_bot: bool, absence: Absence | None) -> float | None:
        """Returns when the table closes a decision, unless its person does first."""
        if absence and absence.turn_is_held:
            if (patience := self._patience(decision, by_bot=False)) is None:
                return max(decision.opened, absence.since) + UNTIMED_ABSENCE
            return max(decision.opened + patience, absence.since + ABSENCE)
        if decision.phase.sealed and by_bot:
            return decision.opened + self.pace.doubling
        if decision.answer is not None or (by_bot and decision.phase is Phase.DEAL_OVER):
            return decision.opened + self.thinking
        patience = self._patience(decision, by_bot)
        return None if patience is None else decision.opened + patience

    def _patience(self, decision: Decision, by_bot: bool) -> float | None:
        if (seconds := self._seconds(decision)) is None:
            # A bot that never answers must not stall a clockless table.
            return DEFAULT_CLOCK + self.grace if by_bot else None
        return seconds if decision.phase is Phase.DEAL_OVER else seconds + self.grace

    def _seconds(self, decision: Decision) -> float | None:
        if self.clock is None or not decision.timed:
            return None
        if decision.phase is Phase.DEAL_OVER:
            return self.pace.result
        return self.clock * (_NAMING_CLOCKS if decision.phase is Phase.NAMING else 1)
