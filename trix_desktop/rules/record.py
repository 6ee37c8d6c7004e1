"""A `.trix` record: the hands as dealt and the plays. See docs/reference/records.md."""

from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.rules import documents
from trix_desktop.rules.causes import Cause
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.text import translate

FORMAT = 1

Call = tuple[Annotated[str, Meta(pattern=r"\A(naming|redeal|doubling)\Z")], Seat]
"""A step before the play, and a seat that acts in it. A seat does so at most once in a deal."""
AutoMark = tuple[int, int | Call]
"""A deal, and in it a call or the index of a card. Both count from 0, and passes do not count."""


class DealRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    contract: str | None = None
    dealer: Seat
    hands: tuple[str, ...]
    kept: tuple[Seat, ...] = ()
    """Until doubling or the play begins, the seats that have declined a redeal."""
    thrown_in: Seat | None = None
    """The seat that has asked for a redeal. The new deal will take this one's place."""
    doubled: str = ""
    answered: tuple[Seat, ...] | None = None
    """Until the first lead, the seats that have answered on doubling."""
    plays: str = ""
    auto: tuple[int, ...] = ()
    """The indexes of the cards that the clock or a stand-in played. Passes are not counted."""
    auto_calls: tuple[Call, ...] = ()
    """The naming, and the answers on a redeal and on doubling, that they made for a seat."""


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    id: str | int | None = None
    rules: Rules
    deals: tuple[DealRecord, ...]
    assisted: bool = False
    """Its player had help: a hint, an undo, the cards still out, or a second try at a position."""

    @property
    def auto(self) -> frozenset[AutoMark]:
        cards = ((n, index) for n, deal in enumerate(self.deals) for index in deal.auto)
        calls = ((n, call) for n, deal in enumerate(self.deals) for call in deal.auto_calls)
        return frozenset[AutoMark](cards).union(calls)


class _Version(Struct):
    format: int


def is_a_challenge(document: object) -> bool:
    """A challenge's file has a record's suffix, and so is easily given in place of one."""
    return isinstance(document, dict) and "challenge" in document and "deals" not in document


def read_record(document: object) -> Record:
    """Checks the shape of a loaded document; `replay` checks its play. Raises BadInput."""
    # First, because a newer format may be shaped in any way.
    version = documents.convert(document, _Version).format
    if version > FORMAT:
        raise Cause(
            translate(
                "causes", "format {version} is newer than this Trix reads ({known}): update Trix"
            ),
            version=version,
            known=FORMAT,
        )
    if version < 1:
        raise Cause(translate("causes", "there is no format {version}"), version=version)
    return documents.convert(document, Record)
