"""Rooms for tests, with a time that is passed in. Guests' messages go through JSON and a Visit."""

from collections import defaultdict
from random import Random

import msgspec

from tests.tables import ME
from trix_desktop.bots.levels import Level
from trix_desktop.table import protocol
from trix_desktop.table.door import Caller, Door, new_venue
from trix_desktop.table.effects import AskBot, Dismiss, Keep, Send, Void
from trix_desktop.table.guest_state import GuestState
from trix_desktop.table.keys import key_of
from trix_desktop.table.lobby import Lobby, Quit, Sit, Stage, Start
from trix_desktop.table.messages import Act, Ready, Update
from trix_desktop.table.protocol import Greeting, RefusalReason, Refused, Way
from trix_desktop.table.room import Room
from trix_desktop.table.saved_room import SavedRoom
from trix_desktop.table.setup import Player, Terms, new_id
from trix_desktop.table.timing import FOR_PEOPLE


class Person:
    def __init__(self, name, visit=None):
        self.name, self.visit, self.key = name, visit, None
        self.sent, self.shown, self.keeps = [], defaultdict(list), []

    @property
    def lobby(self):
        return self.shown[Lobby][-1]

    @property
    def state(self):
        return self.shown[Update][-1].state

    @property
    def events(self):
        return [event for update in self.shown[Update] for event in update.events]

    @property
    def my_turn(self):
        return self.state.view.actions and self.state.decision_of(self.state.view.seat)

    @property
    def pending(self):
        return self.state.decision_of(self.state.view.seat)

    @property
    def settled(self):
        return [keep for keep in self.keeps if keep.places]

    def hear(self, message):
        self.sent.append(message)
        if self.visit and not isinstance(message, Refused):
            message = self.visit.hear(protocol.read_reply(protocol.encode(message)))
        (self.keeps if isinstance(message, Keep) else self.shown[type(message)]).append(message)


def restarted(guest):
    """Returns the same guest, with nothing but what was last saved."""
    kept = guest.keeps[-1]
    return Person(guest.name, GuestState(kept.game.ticket.venue, kept))


class Party:
    """A room and its people. With `kept`, the host resumes that game."""

    def __init__(self, kept=None, seed=1, level=Level.NORMAL, now=100.0, earlier=None, **terms):
        rng, self.now = Random(seed), now
        self._tokens = Random(f"guests {seed} {kept is None}")
        ticket = kept.game.ticket if kept else None
        venue = ticket.venue if ticket else new_venue("Home", rng)
        self.door = Door(venue, ticket.token if ticket else new_id(rng))
        terms = kept.game.terms if kept else Terms(**terms)
        self.room = Room(terms, FOR_PEOPLE, rng, self.door, level)
        if kept:
            effects = self.room.resume(kept.game, kept.seat, self.now)
        else:
            effects = self.room.open(ME, earlier=earlier)
        self.host = Person(ME.name)
        self.host.key, self.people = self.room.host, {self.room.host: self.host}
        self.asked = []
        self.carry_out(effects)

    def carry_out(self, effects):
        for effect in effects:
            match effect:
                case Keep():
                    self.host.keeps.append(effect)
                case Void():
                    self.host.voided = effect.game
                case Send(member, message) | Dismiss(member, message) if member in self.people:
                    self.people[member].hear(message)
                case AskBot(decision, level, view):
                    self.asked.append((view.seat, level))
                    self.room.answer(decision, view.actions[0])

    @property
    def greeting(self):
        return Greeting(protocol.VERSION, self.door.venue.id, self.door.key)

    def enter(self, who, code=None, watch=True, far=False):
        """Returns the person, or the reason for the refusal. The handshake is left out."""
        person = self._newcomer(who) if isinstance(who, str) else who
        approach = person.visit.approach(self.greeting, Player(person.name, 1), watch)
        is_invited = approach.way is not Way.SEAT
        if is_invited and code not in (None, self.door.venue.code):
            return RefusalReason.WRONG_CODE
        key = key_of(approach.token)
        outcome = self.room.admit(Caller(key, approach.hello, is_invited, far), self.now)
        if outcome == Refused(RefusalReason.STRANGER):
            person.visit.is_stranger = True
            return self.enter(person, code, watch, far)
        if isinstance(outcome, Refused):
            return outcome.reason
        person.key, self.people[key] = key, person
        self.carry_out(outcome)
        return person

    def _newcomer(self, name):
        """Returns someone whose key is the same in each run, as the room's own chances are."""
        visit = GuestState(self.door.venue)
        visit.token = new_id(self._tokens)
        return Person(name, visit)

    def ask(self, person, request):
        if person.visit and isinstance(request, Sit):
            person.visit.agree(request)
        self.carry_out(self.room.request(person.key, request, self.now))

    def seat(self, *names):
        guests = [self.enter(name) for name in names]
        for guest in guests:
            self.ask(guest, Sit(guest.lobby.terms.stake))
        return guests

    def start(self, *names):
        guests = self.seat(*names)
        self.ask(self.host, Start())
        return guests

    def drop(self, person):
        del self.people[person.key]
        self.carry_out(self.room.lose(person.key, self.now))

    def leave(self, person):
        self.ask(person, Quit())
        del self.people[person.key]

    def play(self, *people, until):
        """These people answer at once. The clocks and the bots do the rest."""
        while not until():
            for person in people:
                if pending := person.pending:
                    actions = person.state.view.actions
                    self.ask(person, Act(pending.id, actions[0]) if actions else Ready(pending.id))
                    break
            else:
                self.now = max(self.now, self.room.next_deadline)
                self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        self.carry_out(self.room.tick(self.now))

    def run_until(self, done):
        """Lets the clocks play."""
        while not done():
            self.now = max(self.now, self.room.next_deadline)
            self.wait(0)

    def finish(self):
        self.run_until(lambda: self.room.stage is Stage.FINISHED)


class Served(Party):
    """A table with no host, as `trix serve` runs it."""

    def __init__(self, quorum, seed=1, **terms):
        self._rng, self.now, self._quorum, self._terms = Random(seed), 100.0, quorum, Terms(**terms)
        self.door, self.asked = Door(new_venue("Home", self._rng)), []
        self._tokens = Random(seed + 1)
        self._open()

    def _open(self):
        self.room = Room(self._terms, FOR_PEOPLE, self._rng, self.door, quorum=self._quorum)
        self.people = {}

    def restart(self):
        saved = msgspec.json.decode(msgspec.json.encode(self.room.saved), type=SavedRoom)
        self._open()
        self.carry_out(self.room.reopen(saved, self.now))
