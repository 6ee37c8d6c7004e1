"""Reviews one seat's part in one deal. Deals are independent, so they can be shared among cores."""

from collections.abc import Generator

from trix_desktop.coach import comparison
from trix_desktop.coach.findings import DealReview, JudgedChoice
from trix_desktop.coach.judging import judge
from trix_desktop.coach.seat_turns import moments, once_named, own_turns
from trix_desktop.coach.usual_points import usual
from trix_desktop.rules.actions import Action, Name, Redeal
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import Seat

_LOOKS_AT_A_HAND = 4
"""What a hand is worth varies far more between worlds than the gap between two choices does."""


def reviewing(
    record: Record, number: int, seat: Seat, worlds: int = comparison.WORLDS
) -> Generator[float, None, DealReview]:
    """Yields the share of the work that is done. The deal's contract must have been named."""
    game = replay(record)
    own = own_turns(game, number, seat, record.auto)
    # The work of a decision grows with the choices in it and the cards left to play.
    sizes = [len(m.game.deal.hands[seat]) * len(m.game.deal.actions(seat)) for m in own]
    decisions = []
    for done, moment in enumerate(own, start=1):
        if verdict := judge(moment.game.view(seat), moment.made, worlds):
            decisions.append(JudgedChoice(number, moment.play, verdict))
        yield sum(sizes[:done]) / sum(sizes)
    result = game.deals[number].result
    # A hand that was given the wrong contract, or wrongly kept, was dealt as good as its best use.
    misused = sum(d.verdict.loss for d in decisions if isinstance(d.verdict.made, Name | Redeal))
    worth = comparison.prospects(once_named(game, number).view(seat), _LOOKS_AT_A_HAND * worlds)
    average = usual(game.rules, result.contract)
    dealt = round(worth + misused, 1)
    return DealReview(
        number, result.contract, average, dealt, result.points[seat], tuple(decisions)
    )


def review_deal(
    record: Record, number: int, seat: Seat, worlds: int = comparison.WORLDS
) -> DealReview:
    steps = reviewing(record, number, seat, worlds)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            review: DealReview = end.value
            return review


def review_choice(
    record: Record, number: int, seat: Seat, play: int, made: Action, worlds: int
) -> JudgedChoice | None:
    """Judges one choice of a deal. Returns None if the seat had no such real choice."""
    for turn in moments(replay(record), number, seat):
        if (turn.play, turn.made) == (play, made):
            verdict = judge(turn.game.view(seat), made, worlds)
            return JudgedChoice(number, play, verdict) if verdict else None
    return None
