"""One go at a lesson. Every move passes through the real rules, and comes out as a table's update.

There is no table behind it, so nothing is saved, no clock runs and no chips move.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from trix_desktop.lessons.aims import Slip
from trix_desktop.lessons.course import LEARNER, Lesson, Task
from trix_desktop.rules.actions import Action, Double, Move, Name, Pass, Redeal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.notation import parse_move
from trix_desktop.rules.view import View
from trix_desktop.table.highlights import highlight
from trix_desktop.table.messages import (
    Acted,
    Actor,
    Dealt,
    Doubled,
    Event,
    Pending,
    Phase,
    State,
    TrickTaken,
    Update,
)
from trix_desktop.table.setup import Players, Terms
from trix_desktop.table.timing import Pace


@dataclass(frozen=True)
class Frame:
    update: Update
    rest: float
    """Seconds for which it stays, before the next frame."""


def opening(lesson: Lesson) -> Game:
    """Returns the lesson's deal, numbered as in its game, with no earlier points."""
    rules, schedule = lesson.rules, lesson.rules.schedule
    contract = rules.contract(lesson.contract)
    number = 0 if schedule.kingdoms else schedule.contracts.index(contract)
    hands = tuple(tuple(sorted(parse_cards(hand))) for hand in lesson.hands)
    board = Board.start(rules, lesson.dealer, schedule.on_offer(schedule.contracts[:number]))
    game = Game(rules, (Deal(number, hands, hands, board),))
    if board.play is None and not lesson.learner_names:
        game = game.act(lesson.dealer, Name(lesson.contract))
    for word in lesson.so_far.split():
        game = game.act(game.to_act[0], parse_move(word))
    return game


class Attempt:
    """Call `advance` and then `answer` for each task, and `advance` again to clear the table."""

    def __init__(self, lesson: Lesson, players: Players, pace: Pace) -> None:
        self.lesson, self.players, self._pace = lesson, players, pace
        self.game = opening(lesson)
        self.number = -1
        """Of the task in hand, counted from 0."""

    @property
    def task(self) -> Task | None:
        """Returns the present task, or None once they are all done."""
        return self.lesson.tasks[self.number] if self.number < len(self.lesson.tasks) else None

    @property
    def view(self) -> View:
        return self.game.view(LEARNER)

    @property
    def right_answers(self) -> tuple[Action, ...]:
        return tuple(action for action in self.view.actions if self.judge(action) is None)

    def advance(self) -> list[Frame]:
        """Deals, or gathers the trick that was left in view, and plays on to the learner."""
        self.number += 1
        board, frames = self.game.deal.board, []
        if self.number == 0 and not self.lesson.so_far:
            frames.append(self._frame(Phase.DEALING, self._pace.dealing, Dealt()))
        taken = [TrickTaken(board.trick.leader, board.scores_in(board.tricks[-1:]))]
        events = taken if self._trick_is_full else []
        if self.task is None:
            return [self._frame(Phase.SHOWING, 0, *events)]
        frames.append(self._waiting(*events))
        return [*frames, *self._others(self.task.before)]

    def judge(self, action: Action) -> Slip | None:
        """Returns what is wrong with a legal action."""
        assert self.task is not None
        return self.task.aim(self.view, action)

    def answer(self, action: Action) -> list[Frame]:
        """Plays a right answer, and the rest of its trick. Raises IllegalAction."""
        assert self.task is not None
        assert not isinstance(action, Redeal), "no lesson is played with redeals"
        if isinstance(action, Double):
            seats, doubled = self.game.to_act, {*action.cards, *parse_cards(self.task.after)}
            for seat in seats:
                held = tuple(card for card in self.game.deal.hands[seat] if card in doubled)
                self.game = self.game.act(seat, Double(held))
            return [self._frame(Phase.SHOWING, 0, Doubled(seats, self.game.deal.board.doubled))]
        return [self._act(action, last=not self.task.after), *self._others(self.task.after)]

    def _others(self, moves: str) -> Iterator[Frame]:
        return (self._act(parse_move(word)) for word in moves.split())

    def _act(self, action: Name | Move, last: bool = False) -> Frame:
        (seat,) = self.game.to_act
        self.game = self.game.act(seat, action)
        acted = Acted(seat, action, Actor.TABLE if isinstance(action, Pass) else Actor.PLAYER)
        if self._trick_is_full:
            return self._frame(Phase.FULL_TRICK, 0, acted)
        return self._frame(Phase.SHOWING, 0, acted) if last else self._waiting(acted)

    def _waiting(self, *events: Event) -> Frame:
        rest = 0 if LEARNER in self.game.to_act else self._pace.thinking
        return self._frame(Phase(self.game.deal.board.step.value), rest, *events)

    def _frame(self, phase: Phase, rest: float, *events: Event) -> Frame:
        # The task's number will do for an id: the learner has one decision in each.
        seats = self.game.to_act if phase.acting else ()
        terms = Terms(self.lesson.rules, clock=None)
        decisions = tuple(Pending(self.number, seat, None, None) for seat in seats)
        state = State.on_show(self.lesson.key, self.players, terms, phase, self.view, decisions)
        return Frame(Update(events, state, highlight=highlight(events, state.view)), rest)

    @property
    def _trick_is_full(self) -> bool:
        board = self.game.deal.board
        return bool(board.tricks) and not board.trick.cards
