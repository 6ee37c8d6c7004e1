"""What a task asks of the learner, and what is wrong with a legal action that misses it.

An aim reads only the learner's view, so each slip is something that the learner could have seen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from trix_desktop.rules.actions import Action, Double, Name, Play
from trix_desktop.rules.cards import DECK, JACK, Card, Cards
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.view import View

GUARDS = 4
"""The lower cards of its suit that make a card worth doubling."""


class SlipKind(Enum):
    TAKES = auto()
    """`card` beats `other`, and takes a trick that costs."""
    DUCKS_LOW = auto()
    """A higher card than `card` would also stay under `other`."""
    LOSES = auto()
    """`card` does not beat `other`."""
    WASTES = auto()
    """A lower card than `card` would also beat `other`."""
    KEEPS_HIGH = auto()
    """The learner takes the trick with any card, and keeps the higher `other`."""
    KEEPS_PENALTY = auto()
    """`other` costs more than `card`, and cannot take this trick."""
    SHEDS_LOW = auto()
    """`other` costs the same as `card`, and is higher."""
    NOT_ALONE = auto()
    """`card` is not the last of its suit in the hand."""
    CAN_BE_BEATEN = auto()
    """Another seat holds `other`, which is above `card`."""
    CAN_BE_DUCKED = auto()
    """Another seat holds `other`, which is below `card`."""
    FREES_OTHERS = auto()
    """The learner holds nothing beyond `card` in its row."""
    UNGUARDED = auto()
    """`card` is doubled with too few guards."""
    UNDOUBLED = auto()
    """`card` has its guards, and is not doubled."""
    OTHER_CONTRACT = auto()
    CATCHES = auto()
    """A rival who has yet to play has doubled `other`, and can drop it under `card`."""
    BURDENS_PARTNER = auto()
    """`card` costs, and the partner takes this trick."""
    WASTES_A_CHANCE = auto()
    """The side pays the same for this trick with `card` as with the higher `other`."""
    FREES_MORE = auto()
    """`card` lets out more of the other seats' cards than `other` does."""
    FREES_A_RIVAL = auto()
    """The row of `card` ends in `other`, which a rival shows."""


@dataclass(frozen=True)
class Slip:
    fault: SlipKind
    card: Card | None = None
    other: Card | None = None


Aim = Callable[[View, Action], Slip | None]


def _of_a_card(judge: Callable[[View, Card], Slip | None]) -> Aim:
    def aim(view: View, action: Action) -> Slip | None:
        assert isinstance(action, Play)
        return judge(view, action.card)

    return aim


def anything(view: View, action: Action) -> None:
    """Accepts any legal action, for a task in which the rules are all that there is to learn."""


@_of_a_card
def duck(view: View, card: Card) -> Slip | None:
    return Slip(SlipKind.TAKES, card, view.deal.trick.winning_card) if _wins(view, card) else None


@_of_a_card
def duck_high(view: View, card: Card) -> Slip | None:
    if _wins(view, card) or card is max(c for c in _legal(view) if not _wins(view, c)):
        return duck(view, Play(card))
    return Slip(SlipKind.DUCKS_LOW, card, view.deal.trick.winning_card)


@_of_a_card
def take_low(view: View, card: Card) -> Slip | None:
    if card is min(c for c in _legal(view) if _wins(view, c)):
        return None
    fault = SlipKind.WASTES if _wins(view, card) else SlipKind.LOSES
    return Slip(fault, card, view.deal.trick.winning_card)


@_of_a_card
def take_high(view: View, card: Card) -> Slip | None:
    highest = max(_legal(view))
    return None if card is highest else Slip(SlipKind.KEEPS_HIGH, card, highest)


@_of_a_card
def shed(view: View, card: Card) -> Slip | None:
    """Returns the costliest card that can be played to another's trick; of equals, the highest."""
    worst = max(_legal(view), key=lambda each: (-cost(view, each), each.rank))
    if card is worst:
        return None
    same = cost(view, card) == cost(view, worst)
    return Slip(SlipKind.SHEDS_LOW if same else SlipKind.KEEPS_PENALTY, card, worst)


