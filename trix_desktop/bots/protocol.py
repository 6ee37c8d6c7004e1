"""The bot protocol, in which a position and its answer are a line each. See docs/reference/bots.md.

A position holds only what its seat may know, and is read into the same View that a table gives.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal

import msgspec
from msgspec import Struct

from trix_desktop.bots.counting import Count
from trix_desktop.errors import BadInput
from trix_desktop.rules import documents
from trix_desktop.rules.actions import Action, Double, Move, Name, Pass, Play, Redeal
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import (
    DECK,
    Cards,
    NotACard,
    Suit,
    format_cards,
    parse_cards,
    split_cards,
)
from trix_desktop.rules.doubling import Shown, doublable
from trix_desktop.rules.notation import PASS, broken_rule, format_moves, parse_move
from trix_desktop.rules.schedules import without
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import NO_POINTS, View, build_view

_REDEAL = "redeal"
_SEALED_STEPS: Mapping[Step, Literal["redeal", "doubling"]] = {
    Step.REDEAL: "redeal",
    Step.DOUBLING: "doubling",
}


class Position(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rules: Rules
    contract: str | None = None
    """None asks the owner to name one."""
    step: Literal["redeal", "doubling"] | None = None
    kingdom: int = 0
    used: tuple[str, ...] = ()
    """The contracts of this kingdom's earlier deals."""
    dealer: Seat
    seat: Seat
    hand: str
    doubled: tuple[str, ...] = ()
    twos: tuple[str, ...] = ()
    """Both by seat: the cards that it has shown, played since or not."""
    plays: str | None = None
    points: BySeat | None = None
    """The signed totals before this deal."""


def write_position(view: View) -> bytes:
    """Returns the line, without its ending, that asks the view's seat for its action."""
    deal, kingdom = view.deal, view.kingdom
    assert view.seat is not None
    used = Counter(kingdom.used) - Counter([deal.contract or ""]) if kingdom else Counter()
    position = Position(
        rules=view.rules,
        contract=deal.contract,
        step=_SEALED_STEPS.get(deal.step),
        kingdom=kingdom.number if kingdom else 0,
        used=tuple(used.elements()),
        dealer=deal.dealer,
        seat=view.seat,
        hand=format_cards(view.hand),
        doubled=_by_seat(deal.doubled),
        twos=_by_seat(deal.layout.twos if deal.layout else ()),
        plays=format_moves(deal.moves),
        points=view.standing.points,
    )
    return msgspec.json.encode(position)


def read_position(line: bytes) -> View:
    """Raises BadInput, unless some deal could have led to this seat's turn in this way."""
    position = documents.convert(documents.load(line), Position)
    points = NO_POINTS if position.points is None else position.points
    if len(points) != len(SEATS):
        raise BadInput(f"`points` has {len(points)} totals, not {len(SEATS)}")
    try:
        hand, moves = _cards(position)
        doubled, twos = _shown("doubled", position.doubled), _shown("twos", position.twos)
    except NotACard as error:
        raise BadInput(str(error)) from None
    number, board = _named(position)
    boards = _played(_doubled(board, position, doubled), moves, twos)
    _check_turn(boards[-1], position.seat, hand)
    _check_plays(boards, position.seat, hand)
    view = build_view(number, boards[-1], position.seat, hand, points)
    if view.deal.layout:
        _check_passes(boards, view)
    else:
        _check_voids(Count.of(view))
    return view


def write_answer(action: Action) -> str:
    match action:
        case Name(contract):
            return contract
        case Redeal(show):
            return _REDEAL if show else PASS
        case Double(cards):
            return format_cards(cards) or PASS
        case _:
            return format_moves([action])


def read_answer(line: str, step: Step) -> Action:
    """Raises NotACard."""
    words = line.strip()
    if step is Step.NAMING:
        return Name(words.lower())
    if step is Step.REDEAL and words.lower() in (_REDEAL, PASS):
        return Redeal(words != PASS)
    if step is Step.DOUBLING:
        return Double(() if words == PASS else tuple(sorted(parse_cards(words))))
    return parse_move(words)


def _by_seat(shown: Sequence[Shown]) -> tuple[str, ...]:
    lists = (format_cards(each.card for each in shown if each.seat == seat) for seat in SEATS)
    return tuple(lists) if shown else ()


def _shown(key: str, lists: Sequence[str]) -> tuple[Shown, ...]:
    if len(lists) not in (0, len(SEATS)):
        raise BadInput(f"`{key}` has {len(lists)} lists, not {len(SEATS)}")
    shown = tuple(Shown(c, seat) for seat, cards in enumerate(lists) for c in parse_cards(cards))
    if len({each.card for each in shown}) < len(shown):
        raise BadInput(f"`{key}` has a card twice")
    return shown


def _cards(position: Position) -> tuple[Cards, tuple[Move, ...]]:
    hand = parse_cards(position.hand)
    moves = tuple(map(parse_move, split_cards(position.plays or "")))
    played = (move.card for move in moves if isinstance(move, Play))
    for card, count in Counter((*hand, *played)).items():
        if count > 1:
            raise BadInput(f"{card} appears twice among the hand and the plays")
    return tuple(sorted(hand)), moves


