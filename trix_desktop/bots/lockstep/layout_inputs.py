"""What the networks see of the layout.

Seats are counted from the one to move. Changing any field makes the shipped weights meaningless.
"""

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ALL, ONLY, Array, holdings
from trix_desktop.bots.lockstep.deals import ROUND
from trix_desktop.bots.lockstep.layout import BEYOND, HIGH, JACKS, LOW, LayoutDeals, fitting
from trix_desktop.bots.lockstep.net_inputs import Cards, Field, NetInputs, bar, pack, tally
from trix_desktop.bots.lockstep.terms import Term

_LOW, _HIGH, _JACK = (holdings(np.array(cards))[0] for cards in (LOW, HIGH, JACKS))


def own(deals: LayoutDeals) -> NetInputs:
    """Returns what the seat to move knows. It reads no other hand."""
    mine, theirs, laid = holdings(deals.hand()), holdings(deals.unseen()), holdings(deals.gone)
    barred = holdings(deals.from_mover(deals.barred)[1:] & fitting(deals.gone))
    laid_by = holdings(deals.from_mover(deals.laid)[1:])
    suits = [
        (13, mine),
        (13, laid),
        (9, bits.from_top(mine, ~laid & _LOW)),
        (9, tally(_awaited(mine, theirs))),
        (9, tally(theirs & ~_awaited(mine, theirs) & _LOW)),
        (5, tally(mine & _LOW)),
        (1, barred & (_LOW | _JACK) != 0),
        (1, barred & (_HIGH | _JACK) != 0),
        (1, laid_by & _JACK != 0),
        (3, tally(laid_by & _LOW)),
        (1, holdings(deals.from_mover(deals.shown))),
    ]
    return NetInputs(pack(2, suits), pack(1, [(4, tally(deals.legal())), *_table(deals)]))


def whole(deals: LayoutDeals) -> NetInputs:
    """Returns the inputs for the critic, which sees all four hands."""
    hands = deals.from_mover(deals.hands)
    held, live = holdings(hands), holdings(ALL & ~deals.gone)
    suits = [
        (13, held),
        (9, bits.from_top(held, live & _LOW)),
        (8, tally(_awaited(held, live & ~held))),
    ]
    return NetInputs(
        pack(2, suits), pack(1, [(5, tally(hands & fitting(deals.gone))), *_table(deals)])
    )


def choices(deals: LayoutDeals, sets: Array) -> Cards:
    """Cards that the seat to move may play."""
    rows, cards = bits.members(sets)
    hand, unseen = deals.hand()[rows], deals.unseen()[rows]
    fields = [
        (13, 1 << cards % bits.SUIT_BITS),
        (6, tally(hand & BEYOND[cards])),
        (10, tally(unseen & BEYOND[cards])),
        (2, tally(unseen & BEYOND[cards] & fitting(deals.gone[rows] | ONLY[cards]))),
    ]
    return Cards(rows, cards, pack(1, fields))


def hidden(deals: LayoutDeals) -> Cards:
    """Returns the cards that the seat to move cannot see, with the clues to who holds each."""
    unseen = deals.unseen()
    rows, cards = bits.members(unseen)
    others = (deals.turn[rows] + ROUND[1:, None]) & 3
    clues = deals.clues[rows, others, cards]
    fields = [
        (8, bar(clues & 0xFF)),
        (5, bar(clues >> 8)),
        (1, deals.barred[rows, others] & ONLY[cards] != 0),
        (13, 1 << cards % bits.SUIT_BITS),
        (1, fitting(deals.gone)[rows] & ONLY[cards] != 0),
        (8, tally(unseen[rows] & BEYOND[cards])),
    ]
    return Cards(rows, cards, pack(1, fields))


def _awaited(held: Array, others: Array) -> Array:
    """Returns the cards of `others`, from the jack down, that lie before the lowest of `held`."""
    awaited: Array = others & (_LOW | _JACK) & ~(held ^ (held - np.uint16(1)))
    return awaited


def _table(deals: LayoutDeals) -> list[Field]:
    return [
        (13, bar(deals.from_mover(deals.sizes()))),
        (1, deals.has(Term.PARTNERS)),
        (1, deals.has(Term.SHOW_TWOS)),
        (4, np.full(len(deals), (1 << min(deals.moves, 4)) - 1)),
    ]
