"""A game in progress: messages and the time go in, effects come out.

Clicks, bots and timeouts all close a decision by its id, and an id is never used twice, so only
the first to come counts. Each call takes at most one step, so the effects that it returns all
describe the table as it then is.
"""

from collections.abc import Mapping
from itertools import count
from random import Random

from msgspec.structs import replace

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action, IllegalAction, Move, Name, Pass, Play, SealedAction
from trix_desktop.rules.auto_marks import mark_for, marks_so_far
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import brought_up_to, record_of, replay
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.absences import Sitter
from trix_desktop.table.assistance import AskHint, Assistance, Undo
from trix_desktop.table.consequences import consequences, revealed
from trix_desktop.table.decisions import Decision, Timetable
from trix_desktop.table.effects import AskBot, AskCoach, Effect, Reply, Save, Show
from trix_desktop.table.foresight import foreseen
from trix_desktop.table.messages import (
    Act,
    Acted,
    Actor,
    Dealt,
    Declined,
    Event,
    HostRequest,
    Hurry,
    Linger,
    Missed,
    Pause,
    Phase,
    Ready,
    SeatRequest,
    SetClock,
    Skip,
    State,
    TrickTaken,
)
from trix_desktop.table.occupants import Occupants
from trix_desktop.table.preset import with_next_deal
from trix_desktop.table.rewind import choices
from trix_desktop.table.setup import Players, SavedGame, Terms, new_id, with_bot_at
from trix_desktop.table.timing import GRACE, Pace, Stopwatch

FOR_THE_CLOCK = Level.NORMAL
"""The level that plays when a person's time runs out."""


def new_game(players: Players, terms: Terms, rng: Random) -> SavedGame:
    game_id = new_id(rng)
    return SavedGame(game_id, players, terms, record_of(Game(terms.rules), game_id))


