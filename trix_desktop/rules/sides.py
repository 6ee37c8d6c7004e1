"""Who plays with whom. Points, places and stakes belong to sides, and a side may be one seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from trix_desktop.rules.places import places, share
from trix_desktop.rules.seats import SEATS, BySeat, Seat


@dataclass(frozen=True)
class Sides:
    """The sides take turns round the table, so the first seats stand for them."""

    seats: tuple[tuple[Seat, ...], ...]
    prizes: tuple[int, ...]
    """By place, how many stakes each player collects or pays."""

    @property
    def last_place(self) -> int:
        return len(self.seats)

    def of(self, seat: Seat) -> tuple[Seat, ...]:
        return self.seats[seat % len(self.seats)]

    def together(self, seat: Seat, other: Seat) -> bool:
        return other in self.of(seat)

    def pooled(self, shares: BySeat) -> BySeat:
        """Gives each seat the figure of its side."""
        return self._by_seat([sum(shares[seat] for seat in side) for side in self.seats])

    def places(self, totals: BySeat) -> BySeat:
        """Returns each seat's place, with the lowest of the pooled totals first."""
        return self._by_seat(places(totals[: len(self.seats)]))

    def most_to_lose(self, stake: int) -> int:
        """Returns what last place pays, and so what abandoning a game costs."""
        return -self.prizes[-1] * stake

    def settle(self, stake: int, seat_places: BySeat) -> BySeat:
        """Returns the chips that each seat collects or pays at the end of a game.

        They sum to zero.
        """
        amounts = [prize * stake for prize in self.prizes]
        return self._by_seat(share(amounts, seat_places[: len(self.seats)]))

    def _by_seat(self, by_side: Sequence[int]) -> BySeat:
        return tuple(by_side[seat % len(self.seats)] for seat in SEATS)


ALONE = Sides(((0,), (1,), (2,), (3,)), prizes=(2, 0, 0, -2))
PARTNERS = Sides(((0, 2), (1, 3)), prizes=(1, -1))
