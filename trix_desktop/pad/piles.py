"""Turns counts into cards, because the rules score cards and people remember only how many.

Any queen costs what another does, and so does any diamond, unless it is doubled. So every pile that
agrees with the counts has the same score, and if there is no such pile the counts cannot be true.
"""

from collections.abc import Mapping
from itertools import product

from trix_desktop.pad.messages import Fault, Reason
from trix_desktop.rules.cards import Card, Hands
from trix_desktop.rules.contracts import Charge
from trix_desktop.rules.seats import SEATS, BySeat, Seat

Counts = Mapping[Charge, BySeat]
Takers = Mapping[Card, Seat]


def unnamed(charge: Charge, counts: BySeat, takers: Takers) -> list[int]:
    """Returns how many of each seat's count are left, besides the cards of known `takers`."""
    named = [seat for card, seat in takers.items() if card in charge.cards]
    return [counts[seat] - named.count(seat) for seat in SEATS]


def piles(counts: Counts, takers: Takers, tricks: BySeat | None) -> Hands | Fault:
    """Returns penalty cards for each seat that agree with all that is known of a deal."""
    if fault := _not_counted(counts, takers):
        return fault
    charged = [card for charge in counts for card in charge.cards if card not in takers]
    # Q♦ is in two counts at once, so it is tried in each seat.
    shared = sorted({card for card in charged if charged.count(card) > 1})
    fault = Fault(Reason.ALSO_A_DIAMOND)
    for seats in product(SEATS, repeat=len(shared)):
        placed = {**takers, **dict(zip(shared, seats, strict=True))}
        if _not_counted(counts, placed):
            continue
        found = _filled(counts, placed)
        overfull = [s for s in SEATS if tricks and len(found[s]) > len(SEATS) * tricks[s]]
        if not overfull:
            return found
        fault = Fault(Reason.NO_ROOM, seat=overfull[0])
    return fault


def _not_counted(counts: Counts, takers: Takers) -> Fault | None:
    for charge, counted in counts.items():
        for seat, left in enumerate(unnamed(charge, counted, takers)):
            if left < 0:
                return Fault(Reason.NOT_COUNTED, charge.key, seat)
    return None


def _filled(counts: Counts, takers: Takers) -> Hands:
    placed = dict(takers)
    for charge, counted in counts.items():
        seats = [s for s, left in enumerate(unnamed(charge, counted, takers)) for _ in range(left)]
        placed.update(zip(sorted(charge.cards - takers.keys()), seats, strict=True))
    return tuple(tuple(card for card in placed if placed[card] == seat) for seat in SEATS)
