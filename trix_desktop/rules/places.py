"""Places, and the sharing of what each place is worth."""

from collections.abc import Sequence


def places(totals: Sequence[int] | Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """Returns each seat's place.

    The lowest total comes first, and equal totals share one: 1, 2, 2, 4.
    """
    ranked = sorted(totals)
    return tuple(ranked.index(total) + 1 for total in totals)


def share(amounts: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    """Pays `amounts`, first place first, to the places `held`. Ties split theirs evenly.

    Shares are rounded down, and what is left over goes one each from the lowest seat among them.
    """
    shares = []
    for index, place in enumerate(held):
        even, left_over = divmod(sum(amounts[place - 1 :][: held.count(place)]), held.count(place))
        shares.append(even + (held[:index].count(place) < left_over))
    return tuple(shares)