class Table:
    def __init__(self, saved: SavedGame, pace: Pace, rng: Random, offline: bool = True) -> None:
        """Raises BadInput if the saved record does not replay."""
        self._id, self._terms = saved.id, saved.terms
        self._who = Occupants(saved.players, saved.stand_in, rng, saved.preset)
        self.absences = self._who.absences
        self._game = replay(saved.record)
        self._auto = set(saved.record.auto)
        self._record = replace(record_of(self._game, self._id, self._auto), assisted=saved.assisted)
        self.pace, self._rng, self._grace = pace, rng, 0 if offline else GRACE
        first_attempt = saved.preset is not None and not saved.assisted
        self._may_assist = offline and not (saved.terms.stake or first_attempt)
        self._watch = Stopwatch()
        self._phase = Phase.DEALING
        self._rest_ends: float | None = None
        self._decisions: dict[int, Decision] = {}
        # A random start keeps ids unique across resumes, and within JavaScript's exact integers.
        self._decision_ids = count(rng.getrandbits(50))
        self._skipping = self._lingered = False
        self._host_paused = self._deserted = False

    def start(self, now: float) -> list[Effect]:
        """Deals a new game, or takes up a saved one at the action where it stopped."""
        time = self._watch.read(now)
        return self._proceed(time) if self._game.deals else self._deal(time)

    def state(self, viewer: Seat | None, now: float) -> State:
        time, game, timetable = self._watch.read(now), self._game, self._timetable
        # Only its own seat is told that a sealed answer is in.
        waiting = self._waiting
        seen = [each for each in self._decisions.values() if each.seat != viewer or each in waiting]
        return State(
            game_id=self._id,
            players=self._who.sitting,
            terms=self._terms,
            phase=self._phase,
            view=game.view(viewer),
            decisions=tuple(timetable.pending(each, time) for each in seen),
            paused=self._watch.stopped,
            hurrying=(viewer,)
            if viewer is not None and self._who.plays_itself(viewer, game.deal)
            else (),
            settlement=self.settlement,
            away=() if self.over else tuple(sorted(self.absences.by_seat)),
            left=() if self.over else self.absences.left,
            borrowed=tuple(sorted(self.absences.borrowers)),
            assisted=self._record.assisted,
            may_assist=self._may_assist,
            may_undo=viewer is not None and self._may_undo(viewer),
            may_hurry=viewer is not None and self._who.may_hurry(viewer, game.deal),
        )

    @property
    def over(self) -> bool:
        return self._phase is Phase.GAME_OVER

    @property
    def hands_are_secret(self) -> bool:
        return not self._game.between_deals

    @property
    def settlement(self) -> BySeat | None:
        game = self._game
        return self._terms.settlement(game.standing.places) if game.finished else None

    @property
    def finished_deals(self) -> int:
        return sum(deal.board.finished for deal in self._game.deals)

    @property
    def public_record(self) -> Record:
        """Returns the finished deals, whose hands anyone may know."""
        return replace(self._record, deals=self._record.deals[: self.finished_deals])

    @property
    def next_deadline(self) -> float | None:
        """Returns when `tick` next has something to do."""
        times = [self._rest_ends, *map(self._due, self._waiting)]
        soonest = min((time for time in times if time is not None), default=None)
        return None if soonest is None else self._watch.when(soonest)

    @property
    def foreseen(self) -> list[View]:
        """Returns what an Expert may be asked next. A table with no pauses has no time for it."""
        return foreseen(self._game, self._waiting, self._who) if self.pace.thinking else []

    def tick(self, now: float) -> list[Effect]:
        time = self._watch.read(now)
        if self._is_due(self._rest_ends, now):
            return self._end_rest(time)
        for decision in self._waiting:
            if self._is_due(self._due(decision), now):
                return self._close_for_player(decision, time)
        return []

    def request(self, seat: Seat, request: SeatRequest, now: float) -> list[Effect]:
        time = self._watch.read(now)
        match request:
            case Act(decision_id, action, forced):
                decision = self._open_to(seat, decision_id)
                if decision is None or not self._phase.acting:
                    return [Reply(seat, Declined(decision_id, None))]
                if forced and self._game.deal.actions(seat) == (action,):
                    self._who.play_for(decision, self._game.deal, action, Actor.PLAYER)
                    return []
                try:
                    return self._act(decision, action, Actor.PLAYER, time)
                except IllegalAction as error:
                    return [Reply(seat, Declined(decision_id, error.refusal))]
            case Ready(decision_id):
                decision = self._open_to(seat, decision_id)
                return self._ready(decision, time) if decision and not self._phase.acting else []
            case Hurry():
                return self._hurry(seat)
            case Skip():
                self._skip(time)
            case Linger():
                self._linger()
        return []

    def command(self, request: HostRequest, now: float) -> list[Effect]:
        match request:
            case Pause(paused):
                self._host_paused = paused
                self._watch.hold(paused or self._deserted, now)
                return [Show()]
            case SetClock(clock):
                self._terms = replace(self._terms, clock=clock)
                for decision in self._decisions.values():
                    decision.opened = self._watch.read(now)
                return [self._save(), Show()]

    def assist(self, seat: Seat, assistance: Assistance, now: float) -> list[Effect]:
        if not self._may_assist or self._game.finished:
            return []
        effects: list[Effect] = [Show()]
        match assistance:
            case Undo():
                if not self._may_undo(seat):
                    return []
                effects = self._undo(seat, self._watch.read(now))
            case AskHint(decision_id):
                if not (self._phase.acting and (decision := self._open_to(seat, decision_id))):
                    return []
                decision.timed = False
                effects.append(AskCoach(decision_id, self._game.view(seat)))
        self._record = replace(self._record, assisted=True)
        return [self._save(), *effects]

    def answer(self, decision_id: int, action: Action) -> None:
        """Takes a bot's choice. One that is late or illegal is ignored, and the clock decides."""
        decision = self._decisions.get(decision_id)
        if decision is None or self._who.bot_for(decision, self._game.deal) is None:
            return
        if action in self._game.deal.actions(decision.seat):
            decision.answer = action

    def seat_people(
        self, sitters: Mapping[Seat, Sitter], deserted: bool, now: float
    ) -> list[Effect]:
        """Notes who is in each seat.

        A `deserted` game waits, and otherwise a stand-in plays for whoever is absent.
        """
        time, borrowers = self._watch.read(now), self.absences.borrowers
        changed = self.absences.follow(sitters, time)
        deserted, waited = deserted and not self._game.finished, self._deserted
        self._deserted = deserted
        self._watch.hold(self._host_paused or deserted, now)
        lent = {seat for seat, _ in borrowers.items() ^ self.absences.borrowers.items()}
        self._who.hurrying -= lent
        for decision in self._decisions.values():
            if decision.seat in lent or (waited and not deserted):
                decision.opened = time
            if decision.seat in changed and self._who.level(decision.seat, self._game.deal) is None:
                decision.answer, decision.by = None, Actor.PLAYER
                self._who.excuse(decision, self._game.deal)
        return [Show(), *self._ask_bots()] if changed or deserted != waited else []

    def hand_over(self, seat: Seat) -> list[Effect]:
        """Gives a person's seat to a bot for the rest of the game."""
        self._who.dealt_in = with_bot_at(self._who.dealt_in, seat, self._who.stand_in)
        self._who.hurrying.discard(seat)
        return [self._save()]

    def _may_undo(self, seat: Seat) -> bool:
        """Returns whether undo is on offer. The game's last card and a thrown-in hand are final."""
        game = self._game
        settled = game.finished or game.thrown_in
        return self._may_assist and not settled and any(choices(game.deal, seat))

    def _undo(self, seat: Seat, time: float) -> list[Effect]:
        *_, deal = choices(self._game.deal, seat)
        self._game, self._rest_ends = self._game.with_latest(deal), None
        self._auto = marks_so_far(self._auto, deal)
        self._who.hurrying.clear()
        return self._proceed(time)

    def _deal(self, time: float) -> list[Effect]:
        game, preset = self._game, self._who.preset
        self._game = with_next_deal(game, preset) if preset else game.with_shuffled_deal(self._rng)
        self._auto = marks_so_far(self._auto, self._game.deal)  # A deal may have been thrown in.
        self._lingered = False
        self._rest(Phase.DEALING, time + self.pace.dealing)
        return [self._save(), Show((Dealt(),))]

    def _rest(self, phase: Phase, until: float) -> None:
        self._phase, self._rest_ends = phase, until
        self._skipping &= phase is Phase.PASSING

    def _end_rest(self, time: float) -> list[Effect]:
        self._rest_ends, board = None, self._game.deal.board
        match self._phase:
            case Phase.FULL_TRICK:
                taken = TrickTaken(board.trick.leader, board.scores_in(board.tricks[-1:]))
                return self._proceed(time, taken)
            case Phase.REDEAL | Phase.DOUBLING:
                return self._reveal(time)
            case Phase.SHOWING if board.thrown_in:
                return self._deal(time)
            case Phase.PASSING:
                return self._play(board.to_act[0], Pass(), Actor.TABLE, time)
            case Phase.DEAL_OVER:
                return self._go_on(time)
            case _:
                return self._proceed(time)

    def _proceed(self, time: float, *events: Event) -> list[Effect]:
        """Opens the decisions that the game now waits for."""
        deal = self._game.deal
        if deal.board.thrown_in:
            self._rest(Phase.SHOWING, time + self.pace.thrown_in)
            return [Show(events)]
        self._phase, seats = Phase.of(deal.board.step), deal.board.to_act
        if deal.board.finished:
            seats = self._who.people
            self._who.hurrying.clear()
        elif deal.actions(seats[0]) == (Pass(),):
            self._rest(Phase.PASSING, time + self._timetable.passing(seats[0] in self._who.people))
            seats = ()
        opened = [Decision(next(self._decision_ids), seat, self._phase, time) for seat in seats]
        self._decisions = {decision.id: decision for decision in opened}
        for decision in opened:
            self._who.follow_preset(decision, deal)
            self._who.excuse(decision, deal)
        self._skipping &= not (self._phase.sealed or self._awaits_a_person)
        return [Show(events), *self._ask_bots()]

    def _ask_bots(self) -> list[Effect]:
        return [
            AskBot(decision.id, level, self._game.view(decision.seat), bool(self._who.preset))
            for decision in self._waiting
            if decision.answer is None and (level := self._who.bot_for(decision, self._game.deal))
        ]

    def _act(self, decision: Decision, action: Action, by: Actor, time: float) -> list[Effect]:
        """Raises IllegalAction."""
        if isinstance(action, Play) and by is Actor.PLAYER:
            self._who.note_time(decision, self._game.deal, action, time)
        if not isinstance(action, SealedAction):
            return self._play(decision.seat, action, by, time)
        self._advance(self._game.deal.seal(decision.seat, action), decision.seat, action, by)
        if not self._game.to_act:
            self._rest(decision.phase, max(time, self._timetable.revealing(decision)))
        return [self._save(), Show(only=decision.seat)]

    def _advance(self, deal: Deal, seat: Seat, action: Action, by: Actor) -> None:
        """Goes on to `deal`, and marks the action that led there if it was made for the player."""
        if (by is Actor.CLOCK or self._who.is_played_for(seat)) and not isinstance(action, Pass):
            self._auto.add(mark_for(self._game.deal, seat))
        self._game = self._game.with_latest(deal)

    def _reveal(self, time: float) -> list[Effect]:
        before = self._game.deal.board
        self._game, self._decisions = self._game.with_latest(self._game.deal.reveal()), {}
        after = self._game.deal.board
        if after.doubled == before.doubled or (after.asked and self._who.against_bots):
            return self._proceed(time, revealed(before, after))
        self._rest(Phase.SHOWING, time + self.pace.showing)
        return [Show((revealed(before, after),))]

    def _play(self, seat: Seat, action: Name | Move, by: Actor, time: float) -> list[Effect]:
        before = self._game.deal.board
        self._advance(self._game.deal.act(seat, action), seat, action, by)
        self._decisions, after = {}, self._game.deal.board
        if by in (Actor.CLOCK, Actor.STAND_IN) and not isinstance(action, Pass):
            self.absences.note_missed(seat, Missed(self._game.deal.number, action), time)
        events = (Acted(seat, action, by), *consequences(before, after))
        if len(after.tricks) > len(before.tricks):
            rest = self._timetable.full_trick(after.scores_in(after.tricks[-1:]))
            self._rest(Phase.FULL_TRICK, time + rest)
        elif isinstance(action, Name) or after.twos != before.twos or after.finished:
            self._rest(Phase.SHOWING, time + self.pace.showing)
        else:
            return [self._save(), *self._proceed(time, *events)]
        return [self._save(), Show(events)]

    def _ready(self, decision: Decision, time: float) -> list[Effect]:
        del self._decisions[decision.id]
        return [Show()] if self._decisions else self._go_on(time)

    def _go_on(self, time: float) -> list[Effect]:
        if not self._game.finished:
            return self._deal(time)
        self._phase = Phase.GAME_OVER
        return [Show()]

    def _hurry(self, seat: Seat) -> list[Effect]:
        if not self._who.may_hurry(seat, self._game.deal):
            return []
        self._who.hurrying.add(seat)
        for decision in self._waiting:
            if decision.seat == seat:
                self._who.excuse(decision, self._game.deal)
        return [Show(only=seat)]

    def _skip(self, time: float) -> None:
        if self._who.against_bots and not (self._watch.stopped or self._awaits_a_person):
            self._skipping = True
            self._rest_ends = None if self._rest_ends is None else time

    def _linger(self) -> None:
        begun = self._game.deal.board.moves
        if self._phase in (Phase.DEALING, Phase.SHOWING) and not (begun or self._lingered):
            assert self._rest_ends is not None
            self._lingered, self._rest_ends = True, self._rest_ends + self.pace.reading

    def _close_for_player(self, decision: Decision, time: float) -> list[Effect]:
        if self._phase is Phase.DEAL_OVER:
            return self._ready(decision, time)
        if absence := self._who.absence(decision.seat, self._game.deal):
            absence.turn_is_held = False
        if decision.answer is None:
            view, sealed = self._game.view(decision.seat), decision.phase.sealed
            # The first of the sealed answers is to show nothing.
            action = view.actions[0] if sealed else choose(FOR_THE_CLOCK, view, self._rng)
            return self._act(decision, action, Actor.CLOCK, time)
        if absence:
            return self._act(decision, decision.answer, Actor.STAND_IN, time)
        return self._act(decision, decision.answer, decision.by, time)

    @property
    def _waiting(self) -> list[Decision]:
        """Returns the open decisions, less those whose answers are sealed."""
        decisions = self._decisions.values()
        return [each for each in decisions if self._game.deal.sealed[each.seat] is None]

    @property
    def _awaits_a_person(self) -> bool:
        return any(each.seat in self._who.people and each.answer is None for each in self._waiting)

    def _open_to(self, seat: Seat, decision_id: int) -> Decision | None:
        mine = (each for each in self._waiting if (each.id, each.seat) == (decision_id, seat))
        return None if self._watch.stopped else next(mine, None)

    @property
    def _timetable(self) -> Timetable:
        alone, hurried = self._who.against_bots, self._who.all_hurry(self._game.deal)
        return Timetable(self.pace, self._terms, self._grace, alone, hurried, self._skipping)

    def _due(self, decision: Decision) -> float | None:
        seat, deal = decision.seat, self._game.deal
        if self._who.is_waited_for(decision, deal):
            return None
        by_bot = self._who.level(seat, deal) is not None
        return self._timetable.due(decision, by_bot, self._who.absence(seat, deal))

    def _is_due(self, reading: float | None, now: float) -> bool:
        # Compared in real time, exactly as `next_deadline` gives it, so rounding cannot miss it.
        due = None if reading is None else self._watch.when(reading)
        return due is not None and due <= now

    def _save(self) -> Save:
        game, who = self._game, self._who
        self._record = brought_up_to(self._record, game.deal, self._auto)
        saved = SavedGame(
            self._id, who.dealt_in, self._terms, self._record, None, who.stand_in, who.preset
        )
        return Save(saved, game.standing.places if game.finished else None)
