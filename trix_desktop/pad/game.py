"""A game on the pad: its people, its rules, and a place for each of its deals.

Each deal keeps its place, so removing one leaves a gap that is asked for next, and moves no other
into a different kingdom.
"""

from msgspec import Struct
from msgspec.structs import replace

from trix_desktop.pad.form import as_partners, doubled, fill_in
from trix_desktop.pad.messages import (
    Draft,
    Entry,
    Erase,
    Fault,
    Form,
    Line,
    Names,
    Reason,
    Sheet,
    Written,
)
from trix_desktop.rules.schedules import without
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import Rules


class Setup(Struct, frozen=True):
    names: Names
    """By seat. Any may be empty."""
    rules: Rules
    first_dealer: Seat = 0


class PadGame(Struct, frozen=True):
    id: str
    started: float
    """In seconds since 1970."""
    setup: Setup
    deals: dict[int, Entry] = {}
    """Those that are written, by number from 0."""

    @classmethod
    def of(cls, sheet: Sheet) -> "PadGame":
        setup = Setup(sheet.names, sheet.rules, sheet.lines[0].dealer)
        deals = {line.number: line.entry for line in sheet.lines if line.entry}
        return cls(sheet.game, sheet.started, setup, deals)

    @property
    def is_finished(self) -> bool:
        return len(self.deals) == self.setup.rules.schedule.deal_count

    def sheet(self) -> Sheet:
        rules = self.setup.rules
        lines = tuple(map(self._line, range(rules.schedule.deal_count)))
        totals = tuple(sum(line.points[seat] for line in lines if line.points) for seat in SEATS)
        due = next((line.number for line in lines if line.entry is None), None)
        people = self.setup.names, rules.sides.seats
        return Sheet(self.id, self.started, rules, *people, lines, due, rules.standing(totals))

    def hear(self, draft: Draft) -> "tuple[PadGame, Form | Written]":
        """Returns the game, with the deal in it if it may be written, and the reply."""
        number, entry, rules = draft.number, draft.entry, self.setup.rules
        is_known = any(each.key == entry.contract for each in rules.schedule.contracts)
        if draft.game != self.id or number >= rules.schedule.deal_count or not is_known:
            return self, Form(entry, fault=Fault(Reason.OTHER_GAME))
        form, line = fill_in(rules, entry), self._line(number)
        if line.entry != draft.was:
            if line.entry and (line.entry.contract, line.points) == (entry.contract, form.points):
                return self, Written(number)
            return self, replace(form, fault=form.fault or Fault(Reason.CHANGED))
        if entry.contract not in line.on_offer:
            return self, replace(form, fault=Fault(Reason.NOT_ON_OFFER), points=None)
        if not draft.write:
            return self, form
        if form.points is None:
            return self, replace(form, fault=form.fault or Fault(Reason.UNFINISHED))
        return replace(self, deals=self.deals | {number: form.entry}), Written(number)

    def erased(self, erase: Erase) -> "PadGame":
        """Returns the game without a deal, unless somebody has changed that deal meanwhile."""
        if erase.game != self.id or self.deals.get(erase.number) != erase.was:
            return self
        return replace(self, deals={n: each for n, each in self.deals.items() if n != erase.number})

    def set_up(self, setup: Setup) -> "PadGame | None":
        """Returns the game with other names or rules, or None if its deals do not fit those."""
        game = PadGame(self.id, self.started, setup)
        was = self.setup.rules
        pairs_up = setup.rules.partners and not was.partners
        for number, written in self.deals.items():
            entry = as_partners(fill_in(was, written)) if pairs_up else written
            game, reply = game.hear(Draft(self.id, number, entry, write=True))
            if not isinstance(reply, Written) or doubled(game.deals[number]) != doubled(entry):
                return None
        return game

    def _line(self, number: int) -> Line:
        rules, entry = self.setup.rules, self.deals.get(number)
        schedule = rules.schedule
        dealer = schedule.dealer(number, self.setup.first_dealer)
        points = fill_in(rules, entry).points if entry else None
        return Line(number, schedule.kingdom(number), dealer, self._on_offer(number), entry, points)

    def _on_offer(self, number: int) -> tuple[str, ...]:
        schedule = self.setup.rules.schedule
        keys, kingdom = [each.key for each in schedule.contracts], schedule.kingdom(number)
        if kingdom is None:
            return (keys[number],)
        others = (n for n in self.deals if n != number and schedule.kingdom(n) == kingdom)
        return tuple(dict.fromkeys(without(keys, [self.deals[n].contract for n in others])))
