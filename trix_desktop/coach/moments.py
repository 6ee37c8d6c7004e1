"""Goes back over a deal, to each moment at which one seat had to act."""

from collections.abc import Iterator
from dataclasses import dataclass

from trix_desktop.coach.findings import Decision
from trix_desktop.rules.actions import Action, Double, Name
from trix_desktop.rules.board import Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import Seat


@dataclass(frozen=True)
class Moment:
    game: Game
    """As it stood just before."""
    made: Action

    @property
    def play(self) -> int:
        return len(self.game.deal.board.plays)


def as_dealt(game: Game, number: int) -> Game:
    deal = game.deals[number]
    return Game(game.rules, game.deals[:number]).with_deal(deal.dealt, deal.board.dealer)


def moments(game: Game, number: int, seat: Seat) -> Iterator[Moment]:
    """Forced ones too. In closed doubling the seat answers first, since it sees no other answer."""
    deal, earlier = game.deals[number], as_dealt(game, number)
    while earlier.to_act:
        actor = seat if seat in earlier.to_act else earlier.to_act[0]
        if (action := _recorded(deal, earlier.deal, actor)) is None:
            return
        if actor == seat:
            yield Moment(earlier, action)
        earlier = earlier.act(actor, action)


def before(game: Game, seat: Seat, decision: Decision) -> Game:
    """The game as it stood when the seat had that decision to make."""
    wanted = decision.play, decision.verdict.made
    return next(m.game for m in moments(game, decision.deal, seat) if (m.play, m.made) == wanted)


def _recorded(deal: Deal, earlier: Deal, seat: Seat) -> Action | None:
    """What the seat went on to do. None where the record stops."""
    board = deal.board
    if earlier.board.step is Step.NAMING:
        return Name(board.contract.key) if board.play else None
    if earlier.board.step is Step.DOUBLING:
        if seat not in board.asked:
            return Double(tuple(each.card for each in board.doubled if each.seat == seat))
        return None if (sealed := deal.sealed[seat]) is None else Double(sealed)
    done = len(earlier.board.moves)
    return board.moves[done] if done < len(board.moves) else None