def _named(position: Position) -> tuple[int, Board]:
    """Returns the deal's number, and its board before any doubling."""
    rules, schedule = position.rules, position.rules.schedule
    keys = [contract.key for contract in schedule.contracts]
    used = [key.strip().lower() for key in position.used]
    named = [] if position.contract is None else [position.contract.strip().lower()]
    for key, count in Counter(used + named).items():
        if key not in keys:
            has = ", ".join(dict.fromkeys(keys))
            raise BadInput(f"this game has no contract {key[:20]!r} (it has: {has})")
        if count > keys.count(key):
            raise BadInput(f"{key!r} is already used in this kingdom")
    if not schedule.kingdoms:
        if not named:
            raise BadInput("missing required field `contract`")
        return keys.index(named[0]), Board.start(rules, position.dealer, (rules.contract(*named),))
    if not 0 <= position.kingdom < schedule.kingdoms or len(used) == len(keys):
        raise BadInput("this game has no such deal: see `kingdom` and `used`")
    on_offer = without(schedule.contracts, [rules.contract(key) for key in used])
    board = Board(rules, position.dealer, on_offer)
    return position.kingdom * len(keys) + len(used), board.named(*named) if named else board


def _doubled(board: Board, position: Position, doubled: Sequence[Shown]) -> Board:
    """Returns the board with every answer on doubling that comes before this seat's action."""
    if position.step != _REDEAL:
        board = board.with_redeal()
    elif not board.redeal_open:
        raise BadInput("this contract has no redeal")
    if position.step and not board.asked:
        raise BadInput("this contract has no doubling")
    while board.asked and not (position.step and position.seat in board.to_act):
        board = board.with_doubles(each for each in doubled if each.seat in board.to_act)
    for each in doubled:
        if each not in board.doubled or not doublable(board.contract, (each.card,)):
            raise BadInput(f"seat {each.seat} cannot have shown {each.card} as doubled")
    return board


def _played(board: Board, moves: Sequence[Move], twos: Sequence[Shown]) -> list[Board]:
    """Returns the board before each move, and after the last."""
    boards = [board]
    for number, move in enumerate(moves, start=1):
        if board.finished:
            raise BadInput("the deal is already over")
        if board.step is not Step.PLAYING:
            raise BadInput(f"there can be no plays during {board.step}")
        if refusal := board.objection_to_any(move):
            raise BadInput(f"play {number}: {broken_rule(board, move, refusal)}")
        board = board.after(move)
        board = board.with_twos(twos) if board.twos_due else board
        boards.append(board)
    if len(board.twos) != len(twos) or any(each.card.rank != 2 for each in twos):
        raise BadInput("these `twos` cannot have been shown")
    return boards


def _check_turn(board: Board, seat: Seat, hand: Cards) -> None:
    if board.finished:
        raise BadInput("the deal is already over")
    if seat not in board.to_act:
        raise BadInput(f"it is seat {board.turn}'s turn, not seat {seat}'s")
    if len(hand) != board.hand_sizes[seat]:
        raise BadInput(f"seat {seat} must hold {board.hand_sizes[seat]} cards, not {len(hand)}")


def _check_plays(boards: Sequence[Board], seat: Seat, hand: Cards) -> None:
    """Goes back through the deal: whatever a seat plays later, it held at the time."""
    last = boards[-1]
    held = {other: hand if other == seat else last.face_up[other] for other in SEATS}
    for index, move in reversed(list(enumerate(last.moves))):
        board, (mover,) = boards[index], boards[index].to_act
        if isinstance(move, Play):
            held[mover] += (move.card,)
        if refusal := board.objection(move, held[mover]):
            raise BadInput(f"play {index + 1}: {broken_rule(board, move, refusal)}")
    for each in (*last.doubled, *last.twos):
        if [other for other in SEATS if each.card in held[other]] != [each.seat]:
            raise BadInput(f"seat {each.seat} has shown {each.card}, but was not dealt it")


def _check_passes(boards: Sequence[Board], view: View) -> None:
    """Refuses passes that leave no way to deal the unseen cards, as for voids below."""
    last, others = boards[-1], [seat for seat in SEATS if seat != view.seat]
    seen = {*view.hand, *(move.card for move in last.moves if isinstance(move, Play))}
    shown = {each.card: {each.seat} for each in last.twos}
    holders = {card: shown.get(card, set(others)) for card in DECK if card not in seen}
    for board, move in zip(boards, last.moves, strict=False):
        for card in holders if isinstance(move, Pass) else ():
            if board.objection(move, (card,)):
                holders[card] -= set(board.to_act)
    for seats in (group for size in (0, 1, 2) for group in combinations(others, size)):
        theirs = [card for card in holders if holders[card].issubset(seats)]
        if len(theirs) > sum(last.hand_sizes[seat] for seat in seats):
            raise BadInput(
                f"no deal fits these passes: nobody is left to hold {format_cards(theirs)}"
            )


def _check_voids(count: Count) -> None:
    """Refuses voids that leave no way to deal the unseen cards.

    By Hall's theorem, every group of suits must have room.
    """
    for suits in (group for size in (1, 2, 3, 4) for group in combinations(Suit, size)):
        room = sum(
            size
            for seat, size in count.hand_sizes.items()
            if any((seat, suit) not in count.voids for suit in suits)
        )
        if sum(len(count.unseen[suit]) for suit in suits) > room:
            names = " and ".join(suit.name.lower() for suit in suits)
            raise BadInput(f"no deal fits these plays: nobody is left to hold all the {names}")
