"""Help for a person who plays alone, offline, for no stake. None of it crosses the network.

To ask for any of it marks the game as assisted, for good.
"""

from dataclasses import dataclass

from trix_desktop.coach.findings import Hint
from trix_desktop.rules.view import View


@dataclass(frozen=True)
class AskHint:
    """Also takes the decision off the clock, since the hint takes time to find and to read."""

    decision: int


@dataclass(frozen=True)
class Undo:
    """Goes back to before the player's last real choice in this deal."""


@dataclass(frozen=True)
class CountCards:
    """The window is showing the cards still out, which it counts from the player's own view."""


Assistance = AskHint | Undo | CountCards


@dataclass(frozen=True)
class Hinted:
    decision: int
    hint: Hint | None
    """None if the search failed."""


def advise(view: View) -> Hint:
    """Returns a hint. It runs in the child process, which alone has to load the search."""
    from trix_desktop.coach.hints import hint

    return hint(view)
