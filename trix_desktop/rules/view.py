"""What one viewer may know of a game.

A view is built from the board, the finished deals and at most one seat's secrets, so it cannot hold
another's. It carries the legal actions and how each score arose: its reader needs no rules.
"""

from collections.abc import Sequence

from msgspec import Struct

from trix_desktop.rules.actions import Action, Move, Play, Refusal
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import Card, Cards, Hands
from trix_desktop.rules.doubling import Shown, doublable
from trix_desktop.rules.layout import Layout, Row, Turn
from trix_desktop.rules.schedules import without
from trix_desktop.rules.scores import Scores, points_of
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.tricks import Trick, Tricks
from trix_desktop.rules.variants import Rules, Standing

NO_POINTS: BySeat = tuple(0 for _ in SEATS)


class DealResult(Struct, frozen=True):
    """A line of the score sheet. The hands, as dealt, are public once the deal has ended."""

    contract: str
    dealer: Seat
    hands: Hands
    scores: Scores
    points: BySeat
    """Each seat carries its side's."""
    shares: BySeat
    """Each seat's own part of them."""
    doubled: tuple[Shown, ...]
    kingdom: int | None
    """Counted from 0, and None in a game that has none."""


class Kingdom(Struct, frozen=True):
    number: int
    """Counted from 0."""
    owner: Seat
    used: tuple[str, ...]
    """Its contracts that have been named, this deal's among them."""
    left: tuple[str, ...]


class LayoutView(Struct, frozen=True):
    rows: tuple[Row, ...]
    """One for each suit, opened or not."""
    turns: tuple[Turn, ...]
    passed: tuple[Seat, ...]
    """The seats that passed on their last turn."""
    out: tuple[Seat, ...]
    """First place first. All four once the deal has ended."""
    twos: tuple[Shown, ...]
    """Those that were shown, played since or not."""


class DealView(Struct, frozen=True):
    number: int
    """Counted from 0."""
    step: Step
    contract: str | None
    """None until it is named."""
    dealer: Seat
    turn: Seat | None
    """None while all four answer at once, and once the deal has ended."""
    hand_sizes: BySeat
    """With the cards that lie face up."""
    asked: tuple[Seat, ...]
    """The seats whose sealed answers are still to be revealed, given or not."""
    doubled: tuple[Shown, ...]
    """Played since or not."""
    face_up: Hands
    """The cards that each seat has shown and still holds: doubles, twos, or a hand thrown in."""
    trick: Trick
    tricks: Tricks
    layout: LayoutView | None
    scores: Scores
    decided: bool
    """No card that is left can change any side's points."""

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.layout:
            return tuple(turn.move for turn in self.layout.turns)
        return tuple(Play(card) for trick in (*self.tricks, self.trick) for card in trick.cards)


class View(Struct, frozen=True):
    rules: Rules
    contracts: tuple[str, ...]
    """The game's contracts in the order played, or those of each kingdom."""
    deal_count: int
    kingdom_count: int
    """0 in a game that has none."""
    kingdom: Kingdom | None
    sides: tuple[tuple[Seat, ...], ...]
    seat: Seat | None
    """None for the public, which sees no hand."""
    hand: Cards
    actions: tuple[Action, ...]
    refusals: dict[Card, Refusal]
    """On this seat's turn to play, why each of its other cards may not be played."""
    doublable: Cards
    """While it is asked, the cards that this seat may double. `actions` has every choice."""
    sealed: Cards | None
    """The cards of its own answer, from when that is given until it is revealed."""
    deal: DealView
    sheet: tuple[DealResult, ...]
    standing: Standing
    """Over the finished deals."""
    running: Standing
    """With the points scored so far in this deal."""
    finished: bool


def total(sheet: Sequence[DealResult]) -> BySeat:
    return tuple(map(sum, zip(NO_POINTS, *(line.points for line in sheet), strict=True)))


def build_view(
    number: int,
    board: Board,
    seat: Seat | None,
    hand: Cards,
    points_before: BySeat = NO_POINTS,
    sheet: tuple[DealResult, ...] = (),
    sealed: Cards | None = None,
) -> View:
    """`points_before` are the pooled totals as deal `number` began."""
    rules, schedule, deal = board.rules, board.rules.schedule, _deal_view(number, board)
    acting = seat in board.to_act and sealed is None
    doubling = board.step is Step.DOUBLING
    in_deal = rules.sides.pooled(points_of(board.scores))
    running = rules.standing(tuple(points_before[s] + in_deal[s] for s in SEATS))
    return View(
        rules=rules,
        contracts=tuple(contract.key for contract in schedule.contracts),
        deal_count=schedule.deal_count,
        kingdom_count=schedule.kingdoms,
        kingdom=_kingdom(number, board),
        sides=rules.sides.seats,
        seat=seat,
        hand=hand,
        actions=board.actions(hand) if acting else (),
        refusals=board.refusals(hand) if acting else {},
        doublable=doublable(board.contract, hand) if acting and doubling else (),
        sealed=sealed,
        deal=deal,
        sheet=sheet,
        standing=running if board.finished else rules.standing(points_before),
        running=running,
        finished=board.finished and number + 1 == schedule.deal_count,
    )


def _deal_view(number: int, board: Board) -> DealView:
    play, layout = board.play, None
    if isinstance(play, Layout):
        layout = LayoutView(play.rows, play.turns, play.passed, play.out, board.twos)
    return DealView(
        number=number,
        step=board.step,
        contract=play.contract.key if play else None,
        dealer=board.dealer,
        turn=board.turn,
        hand_sizes=board.hand_sizes,
        asked=board.asked,
        doubled=board.doubled,
        face_up=board.face_up,
        trick=board.trick,
        tricks=board.tricks,
        layout=layout,
        scores=board.scores,
        decided=board.decided,
    )


def _kingdom(number: int, board: Board) -> Kingdom | None:
    schedule = board.rules.schedule
    if (kingdom := schedule.kingdom(number)) is None:
        return None
    left = without(board.on_offer, [board.contract] if board.play else [])
    used = without(schedule.contracts, left)
    return Kingdom(kingdom, board.dealer, tuple(c.key for c in used), tuple(c.key for c in left))
