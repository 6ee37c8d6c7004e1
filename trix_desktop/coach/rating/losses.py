"""What one seat's choices lost in a game, which is all that a rating is made from.

Each choice is set against the networks' instinct, which is known before any world is drawn. So a
loss is a plain mean, and is right on average however few the worlds are. It is negative where the
player did better. The review's own figures would not do: they are clipped at 0, which turns noise
into loss, and they take many times as long.

Loading this module loads no search.
"""

from msgspec import Struct

from trix_desktop.coach import comparison
from trix_desktop.coach.edition import this_edition
from trix_desktop.coach.findings import coached
from trix_desktop.coach.seat_turns import SeatTurn, moments, own_turns
from trix_desktop.rules.actions import Action
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import Seat

VERSION = 1
"""Raise it when the measuring changes. New weights are noticed without it."""

_LEAST_SLIP = 5
"""Points. Below this, the review too often finds no fault."""

Edition = tuple[int, int]


class Slip(Struct, frozen=True, omit_defaults=True):
    """A choice that clearly lost points."""

    play: int
    """How many cards of the deal had been played. Passes are not counted."""
    made: Action
    loss: float
    mended: bool = False
    """The player has since found better in a drill, or the review has found no fault with it."""


class DealLoss(Struct, frozen=True, omit_defaults=True):
    number: int
    contract: str
    choices: int
    """The real ones that the player made."""
    loss: float
    partners: bool = False
    doubling: bool = False
    """Whether the contract has cards that may be doubled."""
    slips: tuple[Slip, ...] = ()


class GameLoss(Struct, frozen=True):
    edition: Edition
    deals: tuple[DealLoss, ...]
    """Those that count, which may be none."""


def edition() -> Edition:
    return VERSION, this_edition()


def game_loss(record: Record, seat: Seat) -> GameLoss:
    """Measures the finished deals. The same record always gives the same figures."""
    game = replay(record)
    count = len(game.sheet) if coached(game.rules) and not record.assisted else 0
    deals = (_deal_loss(game, record, number, seat) for number in range(count))
    return GameLoss(edition(), tuple(deal for deal in deals if deal))


def _deal_loss(game: Game, record: Record, number: int, seat: Seat) -> DealLoss | None:
    """Returns None unless the player made at least half of the seat's real choices.

    Otherwise a player could leave every hard choice to the clock, and be rated on the rest.
    """
    real = [turn for turn in moments(game, number, seat) if _is_real(turn, seat)]
    by_hand = {(turn.play, turn.made) for turn in own_turns(game, number, seat, record.auto)}
    own = [turn for turn in real if (turn.play, turn.made) in by_hand]
    if not own or 2 * len(own) < len(real):
        return None
    gaps = [
        (turn, gap)
        for turn in own
        if (gap := comparison.behind_instinct(turn.game.view(seat), turn.made))
    ]
    slips = tuple(
        Slip(turn.play, turn.made, round(gap.mean, 1))
        for turn, gap in gaps
        if gap.clear and gap.mean >= _LEAST_SLIP
    )
    contract, loss = game.deals[number].board.contract, sum(gap.mean for _, gap in gaps)
    terms = game.rules.partners, bool(contract.doubles)
    return DealLoss(number, contract.key, len(own), round(loss, 2), *terms, slips)


def _is_real(turn: SeatTurn, seat: Seat) -> bool:
    return len(turn.game.deal.actions(seat)) > 1 and comparison.is_real_choice(turn.game.view(seat))
