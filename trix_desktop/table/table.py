"""A game in progress: messages and the time go in, effects come out.

Clicks, bots and timeouts all close a decision by its id, and an id is never used twice, so only
the first to come counts. Each call takes at most one step, so the effects that it returns all
describe the table as it then is.
"""

from dataclasses import dataclass
from itertools import count
from random import Random

from msgspec.structs import replace

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action, IllegalAction
from trix_desktop.rules.game import Game
from trix_desktop.rules.places import settle
from trix_desktop.rules.record import Record, record_of, replay
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.effects import AskBot, Effect, Reply, Save, Show
from trix_desktop.table.messages import (
    Act,
    Acted,
    Actor,
    Dealt,
    Declined,
    Event,
    HostRequest,
    Hurry,
    Pause,
    Pending,
    Phase,
    Ready,
    SeatRequest,
    SetClock,
    State,
    TrickTaken,
)
from trix_desktop.table.setup import DEFAULT_CLOCK, Players, SavedGame, Terms, new_id, with_bot_at
from trix_desktop.table.timing import ABSENCE, Pace, Stopwatch

STAND_IN = Level.NORMAL
"""The level that plays for a person."""


@dataclass
class _Decision:
    id: int
    seat: Seat
    opened: float
    answer: Action | None = None
    """A bot's choice, held back until it has seemed to think."""


def new_game(players: Players, terms: Terms, rng: Random) -> SavedGame:
    game_id = new_id(rng)
    return SavedGame(game_id, players, terms, record_of(Game(terms.rules), game_id))


