"""Tables for tests, driven by a time that is passed in."""

from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.engine.config import Timekeeper
from trix_desktop.table.effects import AskBot, Save, Show
from trix_desktop.table.messages import Act, Phase
from trix_desktop.table.setup import Player, Terms, with_bots
from trix_desktop.table.table import Table, new_game
from trix_desktop.table.timing import FOR_PEOPLE

ME = Player("Me", 0)


def fresh_game(seed=1, **terms):
    rng = Random(seed)
    return new_game(with_bots(ME, Level.NORMAL, rng), Terms(**terms), rng)


class Driver:
    """Carries out a table's effects as the engine would, and keeps them for the test to read."""

    def __init__(self, saved=None, seed=1, bots_answer=True, **terms):
        self.table = Table(saved or fresh_game(seed, **terms), FOR_PEOPLE, Random(seed))
        self.now, self.effects, self.bots_answer = 100.0, [], bots_answer
        self.carry_out(self.table.start(self.now))

    @property
    def state(self):
        return self.table.state(0, self.now)

    @property
    def saves(self):
        return [effect for effect in self.effects if isinstance(effect, Save)]

    @property
    def events(self):
        return [event for e in self.effects if isinstance(e, Show) for event in e.events]

    @property
    def my_turn(self):
        return self.state.phase is Phase.PLAYING and self.state.decision_of(0)

    def carry_out(self, effects):
        self.effects += effects
        for effect in effects:
            if isinstance(effect, AskBot) and self.bots_answer:
                self.table.answer(effect.decision, choose(effect.level, effect.view, Random(0)))
        return effects

    def request(self, request, seat=0):
        return self.carry_out(self.table.request(seat, request, self.now))

    def command(self, request):
        return self.carry_out(self.table.command(request, self.now))

    def wait(self, seconds):
        self.now += seconds
        return self.carry_out(self.table.tick(self.now))

    def step(self):
        self.now = max(self.now, self.table.next_deadline)
        return self.carry_out(self.table.tick(self.now))

    def run_until(self, done):
        while not done(self):
            self.step()
        return self

    def to_my_turn(self):
        return self.run_until(lambda d: d.my_turn)

    def to_phase(self, phase):
        return self.run_until(lambda d: d.state.phase is phase)

    def my_act(self):
        return Act(self.my_turn.id, self.state.view.actions[0])


class JumpingTime(Timekeeper):
    """Jumps to any deadline within `reach` seconds. Time never gets to one further off."""

    NEVER = 3_600_000

    def __init__(self, reach):
        self.reach, self._now = reach, 0.0

    def now(self):
        return self._now

    def milliseconds_until(self, deadline):
        if deadline - self._now > self.reach:
            return self.NEVER
        self._now = max(self._now, deadline)
        return 0
