"""Random evenings of drops, returns, leaves, lent seats, restarts and rematches."""

from collections import defaultdict
from random import Random

import pytest

from tests.table.rooms import Party, Person, Served
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import GiveSeat, Sit, Stage, Start, Watch
from trix_desktop.table.messages import Update
from trix_desktop.table.timing import FOR_PEOPLE

STAKE = 10
RULES = Rules("complex", kingdoms=1)
STEPS = 150


class Evening:
    """Keeps its own account of who holds which seat, and of what each person gave up."""

    def __init__(self, seed, kind):
        self.rng, self.kind = Random(seed), kind
        terms = {"stake": STAKE, "rules": RULES, "clock": self.rng.choice([16, None])}
        self.party = Served(2, seed, **terms) if kind == "served" else Party(seed=seed, **terms)
        self.hosts = [] if kind == "served" else [self.party.host]
        if kind == "screen":
            self.party.ask(self.party.host, Watch())
        self.guests, self.left, self.hands = [], set(), defaultdict(set)
        self.steps = 0
        self.owed, self.away_since = {}, {}
        """The seat that each person must find on returning, and when each went away."""

    @property
    def here(self):
        return [each for each in self.guests if each.key in self.party.people]

    @property
    def everyone(self):
        return [each for each in (*self.hosts[-1:], *self.here) if each.key in self.party.people]

    def step(self):
        moves = [self.come, self.sit, self.sit, self.drop, self.come_back, self.come_back]
        moves += [self.leave, self.lend, self.restart, self.start, self.play, self.play, self.play]
        self.rng.choice(moves)()
        self.steps += 1
        assert self.steps < 50 * STEPS, "no game ever ends"
        self.check()

    def come(self):
        if len(self.guests) < 7:
            self.guests.append(self.party.enter(f"Guest {len(self.guests)}"))

    def sit(self):
        for each in self.everyone:
            if self.rng.random() < 0.7 and not each.lobby.is_screen:
                self.party.ask(each, Sit(STAKE))

    def drop(self):
        if self.here:
            self.party.drop(self.note_absence(self.rng.choice(self.here)))

    def leave(self):
        if self.here and self.rng.random() < 0.4:
            self.left.add(person := self.rng.choice(self.here))
            self.party.leave(person)

    def note_absence(self, person):
        self.owed[person], self.away_since[person] = person.lobby.me.seat, self.party.now
        return person

    def come_back(self):
        if absent := [each for each in self.guests if each not in self.here]:
            self.readmit(self.rng.choice(absent))

    def readmit(self, person):
        assert isinstance(self.party.enter(person), Person)
        owed = self.owed.pop(person, None)
        overdue = self.party.now - self.away_since.get(person, 0) >= FOR_PEOPLE.seat_kept
        if owed is not None and person not in self.left and not overdue:
            assert person.lobby.me.seat == owed
        self.left.discard(person)

    def lend(self):
        for giver in self.everyone:
            lobby = giver.lobby
            if lobby.open_seats and lobby.candidates:
                seat = self.rng.choice(lobby.open_seats)
                self.party.ask(giver, GiveSeat(seat, self.rng.choice(lobby.candidates).id))
                self.owed = {each: at for each, at in self.owed.items() if at != seat}
                return

    def start(self):
        for each in self.everyone:
            if each.lobby.may_start and self.rng.random() < 0.5:
                unwilling = {m.name for m in each.lobby.members if not m.agreed}
                if each.lobby.stage.seating:
                    self.owed = {p: at for p, at in self.owed.items() if p.name not in unwilling}
                self.party.ask(each, Start())

    def restart(self):
        party = self.party
        in_play = not party.room.stage.seating
        if self.kind != "served" and not (in_play and not party.host.keeps[-1].places):
            return
        for each in self.here:
            self.note_absence(each)
        if self.kind == "served":
            party.restart()
        else:
            self.party = Party(party.host.keeps[-1], seed=self.rng.random(), now=party.now)
            self.hosts.append(self.party.host)

    def play(self):
        party = self.party
        for _ in range(self.rng.choice([3, 40])):
            if party.room.stage is not Stage.PLAYING:
                return
            seated = [each for each in self.everyone if each.state.view.seat is not None]
            if not (party.room.next_deadline or any(each.pending for each in seated)):
                assert not seated, "the game waits, though somebody is here to play it"
                return
            steps = iter([False, True])
            party.play(*seated, until=lambda: next(steps))  # noqa: B023
            self.check()

    def check(self):
        for person in self.everyone:
            lobby = person.lobby
            # A lender who returns takes the seat back from its borrower, here or away.
            if lobby.me.seat is not None:
                self.owed = {
                    each: at
                    for each, at in self.owed.items()
                    if at != lobby.me.seat or not self.has_borrowed(each)
                }
            waited_for = [m for m in lobby.members if m.seat is not None and not m.agreed]
            if lobby.stage.seating:
                assert not {m.name for m in waited_for} & {each.name for each in self.left}
            elif lobby.stage is Stage.RESUMING:
                assert any(not (m.present or m.left) for m in waited_for)
            for update in person.shown[Update][-3:]:
                view = update.state.view
                if view.hand:
                    self.hands[person, update.state.game_id, view.deal.number].add(view.seat)
        assert all(len(seats) == 1 for seats in self.hands.values())

    def has_borrowed(self, person):
        updates = person.shown[Update]
        in_lobby = person.lobby.stage is Stage.RESUMING and not person.visit.unfinished
        return in_lobby or (updates and person.state.view.seat in person.state.borrowed)

    def end(self):
        """Everyone comes back, and has settled each game that was finished with them in it."""
        for each in self.guests:
            if each not in self.here:
                self.readmit(each)
                self.check()
        results = {
            each.game_id: each
            for person in self.guests
            for each in person.sent
            if getattr(each, "settlement", None)
        }
        for person in self.guests:
            dealt_in = [each.game_id for each in results.values() if person.key in each.keys]
            settled = [keep.game.id for keep in person.settled]
            assert len(settled) == len({*settled} & {*dealt_in})
            # A window that is restarted forgets older results, and says so. They cost nothing.
            forgotten = sum(getattr(each, "forgotten", False) for each in person.sent)
            assert len(dealt_in) - len(settled) <= (0 if self.kind == "served" else forgotten)
            for keep in person.settled:
                chips = keep.game.terms.settlement(keep.places)[keep.seat]
                assert chips == results[keep.game.id].settlement[keep.seat]


@pytest.mark.parametrize("kind", ["hosted", "screen", "served"])
@pytest.mark.parametrize("seed", range(4))
def test_nobody_loses_a_seat_or_a_chip_and_no_table_waits_for_one_who_left(seed, kind):
    evening = Evening(seed, kind)
    while evening.steps < STEPS or not any(each.settled for each in evening.guests):
        evening.step()
    evening.end()
