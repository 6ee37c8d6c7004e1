"""Redeal: once the contract is named, a seat may show a hopeless hand and have new cards dealt.

At most one seat can qualify, since only one can hold K♥, or three of the twos.
"""

from trix_desktop.rules.actions import Redeal
from trix_desktop.rules.cards import KING_OF_HEARTS, Card, Cards, Suit
from trix_desktop.rules.contracts import Contract, FirstOut

_BARE_KINGS = ({KING_OF_HEARTS}, {KING_OF_HEARTS, Card("AH")})


def grounds(contract: Contract, hand: Cards) -> Cards:
    """Returns the cards for which this hand may be shown, or none if it may not."""
    if not contract.redeal:
        return ()
    if not isinstance(contract, FirstOut):
        hearts = tuple(card for card in hand if card.suit is Suit.HEARTS)
        return hearts if set(hearts) in _BARE_KINGS else ()
    twos = tuple(card for card in hand if card.rank == 2)
    other_suits = set(Suit) - {card.suit for card in twos}
    threes = tuple(card for card in hand if card.rank == 3 and card.suit in other_suits)
    return (*twos, *threes) if len(threes) == len(other_suits) <= 1 else ()


def answers(contract: Contract, hand: Cards) -> tuple[Redeal, ...]:
    """Returns the possible answers, of which the first keeps the hand."""
    return (Redeal(False), Redeal(True)) if grounds(contract, hand) else (Redeal(False),)
