"""Goes back in a deal, to take back a choice. It needs only the deal, so it outlasts a resume."""

from collections.abc import Iterator

from trix_desktop.rules.deal import Deal
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.steps import steps


def choices(deal: Deal, seat: Seat) -> Iterator[Deal]:
    """Returns the deal as it stood before each unforced choice that `seat` has made in it."""
    return (before for before, who, _ in steps(deal) if who == seat and before.actions(seat)[1:])
