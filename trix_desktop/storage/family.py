"""The finished games that count in the family's table.

Games played on a screen are read from the history's listings, so they need no storing of their
own. Any other kind of game keeps a `Result` in `OTHER_RESULTS`: `put` adds or corrects it, and
`delete` removes it. Those are documents, and so they survive a repair and go into a backup.
"""

from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.rules.seats import SEATS, BySeat
from trix_desktop.storage.documents import Documents


class Result(Struct, frozen=True):
    """A finished game between four people. It has no points, since games do not share a scale."""

    names: Annotated[tuple[str, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]
    """By seat. A seat with no name is nobody's, as a bot's is."""
    game: str
    """A key of `GAMES`."""
    partners: bool
    places: BySeat
    """As `Standing.places` gives them."""
    when: float
    """In seconds since 1970."""


OTHER_RESULTS = Documents("family result", Result)
"""Its keys are the keeper's to choose, such as the id of a game on the score pad."""
