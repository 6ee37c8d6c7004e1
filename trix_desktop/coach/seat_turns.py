"""The moments at which one seat had to act, in a game that has gone on since."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from trix_desktop.coach.findings import JudgedChoice
from trix_desktop.rules.actions import Action, Name, Play
from trix_desktop.rules.auto_marks import mark_for
from trix_desktop.rules.board import Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import AutoMark
from trix_desktop.rules.seats import HAND_SIZE, Seat
from trix_desktop.rules.steps import as_dealt, steps


@dataclass(frozen=True)
class SeatTurn:
    game: Game
    """As it stood just before."""
    made: Action

    @property
    def play(self) -> int:
        return len(self.game.deal.board.plays)


def moments(game: Game, number: int, seat: Seat) -> Iterator[SeatTurn]:
    """Returns each of the seat's turns in one deal, forced ones too."""
    for deal, actor, action in steps(game.deals[number]):
        if actor == seat:
            yield SeatTurn(_back_at(game, deal), action)


def own_turns(game: Game, number: int, seat: Seat, auto: Set[AutoMark]) -> list[SeatTurn]:
    """Returns the seat's turns in one deal, less those that the clock or a stand-in took.

    Older records mark only cards. A seat that played no card of a deal is taken to have been empty
    for its calls as well.
    """
    turns = list(moments(game, number, seat))
    own = [turn for turn in turns if mark_for(turn.game.deal, seat) not in auto]
    # The last card plays itself, and is marked only for a player who is away.
    cards = [turn for turn in turns if isinstance(turn.made, Play)][: HAND_SIZE - 1]
    away = cards and all(mark_for(turn.game.deal, seat) in auto for turn in cards)
    return [] if away else own


def before(game: Game, seat: Seat, decision: JudgedChoice) -> Game:
    """Returns the game as it stood when the seat had that decision to make."""
    wanted = decision.play, decision.verdict.made
    return next(m.game for m in moments(game, decision.deal, seat) if (m.play, m.made) == wanted)


def once_named(game: Game, number: int) -> Game:
    """Returns the game as it stood when that deal's contract was first known."""
    deal, board = as_dealt(game.deals[number]), game.deals[number].board
    if deal.board.step is Step.NAMING:
        deal = deal.act(board.dealer, Name(board.contract.key))
    return _back_at(game, deal)


def _back_at(game: Game, deal: Deal) -> Game:
    return Game(game.rules, (*game.deals[: deal.number], deal))