class Table:
    def __init__(self, saved: SavedGame, pace: Pace, rng: Random, grace: float = 0) -> None:
        """Raises BadInput if the saved record does not replay."""
        self._id, self._players, self._terms = saved.id, saved.players, saved.terms
        self._game = replay(saved.record)
        self._auto = set(saved.record.auto)
        self._pace, self._rng, self._grace = pace, rng, grace
        self._watch = Stopwatch()
        self._phase = Phase.DEALING
        self._rest_ends: float | None = None
        self._decisions: dict[int, _Decision] = {}
        # A random start keeps ids unique across resumes, and within JavaScript's exact integers.
        self._decision_ids = count(rng.getrandbits(50))
        self._hurrying: set[Seat] = set()
        self._away_since: dict[Seat, float] = {}

    def start(self, now: float) -> list[Effect]:
        """Deals a new game, or takes up a saved one at the card where it stopped."""
        time = self._watch.read(now)
        return self._proceed(time) if self._game.deals else self._deal(time)

    def state(self, viewer: Seat | None, now: float) -> State:
        time, game = self._watch.read(now), self._game
        return State(
            game_id=self._id,
            players=self._players,
            terms=self._terms,
            phase=self._phase,
            view=game.view(viewer),
            decisions=tuple(self._pending(each, time) for each in self._decisions.values()),
            paused=self._watch.stopped,
            hurrying=tuple(sorted(self._hurrying)),
            settlement=settle(self._terms.stake, game.standing.places) if game.finished else None,
            away=tuple(sorted(self._away_since)),
        )

    @property
    def over(self) -> bool:
        return self._phase is Phase.GAME_OVER

    @property
    def finished_deals(self) -> int:
        return sum(deal.board.finished for deal in self._game.deals)

    @property
    def public_record(self) -> Record:
        """The finished deals, whose hands anyone may know."""
        game = Game(self._game.rules, self._game.deals[: self.finished_deals])
        return record_of(game, self._id, self._auto)

    @property
    def next_deadline(self) -> float | None:
        """When `tick` next has something to do."""
        times = [self._rest_ends, *map(self._due, self._decisions.values())]
        soonest = min((time for time in times if time is not None), default=None)
        return None if soonest is None else self._watch.when(soonest)

    def tick(self, now: float) -> list[Effect]:
        time = self._watch.read(now)
        if self._is_due(self._rest_ends, now):
            return self._end_rest(time)
        for decision in self._decisions.values():
            if self._is_due(self._due(decision), now):
                return self._close_for_player(decision, time)
        return []

    def request(self, seat: Seat, request: SeatRequest, now: float) -> list[Effect]:
        time = self._watch.read(now)
        match request:
            case Act(decision_id, action):
                decision = self._open_to(seat, decision_id, Phase.PLAYING)
                if decision is None:
                    return [Reply(seat, Declined(decision_id, None))]
                try:
                    return self._act(decision, action, Actor.PLAYER, time)
                except IllegalAction as error:
                    return [Reply(seat, Declined(decision_id, error.refusal))]
            case Ready(decision_id):
                decision = self._open_to(seat, decision_id, Phase.DEAL_OVER)
                return self._ready(decision, time) if decision else []
            case Hurry():
                return self._hurry(seat)

    def command(self, request: HostRequest, now: float) -> list[Effect]:
        match request:
            case Pause(paused):
                if paused:
                    self._watch.stop(now)
                else:
                    self._watch.run(now)
                return [Show()]
            case SetClock(clock):
                self._terms = replace(self._terms, clock=clock)
                for decision in self._decisions.values():
                    decision.opened = self._watch.read(now)
                return [self._save(), Show()]

    def answer(self, decision_id: int, action: Action) -> None:
        """Takes a bot's choice. One that is late or illegal is ignored, and the clock decides."""
        decision = self._decisions.get(decision_id)
        if decision is None or self._level(decision.seat) is None:
            return
        if action in self._game.deal.actions(decision.seat):
            decision.answer = action

    def lose(self, seat: Seat, now: float) -> list[Effect]:
        """Has a stand-in hold a person's seat."""
        self._away_since.setdefault(seat, self._watch.read(now))
        return [Show(), *self._ask_bots()]

    def regain(self, seat: Seat) -> list[Effect]:
        """Gives a person his seat back, with what is left of his clock."""
        self._away_since.pop(seat, None)
        for decision in self._decisions.values():
            if decision.seat == seat and seat not in self._hurrying:
                decision.answer = None
        return [Show()]

    def hand_over(self, seat: Seat, level: Level, now: float) -> list[Effect]:
        """Gives a person's seat to a bot for the rest of the game."""
        self._players = with_bot_at(self._players, seat, level)
        self._away_since.pop(seat, None)
        self._hurrying.discard(seat)
        saved = self._save()
        for decision in self._decisions.values():
            if decision.seat == seat and self._phase is Phase.DEAL_OVER:
                return [saved, *self._ready(decision, self._watch.read(now))]
        return [saved, Show(), *self._ask_bots()]

    def _deal(self, time: float) -> list[Effect]:
        self._game = self._game.with_shuffled_deal(self._rng)
        self._rest(Phase.DEALING, time + self._pace.dealing)
        return [self._save(), Show((Dealt(),))]

    def _rest(self, phase: Phase, until: float) -> None:
        self._phase, self._rest_ends = phase, until

    def _end_rest(self, time: float) -> list[Effect]:
        self._rest_ends = None
        if self._phase is not Phase.FULL_TRICK:
            return self._proceed(time)
        board = self._game.deal.board
        penalties = board.contract.scores(board.tricks[-1:])
        return self._proceed(time, TrickTaken(board.trick.leader, penalties))

    def _proceed(self, time: float, *events: Event) -> list[Effect]:
        """Opens the decisions that the game now waits for."""
        if self._game.between_deals:
            self._phase, seats = Phase.DEAL_OVER, self._people
            self._hurrying.clear()
        else:
            self._phase, seats = Phase.PLAYING, self._game.to_act
        opened = [_Decision(next(self._decision_ids), seat, time) for seat in seats]
        self._decisions = {decision.id: decision for decision in opened}
        return [Show(events), *self._ask_bots()]

    def _ask_bots(self) -> list[Effect]:
        if self._phase is not Phase.PLAYING:
            return []
        return [
            AskBot(decision.id, level, self._game.view(decision.seat))
            for decision in self._decisions.values()
            if decision.answer is None and (level := self._level(decision.seat))
        ]

    def _act(self, decision: _Decision, action: Action, by: Actor, time: float) -> list[Effect]:
        before = self._game.deal.board
        self._game = self._game.act(decision.seat, action)
        del self._decisions[decision.id]
        if by is not Actor.PLAYER:
            self._auto.add((len(self._game.deals) - 1, len(before.plays)))
        acted = Acted(decision.seat, action, by)
        if len(self._game.deal.board.tricks) == len(before.tricks):
            return [self._save(), *self._proceed(time, acted)]
        rest = self._pace.hurried_trick if self._all_hurry else self._pace.full_trick
        self._rest(Phase.FULL_TRICK, time + rest)
        return [self._save(), Show((acted,))]

    def _ready(self, decision: _Decision, time: float) -> list[Effect]:
        del self._decisions[decision.id]
        if self._decisions:
            return [Show()]
        if not self._game.finished:
            return self._deal(time)
        self._phase = Phase.GAME_OVER
        return [Show()]

    def _hurry(self, seat: Seat) -> list[Effect]:
        board = self._game.deal.board
        if seat in self._hurrying or board.finished or not board.contract.decided(board.tricks):
            return []
        self._hurrying.add(seat)
        return [Show(), *self._ask_bots()]

    def _close_for_player(self, decision: _Decision, time: float) -> list[Effect]:
        if self._phase is Phase.DEAL_OVER:
            return self._ready(decision, time)
        if decision.answer is None:
            action = choose(STAND_IN, self._game.view(decision.seat), self._rng)
            return self._act(decision, action, Actor.CLOCK, time)
        if decision.seat in self._away_since:
            return self._act(decision, decision.answer, Actor.STAND_IN, time)
        by = Actor.HURRY if decision.seat in self._hurrying else Actor.PLAYER
        return self._act(decision, decision.answer, by, time)

    def _open_to(self, seat: Seat, decision_id: int, phase: Phase) -> _Decision | None:
        decision = self._decisions.get(decision_id)
        if decision is None or decision.seat != seat:
            return None
        return decision if self._phase is phase and not self._watch.stopped else None

    def _level(self, seat: Seat) -> Level | None:
        """The bot that now plays this seat's cards, if any does."""
        stood_in = seat in self._hurrying or seat in self._away_since
        return STAND_IN if stood_in else self._players[seat].level

    @property
    def _people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self._players[seat].level is None)

    @property
    def _all_hurry(self) -> bool:
        return bool(self._hurrying) and {*self._hurrying, *self._away_since} >= {*self._people}

    def _seconds(self, decision: _Decision) -> float | None:
        if self._terms.clock is None:
            return None
        return self._pace.result if self._phase is Phase.DEAL_OVER else self._terms.clock

    def _due(self, decision: _Decision) -> float | None:
        away_since, playing = self._away_since.get(decision.seat), self._phase is Phase.PLAYING
        if decision.answer is not None or (away_since is not None and not playing):
            pace = self._pace
            due = decision.opened + (pace.hurried_thinking if self._all_hurry else pace.thinking)
            return due if away_since is None else max(due, away_since + ABSENCE)
        seconds = self._seconds(decision)
        if seconds is None and self._level(decision.seat):
            seconds = DEFAULT_CLOCK  # A bot that never answers must not stall a clockless table.
        grace = self._grace if playing else 0
        return None if seconds is None else decision.opened + seconds + grace

    def _is_due(self, reading: float | None, now: float) -> bool:
        # Compared in real time, exactly as `next_deadline` gives it, so rounding cannot miss it.
        due = None if reading is None else self._watch.when(reading)
        return due is not None and due <= now

    def _pending(self, decision: _Decision, time: float) -> Pending:
        seconds = self._seconds(decision)
        remaining = None if seconds is None else max(0.0, decision.opened + seconds - time)
        return Pending(decision.id, decision.seat, seconds, remaining)

    def _save(self) -> Save:
        game = self._game
        saved = SavedGame(
            self._id, self._players, self._terms, record_of(game, self._id, self._auto)
        )
        return Save(saved, game.standing.places if game.finished else None)
