"""Whether the rest of a deal is certain for one seat, judged from the board and its hand alone.

It is certain when the seat has no choice left that matters, however the unseen cards lie. The seat
then loses nothing if `sure_move` plays for it.
"""

from collections.abc import Iterable
from functools import lru_cache

from trix_desktop.rules.actions import Action, Play
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import DECK, JACK, Card, Cards, Suit
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.layout import Layout
from trix_desktop.rules.seats import Seat, round_from
from trix_desktop.rules.trick_play import TrickPlay
from trix_desktop.rules.tricks import Trick


def is_certain(board: Board, seat: Seat, hand: Cards) -> bool:
    if board.step is not Step.PLAYING:
        return False
    if board.decided:
        return True
    unseen = frozenset(DECK).difference(board.plays, hand)
    if isinstance(play := board.play, Layout):
        return _place_is_certain(board, play, seat, hand, unseen)
    assert play is not None
    return _takes_the_rest(play, seat, hand, unseen) or _takes_no_more(play, seat, hand, unseen)


def sure_move(actions: tuple[Action, ...]) -> Action:
    """Returns the highest card. Only in Trex, which is won from the top, does the order matter."""
    return max(actions, key=lambda each: each.card.rank if isinstance(each, Play) else 0)


def _takes_the_rest(play: TrickPlay, seat: Seat, hand: Cards, unseen: frozenset[Card]) -> bool:
    must_win = isinstance(play.contract, Avoid)

    def runs(suit: Suit, rest: Cards) -> bool:
        mine, theirs = _ranks(rest, suit), _ranks(unseen, suit)
        masters = sum(rank > max(theirs, default=0) for rank in mine)
        # A seat that wants tricks first draws the others' cards with its own high ones.
        return masters == len(mine) or (not must_win and masters >= len(theirs))

    def holds(trick: Trick) -> bool:
        best = trick.winning_card
        assert best is not None
        return trick.winner == seat and (
            trick.full or best.rank > max(_ranks(unseen, best.suit), default=0)
        )

    if not play.trick.cards:
        return play.turn == seat and all(runs(suit, hand) for suit in Suit)
    if _has_played(play.trick, seat):
        return holds(play.trick) and all(runs(suit, hand) for suit in Suit)
    following = sorted(card for card in hand if card.suit is play.trick.suit)
    choices = following if must_win else following[-1:]
    return (
        play.turn == seat
        and bool(choices)
        and all(
            holds(play.trick.with_card(card))
            and all(runs(suit, _without(hand, card)) for suit in Suit)
            for card in choices
        )
    )


def _takes_no_more(play: TrickPlay, seat: Seat, hand: Cards, unseen: frozenset[Card]) -> bool:
    """A seat that holds a penalty card still has a choice: on whom to throw it."""
    trick, contract = play.trick, play.contract
    if isinstance(contract, Avoid) and any(card in contract.penalties for card in hand):
        return False
    best = trick.winning_card
    if (trick.winner if best else trick.leader) == seat:
        return False
    following = _ranks(hand, best.suit) if best and not _has_played(trick, seat) else []
    if best and following and max(following) > best.rank:
        return False
    # The only card of the suit that was led goes now, and meets no later trick.
    kept = [card for card in hand if not (len(following) == 1 and card.suit is trick.suit)]
    return all(card.rank < rank for card in kept for rank in _ranks(unseen, card.suit))


def _place_is_certain(
    board: Board, layout: Layout, seat: Seat, hand: Cards, unseen: frozenset[Card]
) -> bool:
    if seat in layout.out:
        return True
    left = [each for each in round_from(layout.turn) if each not in layout.out]
    if len(left) == 2:  # The unseen cards are the other seat's hand.
        hands = tuple(frozenset(hand) if each == seat else unseen for each in left)
        return len(_first_out(hands[0], hands[1])) == 1
    # Otherwise it must need nobody's card, be out before anyone can, and have no partner to help.
    sizes, order = layout.hand_sizes, left.index
    ahead = all((len(hand), order(seat)) <= (sizes[each], order(each)) for each in left)
    alone = sum(board.rules.sides.together(seat, each) for each in left) == 1
    return ahead and alone and all(_fits(card, unseen) for card in hand)


@lru_cache(maxsize=4096)
def _first_out(mover: frozenset[Card], other: frozenset[Card]) -> frozenset[bool]:
    """Returns whether the seat on turn goes out first, over every way that the two can play."""
    fitting = [card for card in mover if _fits(card, (mover | other) - {card})]
    outcomes: set[bool] = set()
    for rest in [mover - {card} for card in fitting] or [mover]:
        outcomes |= {not each for each in _first_out(other, rest)} if rest else {True}
        if len(outcomes) > 1:
            break
    return frozenset(outcomes)


def _fits(card: Card, missing: frozenset[Card]) -> bool:
    """Returns whether none of the `missing` cards must be laid before this one."""
    low, high = sorted((card.rank, JACK))
    return not any(low <= rank <= high for rank in _ranks(missing, card.suit))


def _has_played(trick: Trick, seat: Seat) -> bool:
    return any(each == seat for each, _ in trick.plays())


def _ranks(cards: Iterable[Card], suit: Suit) -> list[int]:
    return [card.rank for card in cards if card.suit is suit]


def _without(hand: Cards, card: Card) -> Cards:
    return tuple(each for each in hand if each is not card)
