"""Places, and the sharing of what each place is worth."""

from collections.abc import Sequence

from trix_desktop.rules.seats import SEATS, BySeat


def places(totals: Sequence[int] | Sequence[tuple[int, int]]) -> BySeat:
    """The lowest total comes first, and equal totals share a place: 1, 2, 2, 4."""
    ranked = sorted(totals)
    return tuple(ranked.index(total) + 1 for total in totals)


def share(amounts: Sequence[int], seat_places: BySeat) -> BySeat:
    """Pays `amounts`, first place first. Tied seats split those of their places evenly.

    Shares are rounded down, and what is left over goes one each from the lowest seat among them.
    """
    shares = []
    for seat, place in enumerate(seat_places):
        tied = [other for other in SEATS if seat_places[other] == place]
        even, left_over = divmod(sum(amounts[place - 1 : place - 1 + len(tied)]), len(tied))
        shares.append(even + (tied.index(seat) < left_over))
    return tuple(shares)


def most_to_lose(stake: int) -> int:
    """What last place pays, and so what abandoning a game costs."""
    return 2 * stake


def settle(stake: int, seat_places: BySeat) -> BySeat:
    """The chips that each seat collects or pays at the end of a game. They sum to zero."""
    return share((most_to_lose(stake), 0, 0, -most_to_lose(stake)), seat_places)
