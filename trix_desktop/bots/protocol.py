"""The bot protocol: a position is one line of JSON, and its answer is a card. See docs/bots.md.

A position holds only what its seat may know, and is read into the same View that a table gives.
"""

from collections import Counter
from itertools import combinations

import msgspec
from msgspec import Struct

from trix_desktop.bots.counting import Count
from trix_desktop.rules import documents
from trix_desktop.rules.actions import Action, Play, Refusal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Cards, NotACard, Suit, format_cards, parse_card, parse_cards
from trix_desktop.rules.documents import BadInput
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import NO_POINTS, View, build_view


class Position(Struct, frozen=True, kw_only=True):
    rules: Rules
    contract: str
    dealer: Seat
    seat: Seat
    hand: str
    plays: str = ""
    points: BySeat | None = None
    """The signed totals before this deal."""


def write_position(view: View) -> bytes:
    """The line, without its ending, that asks the seat on turn for its card."""
    deal = view.deal
    position = Position(
        rules=view.rules,
        contract=deal.contract,
        dealer=deal.dealer,
        seat=deal.trick.turn,
        hand=format_cards(view.hand),
        plays=format_cards(card for trick in (*deal.tricks, deal.trick) for card in trick.cards),
        points=view.standing.points,
    )
    return msgspec.json.encode(position)


def read_position(line: bytes) -> View:
    """Raises BadInput, unless some deal could have led to this seat's turn in this way."""
    position = documents.convert(documents.load(line), Position)
    points = NO_POINTS if position.points is None else position.points
    if len(points) != len(SEATS):
        raise BadInput(f"`points` has {len(points)} totals, not {len(SEATS)}")
    hand, plays = _cards(position)
    number = _deal_number(position)
    boards = [Board.start(position.rules.schedule.contract(number), position.dealer)]
    for card in plays:
        boards.append(boards[-1].with_card(card))
    _check_turn(boards[-1], position.seat, hand)
    _check_plays(boards, position.seat, hand)
    view = build_view(position.rules, number, boards[-1], position.seat, hand, points)
    _check_voids(Count.of(view))
    return view


def write_answer(action: Action) -> str:
    return str(action.card)


def read_answer(line: str) -> Action:
    """Raises NotACard."""
    return Play(parse_card(line.strip()))


def _cards(position: Position) -> tuple[Cards, Cards]:
    try:
        hand, plays = parse_cards(position.hand), parse_cards(position.plays)
    except NotACard as error:
        raise BadInput(str(error)) from None
    for card, count in Counter(hand + plays).items():
        if count > 1:
            raise BadInput(f"{card} appears twice among the hand and the plays")
    return tuple(sorted(hand)), plays


def _deal_number(position: Position) -> int:
    keys = [contract.key for contract in position.rules.schedule.contracts]
    key = position.contract.strip().lower()
    if key not in keys:
        raise BadInput(f"this game has no contract {key[:20]!r} (it has: {', '.join(keys)})")
    return keys.index(key)


def _check_turn(board: Board, seat: Seat, hand: Cards) -> None:
    if board.finished:
        raise BadInput("the deal is already over")
    if board.turn != seat:
        raise BadInput(f"it is seat {board.turn}'s turn, not seat {seat}'s")
    if len(hand) != board.hand_sizes[seat]:
        raise BadInput(f"seat {seat} must hold {board.hand_sizes[seat]} cards, not {len(hand)}")


def _check_plays(boards: list[Board], seat: Seat, hand: Cards) -> None:
    """Goes back through the deal: whatever a seat plays later, it held at the time."""
    held = {other: hand if other == seat else () for other in SEATS}
    for index, card in reversed(list(enumerate(boards[-1].plays))):
        trick = boards[index].trick
        held[trick.turn] += (card,)
        if refusal := boards[index].refusals(held[trick.turn]).get(card):
            rule = (
                "may not lead hearts while holding another suit"
                if refusal is Refusal.HEART_LEAD
                else f"must follow {trick.cards[0].suit.name.lower()}"
            )
            raise BadInput(f"play {index + 1}: {card} is illegal: seat {trick.turn} {rule}")


def _check_voids(count: Count) -> None:
    """The unseen cards can be dealt out only if every group of suits has room (Hall's theorem)."""
    for suits in (group for size in (1, 2, 3, 4) for group in combinations(Suit, size)):
        room = sum(
            size
            for seat, size in count.hand_sizes.items()
            if any((seat, suit) not in count.voids for suit in suits)
        )
        if sum(len(count.unseen[suit]) for suit in suits) > room:
            names = " and ".join(suit.name.lower() for suit in suits)
            raise BadInput(f"no deal fits these plays: nobody is left to hold all the {names}")
