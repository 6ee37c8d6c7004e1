"""What one viewer may know of a game.

A view is built from the board, the finished deals and at most one hand, so it cannot hold a hidden
card. It carries the legal actions and how each score arose: its reader needs no rules.
"""

from msgspec import Struct

from trix_desktop.rules.actions import Action, Play, Refusal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.contracts import Score, points_of
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.tricks import Trick, Tricks
from trix_desktop.rules.variants import Rules, Standing

NO_POINTS: BySeat = tuple(0 for _ in SEATS)


class DealResult(Struct, frozen=True):
    """A line of the score sheet. The hands, as dealt, are public once the deal has ended."""

    contract: str
    dealer: Seat
    hands: tuple[Cards, ...]
    scores: tuple[Score, ...]
    points: BySeat


class DealView(Struct, frozen=True):
    number: int
    """Counted from 0."""
    contract: str
    dealer: Seat
    turn: Seat | None
    """None once the deal has ended."""
    hand_sizes: BySeat
    trick: Trick
    tricks: Tricks
    scores: tuple[Score, ...]
    decided: bool
    """No card that is left can change anybody's points."""


class View(Struct, frozen=True):
    rules: Rules
    contracts: tuple[str, ...]
    """The game's contracts, in the order of the score sheet."""
    seat: Seat | None
    """None for the public, which sees no hand."""
    hand: Cards
    actions: tuple[Action, ...]
    refusals: dict[Card, Refusal]
    """On this seat's turn, why each of its other cards may not be played."""
    deal: DealView
    sheet: tuple[DealResult, ...]
    standing: Standing
    """Over the finished deals."""
    running: Standing
    """With the penalties taken so far in this deal."""
    finished: bool


def build_view(
    rules: Rules,
    number: int,
    board: Board,
    seat: Seat | None,
    hand: Cards,
    points_before: BySeat = NO_POINTS,
    sheet: tuple[DealResult, ...] = (),
) -> View:
    """`points_before` are the totals as deal `number` began."""
    on_turn = seat is not None and seat == board.turn
    refusals = board.refusals(hand) if on_turn else {}
    in_deal = points_of(board.scores)
    running = rules.standing(tuple(points_before[s] + in_deal[s] for s in SEATS))
    return View(
        rules=rules,
        contracts=tuple(contract.key for contract in rules.schedule.contracts),
        seat=seat,
        hand=hand,
        actions=tuple(Play(card) for card in hand if on_turn and card not in refusals),
        refusals=refusals,
        deal=DealView(
            number=number,
            contract=board.contract.key,
            dealer=board.dealer,
            turn=board.turn,
            hand_sizes=board.hand_sizes,
            trick=board.trick,
            tricks=board.tricks,
            scores=board.scores,
            decided=board.contract.decided(board.tricks),
        ),
        sheet=sheet,
        standing=running if board.finished else rules.standing(points_before),
        running=running,
        finished=board.finished and number + 1 == rules.schedule.deal_count,
    )
