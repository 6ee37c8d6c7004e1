"""The `.trix` record: the hands as dealt and the plays in order. See docs/records.md.

The record is the truth. A game is resumed or scored only by replaying one through the rules.
"""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct

from trix_desktop.rules import documents
from trix_desktop.rules.actions import IllegalAction, Play, Refusal
from trix_desktop.rules.cards import NotACard, format_cards, parse_card, parse_cards, split_cards
from trix_desktop.rules.deal import Hands
from trix_desktop.rules.documents import BadInput
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat
from trix_desktop.rules.variants import Rules

FORMAT = 1

PlayIndex = tuple[int, int]
"""A deal, and a play within it, both counted from 0."""


class DealRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    contract: str | None = None
    dealer: Seat
    hands: tuple[str, ...]
    doubled: str = ""
    plays: str = ""
    auto: tuple[int, ...] = ()
    """The indexes of the plays that the clock or a stand-in made."""


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    id: str | int | None = None
    rules: Rules
    deals: tuple[DealRecord, ...]

    @property
    def auto(self) -> frozenset[PlayIndex]:
        return frozenset((n, index) for n, deal in enumerate(self.deals) for index in deal.auto)


class _Version(Struct):
    format: int


def record_of(game: Game, game_id: str | None = None, auto: Collection[PlayIndex] = ()) -> Record:
    deals = tuple(
        DealRecord(
            contract=deal.board.contract.key,
            dealer=deal.board.dealer,
            hands=tuple(map(format_cards, deal.dealt)),
            plays=format_cards(deal.board.plays),
            auto=tuple(sorted(index for n, index in auto if n == number)),
        )
        for number, deal in enumerate(game.deals)
    )
    return Record(format=FORMAT, id=game_id, rules=game.rules, deals=deals)


def read_record(document: object) -> Record:
    """Checks the shape of a loaded document; `replay` checks its play. Raises BadInput."""
    # First, because a newer format may be shaped in any way.
    version = documents.convert(document, _Version).format
    if version > FORMAT:
        raise BadInput(f"format {version} is newer than this Trix reads ({FORMAT}): update Trix")
    if version < 1:
        raise BadInput(f"there is no format {version}")
    return documents.convert(document, Record)


def replay(record: Record) -> Game:
    """Plays a record through the rules. Raises BadInput, counting deals and plays from 1."""
    game = Game(record.rules)
    for number, deal in enumerate(record.deals, start=1):
        try:
            game = _dealt(game, deal)
        except (BadInput, NotACard) as error:
            raise BadInput(f"deal {number}: {error}") from None
        for index, word in enumerate(split_cards(deal.plays), start=1):
            try:
                game = _played(game, word)
            except (BadInput, NotACard) as error:
                raise BadInput(f"deal {number}, play {index}: {error}") from None
    return game


def _dealt(game: Game, deal: DealRecord) -> Game:
    if game.finished:
        raise BadInput(f"this game has only {len(game.deals)} deals")
    if not game.between_deals:
        raise BadInput("the deal before it is not finished")
    if deal.contract is None and deal.plays.strip():
        raise BadInput("it has plays but no contract")
    expected = game.next_contract.key
    if deal.contract is not None and deal.contract.strip().lower() != expected:
        raise BadInput(f"the contract must be {expected!r}, not {deal.contract[:20]!r}")
    if game.next_dealer not in (None, deal.dealer):
        raise BadInput(f"the dealer must be seat {game.next_dealer}, not seat {deal.dealer}")
    if deal.doubled.strip():
        raise BadInput("this game has no doubling")
    return game.with_deal(_hands(deal), deal.dealer)


def _hands(deal: DealRecord) -> Hands:
    if len(deal.hands) != len(SEATS):
        raise BadInput(f"it has {len(deal.hands)} hands, not {len(SEATS)}")
    hands = tuple(map(parse_cards, deal.hands))
    for card, count in Counter(card for hand in hands for card in hand).items():
        if count > 1:
            raise BadInput(f"{card} is dealt twice")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise BadInput(f"seat {seat} is dealt {len(hand)} cards, not {HAND_SIZE}")
    return hands


def _played(game: Game, word: str) -> Game:
    card, trick = parse_card(word), game.deal.board.trick
    try:
        return game.act(trick.turn, Play(card))
    except IllegalAction as error:
        led = trick.suit.name.lower() if trick.suit else ""
        rule = {
            Refusal.DEAL_OVER: "the deal is already over",
            Refusal.NOT_IN_HAND: f"it is seat {trick.turn}'s turn, and it does not hold that card",
            Refusal.FOLLOW_SUIT: f"seat {trick.turn} must follow {led}",
            Refusal.HEART_LEAD: f"seat {trick.turn} may not lead hearts while holding another suit",
        }[error.refusal]
        raise BadInput(f"{card} is illegal: {rule}") from None
