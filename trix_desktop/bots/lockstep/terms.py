"""A deal's terms: its contract and the house rules that bear on it, as the bits of one number."""

from enum import IntFlag, auto

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NOTHING, SUIT, Array
from trix_desktop.rules.cards import KING_OF_HEARTS
from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN, THE_KING, Avoid, Contract
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.variants import Rules


class Term(IntFlag):
    """A new one goes last, so that the bits which the networks know stay where they are."""

    KING = auto()
    QUEENS = auto()
    DIAMONDS = auto()
    EACH_TRICK = auto()
    HEART_LEAD_BAN = auto()
    FORCED_DISCARD = auto()
    DOUBLING = auto()
    NOBODY_GAINS = auto()
    PLAIN = auto()
    PARTNERS = auto()
    SHOW_TWOS = auto()
    BAN_UNTIL_KING = auto()


KNOWN_TO_THE_NETWORKS = 11
"""How many of the bits, from the first, the shipped weights were trained on and are shown."""


def terms_of(rules: Rules, contract: Contract) -> int:
    holds = {Term.PARTNERS: rules.partners}
    if isinstance(contract, Avoid):
        doubling = bool(contract.doubles)
        holds |= {
            Term.KING: THE_KING in contract.charges,
            Term.QUEENS: EACH_QUEEN in contract.charges,
            Term.DIAMONDS: EACH_DIAMOND in contract.charges,
            Term.EACH_TRICK: bool(contract.per_trick),
            Term.HEART_LEAD_BAN: contract.heart_lead_ban,
            Term.BAN_UNTIL_KING: contract.ban_until_king,
            Term.FORCED_DISCARD: contract.forced_discard,
            Term.DOUBLING: doubling,
            Term.NOBODY_GAINS: doubling and rules.own_double is OwnDouble.NOBODY_GAINS,
            Term.PLAIN: doubling and rules.own_double is OwnDouble.PLAIN,
        }
    else:
        holds[Term.SHOW_TWOS] = rules.partners and rules.show_twos
    return sum(term.value for term, held in holds.items() if held)


_EVERY_TERMS = np.arange(2 ** len(Term))


def _under(term: Term, cards: np.uint64) -> Array:
    """Returns a table by terms, with `cards` where they include `term` and otherwise none."""
    return np.where(_EVERY_TERMS & term.value, cards, NOTHING)


KING, QUEENS = bits.set_of(THE_KING.cards), bits.set_of(EACH_QUEEN.cards)
HEARTS = SUIT[bits.NUMBERS[KING_OF_HEARTS]]

HONOURS = _under(Term.KING, KING) | _under(Term.QUEENS, QUEENS)
"""By terms, the cards that cost more than the rest of their suit."""
DIAMONDS = _under(Term.DIAMONDS, bits.set_of(EACH_DIAMOND.cards))
BANNED = _under(Term.HEART_LEAD_BAN, HEARTS)
_BANNED_UNTIL_KING = _under(Term.BAN_UNTIL_KING, HEARTS)
THROWN_FIRST = _under(Term.FORCED_DISCARD, KING)


def banned_leads(terms: Array, gone: Array) -> Array:
    """Returns the cards that only a hand with no others may lead, once `gone` have been played."""
    banned: Array = BANNED[terms] | np.where(gone & KING, NOTHING, _BANNED_UNTIL_KING[terms])
    return banned
