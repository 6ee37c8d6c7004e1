"""What the networks see of a deal with tricks.

Cards that are gone are squeezed out of each suit, so a 9 with nothing left under it looks like a 2.
Seats are counted from the one to move. Changing any field makes the shipped weights meaningless.
"""

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NO_CARD, ONLY, OVER, SUIT, UNDER, Array, holdings
from trix_desktop.bots.lockstep.deals import ROUND
from trix_desktop.bots.lockstep.net_inputs import Cards, Field, NetInputs, bar, pack, tally
from trix_desktop.bots.lockstep.terms import (
    BANNED,
    DIAMONDS,
    HONOURS,
    KING,
    KNOWN_TO_THE_NETWORKS,
    QUEENS,
)
from trix_desktop.bots.lockstep.tricks import TrexDeals, TrickDeals, face_value

_QUEEN, _KING = 10, 11
"""Their bits in a holding."""
_MEAN_FACE = 8


def own(deals: TrickDeals) -> NetInputs:
    """Returns what the seat to move knows. It reads no other hand."""
    hand, unseen = deals.hand(), deals.unseen()
    mine, theirs = holdings(hand), holdings(unseen)
    barred = holdings(deals.from_mover(deals.barred)[1:])
    doubted = holdings(deals.from_mover(deals.doubted)[1:]) | barred
    suits = [
        (13, bits.from_bottom(mine, mine | theirs)),
        (8, bits.from_top(mine, mine | theirs)),
        (8, tally(mine)),
        (12, tally(theirs)),
        (1, theirs & ~barred == 0),
        (1, theirs & ~doubted == 0),
        (3, bits.from_bottom(doubted, theirs)),
        (2, bits.from_top(doubted, theirs)),
        (2, holdings(deals.from_mover(deals.habits)[1:])),
        *_suit_stakes(deals, np.stack([mine, theirs])),
    ]
    if not isinstance(deals, TrexDeals):
        suits.append((2, (doubted & theirs & holdings(HONOURS[deals.terms])) >> _QUEEN))
    under, over = UNDER[deals.best], OVER[deals.best]
    table = [
        (4, tally(hand & under)),
        (4, tally(hand & over)),
        (8, tally(unseen & under)),
        (8, tally(unseen & over)),
        *_table(deals),
    ]
    return NetInputs(pack(2, suits), pack(1, table))


def whole(deals: TrickDeals) -> NetInputs:
    """Returns the inputs for the critic, which sees all four hands."""
    hands = deals.from_mover(deals.hands)
    held, live = holdings(hands), holdings(bits.ALL & ~deals.gone)
    suits = [
        (12, bits.from_bottom(held, live)),
        (4, bits.from_top(held, live)),
        (7, tally(held)),
        *_suit_stakes(deals, held),
    ]
    table = [
        (3, tally(hands & UNDER[deals.best])),
        (3, tally(hands & OVER[deals.best])),
        *_table(deals),
    ]
    return NetInputs(pack(2, suits), pack(1, table))


def choices(deals: TrickDeals, sets: Array) -> Cards:
    """Cards that the seat to move may play."""
    rows, cards = bits.members(sets)
    hand, unseen, best = deals.hand()[rows], deals.unseen()[rows], deals.best[rows]
    card, under, over = ONLY[cards], UNDER[cards], OVER[cards]
    fence = bits.lowest((unseen | ONLY[best]) & over)
    fields = [
        (10, tally(unseen & under)),
        (10, tally(unseen & over)),
        (4, tally(hand & under)),
        (4, tally(hand & over)),
        (3, tally(hand & over & ~OVER[fence])),
        (1, card & UNDER[best] != 0),
        (1, card & OVER[best] != 0),
        (1, (best != NO_CARD) & (card & SUIT[best] == 0)),
    ]
    if isinstance(deals, TrexDeals):
        fields.append((12, bar(cards % bits.SUIT_BITS)))
    else:
        honours = HONOURS[deals.terms[rows]]
        doubled = np.bitwise_or.reduce(deals.shown, axis=1)[rows]
        near = np.stack([card, under & unseen, under & hand, over & unseen]) & honours
        fields += [(1, near & each != 0) for each in (KING, QUEENS, doubled)]
    return Cards(rows, cards, pack(1, fields))


def hidden(deals: TrickDeals) -> Cards:
    """Returns the cards that the seat to move cannot see, with the clues to who holds each."""
    unseen = deals.unseen()
    rows, cards = bits.members(unseen)
    others = (deals.turn[rows] + ROUND[1:, None]) & 3
    honour = ONLY[cards] & HONOURS[deals.terms[rows]]
    fields = [
        (16, deals.clues[rows, others, cards]),
        (1, deals.barred[rows, others] & ONLY[cards] != 0),
        (8, tally(unseen[rows] & UNDER[cards])),
        (8, tally(unseen[rows] & OVER[cards])),
        (1, honour & KING != 0),
        (1, honour & QUEENS != 0),
    ]
    return Cards(rows, cards, pack(1, fields))


def _suit_stakes(deals: TrickDeals, held: Array) -> list[Field]:
    """Returns what each suit is worth, and which of some holdings has its dear cards."""
    led = (1, holdings(SUIT[deals.best]))
    if isinstance(deals, TrexDeals):
        return [led, (13, held[0])]
    honours = holdings(HONOURS[deals.terms] & (~deals.gone | deals.trick))
    return [
        led,
        (1, holdings(DIAMONDS[deals.terms])),
        (1, holdings(BANNED[deals.terms])),
        (2, (held & honours) >> _QUEEN),
        (2, (held >> _KING) * (honours != 0)),
        (2, (holdings(deals.trick) & honours) >> _QUEEN),
        (2, (holdings(deals.from_mover(deals.shown)) & honours) >> _QUEEN),
    ]


def _table(deals: TrickDeals) -> list[Field]:
    fields = [
        (4, 1 << ((deals.turn - deals.leader) & 3)),
        (4, 1 << ((deals.winner - deals.turn) & 3)),
        (13, np.full(len(deals), (1 << deals.moves // 4) - 1)),
    ]
    if not isinstance(deals, TrexDeals):
        return [
            *fields,
            (KNOWN_TO_THE_NETWORKS, deals.terms),
            (3, tally(deals.trick & DIAMONDS[deals.terms])),
            (3, tally(deals.trick & HONOURS[deals.terms])),
        ]
    tricks = deals.from_mover(deals.tricks)
    surplus = deals.from_mover(deals.faces) - 4 * _MEAN_FACE * tricks
    return [
        *fields,
        (8, bar(tricks[0])),
        (12, bar(tricks[0] - tricks[1:] + 6)),
        (8, bar((surplus[0] - surplus[1:]) // 4 + 4)),
        (8, bar((face_value(deals.trick) - _MEAN_FACE * (deals.moves % 4)) // 3 + 4)),
    ]
