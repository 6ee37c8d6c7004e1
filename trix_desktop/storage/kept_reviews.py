"""A review as the database holds it. It may cover only some of a game's deals, and grow later.

Its row has the edition of the coach that made it, and once it is whole, a digest of the record. The
document has a digest of each deal, so that undoing one deal does not waste the others.
"""

from hashlib import sha256

import msgspec

from trix_desktop.coach.findings import DealReview, Review
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import Seat


class _Document(msgspec.Struct):
    seat: Seat
    deals: tuple[DealReview, ...]
    digests: tuple[str, ...] = ()
    """Version 1 has none."""


def document_of(review: Review, record: Record) -> bytes:
    digests = tuple(_digest(record, deal.number) for deal in review.deals)
    return msgspec.json.encode(_Document(review.seat, review.deals, digests))


def as_written(document: bytes) -> Review | None:
    """Returns the review, or None if it cannot be read."""
    kept = _decoded(document)
    return Review(kept.seat, kept.deals) if kept else None


def still_true(document: bytes, record: Record) -> Review | None:
    """Returns the review of those deals that are still as this record has them."""
    if (kept := _decoded(document)) is None:
        return None
    pairs = zip(kept.deals, kept.digests, strict=False)
    deals = tuple(deal for deal, digest in pairs if digest == _digest(record, deal.number))
    return Review(kept.seat, deals) if deals else None


def _decoded(document: bytes) -> _Document | None:
    try:
        return msgspec.json.decode(document, type=_Document)
    except msgspec.DecodeError:
        return None


def _digest(record: Record, number: int) -> str:
    """Takes in the earlier deals too, since their points can sway a choice."""
    return sha256(msgspec.json.encode((record.rules, record.deals[: number + 1]))).hexdigest()[:16]
