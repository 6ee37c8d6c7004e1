"""Who plays each seat's cards: its person, a bot, a stand-in, or the table itself.

The table plays for a person only where no choice is left: their last card, a forced card that they
have handed over, and the rest of a deal that is certain.
"""

from random import Random

from trix_desktop.bots.levels import Level
from trix_desktop.rules.actions import Action
from trix_desktop.rules.certainty import is_certain, sure_move
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.seats import Seat
from trix_desktop.table.absences import Absence, Absences
from trix_desktop.table.decisions import Decision
from trix_desktop.table.messages import Actor, Phase
from trix_desktop.table.preset import as_before
from trix_desktop.table.setup import Players, Preset
from trix_desktop.table.tempo import Tempo


class Occupants:
    def __init__(
        self, dealt_in: Players, stand_in: Level, rng: Random, preset: Preset | None = None
    ) -> None:
        self.dealt_in, self.stand_in, self.preset = dealt_in, stand_in, preset
        self.absences = Absences()
        self.hurrying: set[Seat] = set()
        """The seats that have asked for the rest of this deal to be played."""
        self._tempo = Tempo(rng)

    @property
    def sitting(self) -> Players:
        borrowers = self.absences.borrowers
        return tuple(borrowers.get(seat, player) for seat, player in enumerate(self.dealt_in))

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.sitting) if player.level is None)

    @property
    def against_bots(self) -> bool:
        return len(self.people) == 1

    def plays_itself(self, seat: Seat, deal: Deal) -> bool:
        return seat in self.hurrying or (len(deal.hands[seat]) == 1 and not deal.board.finished)

    def is_played_for(self, seat: Seat) -> bool:
        """Returns whether the seat's choices are, for now, not those of whoever was dealt in."""
        absences = self.absences
        return seat in self.hurrying or seat in absences.by_seat or seat in absences.borrowers

    def may_hurry(self, seat: Seat, deal: Deal) -> bool:
        return not self.plays_itself(seat, deal) and is_certain(deal.board, seat, deal.hands[seat])

    def all_hurry(self, deal: Deal) -> bool:
        """Returns whether someone has asked to hurry, and nobody who is here has a choice left."""
        return bool(self.hurrying) and all(
            self.plays_itself(seat, deal) or seat in self.absences.by_seat for seat in self.people
        )

    def absence(self, seat: Seat, deal: Deal) -> Absence | None:
        return None if self.plays_itself(seat, deal) else self.absences.by_seat.get(seat)

    def level(self, seat: Seat, deal: Deal) -> Level | None:
        """Returns the bot that now plays this seat's cards, if any does."""
        level = self.stand_in if self.absence(seat, deal) else self.sitting[seat].level
        # Nobody who has asked to finish at once waits for a search, unless results are compared.
        hurried = level is Level.EXPERT and self.all_hurry(deal) and self.preset is None
        return Level.HARD if hurried else level

    def bot_for(self, decision: Decision, deal: Deal) -> Level | None:
        if decision.phase.sealed:  # A stand-in never shows a card.
            return self.sitting[decision.seat].level
        return self.level(decision.seat, deal) if decision.phase.acting else None

    def follow_preset(self, decision: Decision, deal: Deal) -> None:
        """Has a bot repeat what its seat did here in the preset's own game."""
        if self.preset and self.bot_for(decision, deal):
            decision.answer = as_before(self.preset, deal, decision.seat)

    def is_waited_for(self, decision: Decision, deal: Deal) -> bool:
        """Returns whether it awaits a bot for which nothing may stand in, however late it is."""
        return bool(self.preset and decision.answer is None and self.bot_for(decision, deal))

    def excuse(self, decision: Decision, deal: Deal) -> None:
        """Spares a person a click that decides nothing, where nobody can learn from that."""
        seat, actions = decision.seat, deal.actions(decision.seat)
        if decision.phase.sealed:
            if self.against_bots and len(actions) == 1:
                decision.answer = actions[0]
        elif decision.phase is not Phase.PLAYING:
            return
        elif len(deal.hands[seat]) == 1:  # Everyone can see that it is the last.
            if seat in self.people:
                decision.answer, decision.by = actions[0], Actor.TABLE
        elif seat in self.hurrying:
            self.play_for(decision, deal, sure_move(actions), Actor.HURRY)
        elif self.level(seat, deal) and len(actions) == 1 and not self.against_bots:
            decision.delay = self._tempo.of_bot(seat)

    def play_for(self, decision: Decision, deal: Deal, action: Action, by: Actor) -> None:
        """Readies a card for a person. Among people it passes for one of their own choices."""
        decision.answer, decision.by = action, by
        if not (self.against_bots or deal.board.decided):
            decision.delay, decision.by = self._tempo.of_person(decision.seat), Actor.PLAYER

    def note_time(self, decision: Decision, deal: Deal, action: Action, time: float) -> None:
        """Remembers how long a card took, if it was a real choice."""
        seat, actions = decision.seat, deal.actions(decision.seat)
        if action in actions and len(actions) > 1 and seat not in self.hurrying:
            self._tempo.note(seat, seat not in self.people, time - decision.opened)
