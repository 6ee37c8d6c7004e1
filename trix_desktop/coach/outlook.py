"""The course of a game: the final points that a seat could expect, from moment to moment."""

from collections.abc import Iterator
from dataclasses import dataclass

from trix_desktop.coach.findings import DealReview, JudgedChoice, Review
from trix_desktop.rules.actions import Name


@dataclass(frozen=True)
class Outlook:
    when: float
    """In deals: 1.5 is half-way through the second."""
    deal: DealReview
    points: float
    """Those scored, those expected of this deal, and the usual of the deals to come."""
    decision: JudgedChoice | None = None
    """The one that has just been made."""


def course(review: Review, to_come: float = 0) -> tuple[Outlook, ...]:
    """Returns the expected result at each point, from before the first deal to the end.

    `to_come` is the usual points of the deals that are not yet judged.
    """
    elsewhere = to_come + sum(deal.usual for deal in review.deals)
    outlooks = [Outlook(0, review.deals[0], elsewhere)]
    for deal in review.deals:
        elsewhere -= deal.usual
        stages = list(_stages(deal))
        outlooks += (
            Outlook(deal.number + count / len(stages), deal, elsewhere + points, decision)
            for count, (points, decision) in enumerate(stages, start=1)
        )
        elsewhere += deal.points
    return tuple(outlooks)


def turning_point(review: Review) -> DealReview:
    """Returns the deal that ended furthest from the usual."""
    return max(review.deals, key=lambda deal: abs(deal.points - deal.usual))


def _stages(deal: DealReview) -> Iterator[tuple[float, JudgedChoice | None]]:
    """Returns the points of a deal's chart.

    A fault has one just before it, so that the line falls there by its loss and no more.
    """
    yield deal.dealt, None
    for decision in deal.decisions:
        verdict = decision.verdict
        if isinstance(verdict.made, Name):
            yield deal.dealt - verdict.loss, decision
            continue
        if verdict.grade.faulty:
            yield verdict.expected + verdict.loss, None
        yield verdict.expected, decision
    yield deal.points, None
