"""The decisions that a table waits for, and when it makes each one itself.

Doubling and the offer of a redeal are timed so that they tell nothing about a hand. No answer is
revealed before one fixed interval has passed, and bots and stand-ins answer exactly then. Among
several people each must answer or wait out the clock, even with nothing to choose.
"""

from dataclasses import dataclass

from trix_desktop.rules.actions import Action
from trix_desktop.rules.contracts import EACH_QUEEN
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.scores import Scores
from trix_desktop.rules.seats import Seat
from trix_desktop.table.absences import Absence
from trix_desktop.table.messages import Actor, Pending, Phase
from trix_desktop.table.setup import DEFAULT_CLOCK, Terms
from trix_desktop.table.timing import ABSENCE, UNTIMED_ABSENCE, Pace

_NAMING_CLOCKS = 2


@dataclass
class Decision:
    id: int
    seat: Seat
    phase: Phase
    opened: float
    answer: Action | None = None
    """A bot's choice or a card that plays itself, held back until the seat has seemed to think."""
    delay: float = 0
    """How long that takes, where it is longer than the pace."""
    by: Actor = Actor.PLAYER
    """Whom the others are told that the answer came from."""
    timed: bool = True


@dataclass(frozen=True)
class Timetable:
    pace: Pace
    terms: Terms
    grace: float
    against_bots: bool
    hurried: bool
    """Every person who is present has asked to hurry."""
    skipping: bool

    @property
    def thinking(self) -> float:
        return self.pace.hurried_thinking if self.hurried or self.skipping else self.pace.thinking

    def passing(self, by_person: bool) -> float:
        waits = by_person and not (self.hurried or self.skipping)
        return self.pace.passing if waits else self.thinking

    def full_trick(self, scores: Scores) -> float:
        """Returns how long a trick rests, which is longer the more that it costs."""
        if self.hurried:
            return self.pace.hurried_trick
        if any(each.points <= EACH_QUEEN.points for each in scores):
            return self.pace.dear_trick
        return self.pace.costly_trick if scores else self.pace.free_trick

    def revealing(self, decision: Decision) -> float:
        """Returns the earliest time at which a sealed answer is revealed."""
        if not self.against_bots:
            return decision.opened + self.pace.doubling
        in_turn = decision.phase is Phase.DOUBLING and self.terms.rules.doubling is Doubling.OPEN
        share = 0 if self.skipping else 0.5 if in_turn else 1
        return decision.opened + share * self.pace.doubling_alone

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
            return self.revealing(decision)
        if decision.answer is not None or (by_bot and decision.phase is Phase.DEAL_OVER):
            brisk = self.hurried or not self.pace.thinking
            return decision.opened + max(self.thinking, 0 if brisk else decision.delay)
        patience = self._patience(decision, by_bot)
        return None if patience is None else decision.opened + patience

    def _patience(self, decision: Decision, by_bot: bool) -> float | None:
        if (seconds := self._seconds(decision)) is None:
            # A bot that never answers must not stall a clockless table.
            return DEFAULT_CLOCK + self.grace if by_bot else None
        return seconds if decision.phase is Phase.DEAL_OVER else seconds + self.grace

    def _seconds(self, decision: Decision) -> float | None:
        if self.terms.clock is None or not decision.timed:
            return None
        if decision.phase is Phase.DEAL_OVER:
            return self.pace.result
        return self.terms.clock * (_NAMING_CLOCKS if decision.phase is Phase.NAMING else 1)
