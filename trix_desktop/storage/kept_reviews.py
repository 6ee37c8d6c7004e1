"""A review as the database holds it. It may cover only a game's first deals, and grow later.

Its row has the edition of the coach that made it, and once it is whole, a digest of the record. The
document has a digest of each deal, so that undoing one deal does not waste the ones before it.
"""

from hashlib import sha256
from itertools import takewhile

import msgspec

from trix_desktop.coach.edition import has_our_reasons
from trix_desktop.coach.findings import DealReview, Review
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import Seat


class _Document(msgspec.Struct):
    seat: Seat
    deals: tuple[DealReview, ...]
    digests: tuple[str, ...] = ()
    """Version 1 has none."""


def document_of(review: Review, record: Record) -> bytes:
    digests = _digests(record)[: len(review.deals)]
    return msgspec.json.encode(_Document(review.seat, review.deals, digests))


def as_written(document: bytes, edition: int) -> Review | None:
    """Returns the review, less any reasons of another version, or None if it cannot be read."""
    kept = _decoded(document, edition)
    return Review(kept.seat, kept.deals) if kept else None


def still_true(document: bytes, edition: int, record: Record) -> Review | None:
    """Returns the review of the first deals, as far as they are still those of this record."""
    if (kept := _decoded(document, edition)) is None:
        return None
    compared = zip(kept.deals, kept.digests, _digests(record), strict=False)
    deals = tuple(deal for deal, _, _ in takewhile(lambda each: each[1] == each[2], compared))
    return Review(kept.seat, deals) if deals else None


def _decoded(document: bytes, edition: int) -> _Document | None:
    try:
        if has_our_reasons(edition):
            return msgspec.json.decode(document, type=_Document)
        loose = msgspec.json.decode(document)
        for deal in loose["deals"]:
            for decision in deal["decisions"]:
                decision["verdict"].pop("reason", None)
        return msgspec.convert(loose, _Document)
    except (msgspec.DecodeError, LookupError, TypeError, AttributeError):
        return None


def _digests(record: Record) -> tuple[str, ...]:
    documents = (msgspec.json.encode((record.rules, deal)) for deal in record.deals)
    return tuple(sha256(each).hexdigest()[:16] for each in documents)