@_of_a_card
def empty_a_suit(view: View, card: Card) -> Slip | None:
    return None if _of_its_suit(card, view.hand) == (card,) else Slip(SlipKind.NOT_ALONE, card)


@_of_a_card
def lead_a_winner(view: View, card: Card) -> Slip | None:
    highest = max(_of_its_suit(card, _unseen(view)), default=card)
    return Slip(SlipKind.CAN_BE_BEATEN, card, highest) if highest > card else None


@_of_a_card
def lead_a_loser(view: View, card: Card) -> Slip | None:
    lowest = min(_of_its_suit(card, _unseen(view)), default=card)
    return Slip(SlipKind.CAN_BE_DUCKED, card, lowest) if lowest < card else None


@_of_a_card
def free_your_own(view: View, card: Card) -> Slip | None:
    outward = card.rank - JACK
    mine = (each for each in _of_its_suit(card, view.hand) if each is not card)
    waiting = any((each.rank - card.rank) * outward >= 0 for each in mine)
    return None if waiting else Slip(SlipKind.FREES_OTHERS, card)


@_of_a_card
def dodge_the_double(view: View, card: Card) -> Slip | None:
    [doubled] = (shown.card for shown in view.deal.doubled if shown.seat != view.seat)
    return Slip(SlipKind.CATCHES, card, doubled) if card.rank > doubled.rank else None


@_of_a_card
def spare_your_partner(view: View, card: Card) -> Slip | None:
    """Asks for the highest card that adds nothing to the partner's trick."""
    if cost(view, card):
        return Slip(SlipKind.BURDENS_PARTNER, card)
    highest = max((c for c in _legal(view) if not cost(view, c)), key=lambda each: each.rank)
    return None if card is highest else Slip(SlipKind.WASTES_A_CHANCE, card, highest)


@_of_a_card
def free_fewest(view: View, card: Card) -> Slip | None:
    def let_out(laid: Card) -> int:
        return sum(1 for _ in takewhile(lambda each: each not in view.hand, _beyond(laid)))

    best = min(_legal(view), key=let_out)
    return None if card is best else Slip(SlipKind.FREES_MORE, card, best)


@_of_a_card
def free_your_partner(view: View, card: Card) -> Slip | None:
    assert view.seat is not None
    two = _beyond(card)[-1]
    ours = any(two in view.deal.face_up[seat] for seat in view.rules.sides.of(view.seat))
    return None if ours else Slip(SlipKind.FREES_A_RIVAL, card, two)


def double_the_guarded(view: View, action: Action) -> Slip | None:
    assert isinstance(action, Double)
    guarded = {
        card
        for card in view.doublable
        if sum(each < card for each in _of_its_suit(card, view.hand)) >= GUARDS
    }
    if rash := set(action.cards) - guarded:
        return Slip(SlipKind.UNGUARDED, min(rash))
    return Slip(SlipKind.UNDOUBLED, min(shy)) if (shy := guarded - set(action.cards)) else None


def name(contract: str) -> Aim:
    return lambda _, action: None if action == Name(contract) else Slip(SlipKind.OTHER_CONTRACT)


def cost(view: View, card: Card) -> int:
    """Returns what `card` costs whoever takes it in this deal, undoubled."""
    contract = view.rules.contract(view.deal.contract or "")
    return contract.penalties.get(card, 0) if isinstance(contract, Avoid) else 0


def _legal(view: View) -> Cards:
    return tuple(action.card for action in view.actions if isinstance(action, Play))


def _wins(view: View, card: Card) -> bool:
    return view.deal.trick.with_card(card).winning_card is card


def _of_its_suit(card: Card, cards: Cards) -> Cards:
    return tuple(each for each in cards if each.suit is card.suit)


def _beyond(card: Card) -> Cards:
    """Returns the cards that wait behind this one in an open row, nearest first."""
    suit = _of_its_suit(card, DECK)
    at = suit.index(card)
    return suit[at + 1 :] if card.rank > JACK else suit[:at][::-1]


def _unseen(view: View) -> Cards:
    moves = view.deal.moves
    return tuple(card for card in DECK if card not in view.hand and Play(card) not in moves)
