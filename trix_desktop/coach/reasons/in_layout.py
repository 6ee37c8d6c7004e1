"""What is measured in the layout: whose way a card opens, and who is left to wait."""

from collections.abc import Iterator

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NO_CARD, NUMBERS, ONLY, Array
from trix_desktop.bots.lockstep.layout import BEYOND
from trix_desktop.coach.playouts import Playouts
from trix_desktop.coach.reasons import Why
from trix_desktop.coach.reasons.measures import Measure, slope
from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import JACK
from trix_desktop.rules.seats import SEATS, Seat

_LEAST_WORTH = 0.1
"""Points. In a close call the playouts may put no price on what is plainly good to have."""
_LEAST_TURNS, _LEAST_CARDS, _LEAST_SHARE = 0.5, 0.5, 0.25
"""Nobody plays for a smaller difference, such as holding up seven cards and not six."""


def measures(pair: Playouts) -> Iterator[Measure]:
    def worth(values: Array, sign: int) -> float:
        return sign * max(sign * slope(values, pair.scores), _LEAST_WORTH)

    chosen = [NUMBERS[each.card] for each in pair.actions if isinstance(each, Play)]
    view, behind = pair.view, BEYOND[chosen]
    for seat in pair.side:
        known = view.hand if seat == view.seat else view.deal.face_up[seat]
        for card in known:
            before = NUMBERS[card] + (1 if card.rank < JACK else -1)
            if ONLY[NUMBERS[card]] & behind[0] and bits.CARDS[before] not in known:
                turns = 1 + _turns_until(pair, before)
                yield Measure(Why.OPENS_WAY, turns, worth(turns, -1), card, least=_LEAST_TURNS)

    for seats, sign in (*(((seat,), -1) for seat in pair.side), (pair.rivals, 1)):
        passes = (np.isin(pair.seats, seats) & (pair.cards == NO_CARD)).sum(axis=-1)
        yield Measure(Why.PASSES, passes, worth(passes, sign), seats=seats)

    for why, seats, sign in ((Why.BLOCKS, pair.rivals, -1), (Why.FREES_PARTNER, pair.side[1:], 1)):
        if seats:
            held = np.bitwise_or.reduce([_hand(pair, seat) for seat in seats])
            cards = bits.count(held & behind[:, None]).astype(int)
            least = max(_LEAST_CARDS, _LEAST_SHARE * cards.mean(axis=1).max())
            yield Measure(why, cards, worth(cards, sign), seats=seats, least=least)


def places(pair: Playouts) -> Array:
    """Returns each seat's place in going out, from 0, by choice and world."""
    assert pair.view.deal.layout is not None
    out, moves = pair.view.deal.layout.out, pair.cards.shape[-1]
    ends = np.empty((*pair.scores.shape, len(SEATS)))
    for seat in SEATS:
        laid = ((pair.seats == seat) & (pair.cards != NO_CARD)).cumsum(axis=-1)
        playing = (laid < pair.view.deal.hand_sizes[seat]).sum(axis=-1)
        ends[..., seat] = out.index(seat) - moves if seat in out else playing
    return np.asarray(ends.argsort(axis=-1).argsort(axis=-1))


def _turns_until(pair: Playouts, card: int) -> Array:
    """Returns how many more turns the seat that chooses has before a card is laid."""
    waiting = (pair.cards == card).cumsum(axis=-1) == 0
    return np.asarray((waiting & (pair.seats == pair.view.seat))[..., 1:].sum(axis=-1))


def _hand(pair: Playouts, seat: Seat) -> Array:
    """Returns what a seat holds in each world. Cards that are never laid are the last seat's."""
    assert pair.view.deal.layout is not None
    earlier = bits.set_of(move.card for move in pair.view.deal.moves if isinstance(move, Play))
    laid = ONLY[pair.cards]
    never = bits.ALL & ~earlier & ~np.bitwise_or.reduce(laid, axis=-1)
    own = np.bitwise_or.reduce(np.where(pair.seats == seat, laid, bits.NOTHING), axis=-1)
    is_last = bits.count(own) < pair.view.deal.hand_sizes[seat]
    return np.asarray(np.where(is_last, own | never, own))
