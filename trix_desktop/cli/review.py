"""`trix review`: judges each real choice in a record. See docs/reference/coach.md."""

import argparse
import json
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import islice
from pathlib import Path

import msgspec
from tqdm import tqdm

from trix_desktop.cli.score import read_game
from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import JudgedChoice, Review, coached
from trix_desktop.coach.review import review_deal
from trix_desktop.errors import BadInput
from trix_desktop.rules.actions import Action, Double, Name, Play, Redeal
from trix_desktop.rules.cards import format_cards
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.text import plain
from trix_desktop.workers.children import cores, run_batch

_FEWEST_WORLDS, _MOST_WORLDS = 8, 4096


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record (.trix)")
    parser.add_argument(
        "--seat", type=int, choices=SEATS, metavar="N", help="0 to 3 (default: all four)"
    )
    parser.add_argument("--json", action="store_true", help="print every decision as JSON")
    parser.add_argument(
        "--worlds",
        type=int,
        default=WORLDS,
        metavar="N",
        help="how many deals of the unseen cards the first look samples (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    if not _FEWEST_WORLDS <= arguments.worlds <= _MOST_WORLDS:
        raise BadInput(f"--worlds must be from {_FEWEST_WORLDS} to {_MOST_WORLDS}")
    record, game = read_game(arguments.file)
    if not coached(game.rules):
        raise BadInput("the coach plays for the most points, so it cannot judge lowest_signed_wins")
    seats = SEATS if arguments.seat is None else [arguments.seat]
    named = [deal.number for deal in game.deals if deal.board.play]
    reviews = _reviews(record, named, seats, arguments.worlds)
    finished = len(game.sheet)
    print(_as_json(reviews, finished) if arguments.json else _as_text(reviews, finished))
    return 0


def _reviews(
    record: Record, numbers: Sequence[int], seats: Sequence[Seat], worlds: int
) -> list[Review]:
    calls = [(record, number, seat, worlds) for seat in seats for number in numbers]
    try:
        with closing(run_batch(review_deal, calls, cores())) as results:
            done = dict(tqdm(results, total=len(calls), unit="deal", leave=False, disable=None))
    except BrokenProcessPool:
        raise SystemExit("trix review: a process that was reviewing deals has died") from None
    deals = (done[index] for index in range(len(calls)))
    return [Review(seat, tuple(islice(deals, len(numbers)))) for seat in seats]


def _as_json(reviews: Sequence[Review], finished: int) -> str:
    every = [(review.seat, each) for review in reviews for each in review.decisions]
    every.sort(key=lambda pair: (pair[1].deal, pair[1].play))
    entries = [_entry(*pair) for pair in every]
    return json.dumps(
        {
            "decisions": [entry for entry in entries if "card" in entry],
            "calls": [entry for entry in entries if "card" not in entry],
            "seats": [
                {"seat": review.seat, **msgspec.structs.asdict(_scored(review, finished).split)}
                for review in reviews
            ],
        }
    )


def _entry(seat: Seat, decision: JudgedChoice) -> dict[str, object]:
    verdict = decision.verdict
    kind = {Play: "card", Name: "contract", Redeal: "redeal", Double: "doubled"}[type(verdict.made)]
    return {
        "deal": decision.deal,
        "play": decision.play,
        "seat": seat,
        kind: _written(verdict.made),
        "best": _written(verdict.best),
        "loss": verdict.loss,
        "error": verdict.error,
        "grade": verdict.grade,
        "reason": verdict.reason.why if verdict.reason else None,
    }


def _as_text(reviews: Sequence[Review], finished: int) -> str:
    return "\n\n".join("\n".join(_lines(review, finished)) for review in reviews)


def _lines(review: Review, finished: int) -> Iterator[str]:
    """Lists the faults, the costliest first, counting deals and plays from 1 as people do."""
    split, count = _scored(review, finished).split, len(review.decisions)
    yield (
        f"Seat {review.seat}: {split.result:+} points = {split.usual:+} usual"
        f" {split.cards:+} cards {split.choices:+} choices {split.rest:+} the rest"
    )
    yield f"  Real choices: {count}. Faults: {len(review.faults)}."
    for decision in review.faults:
        verdict, contract = decision.verdict, review.deals[decision.deal].contract
        step = {Name: "naming", Redeal: "redeal", Double: "doubling"}.get(type(verdict.made))
        made, best = (_written(each) or "nothing" for each in (verdict.made, verdict.best))
        yield (
            f"  Deal {decision.deal + 1} ({contract}), {step or f'play {decision.play + 1}'}:"
            f" {made}, {verdict.grade}. {best} is better by {verdict.loss} ± {verdict.error}."
        )
        if verdict.reason:
            # The sentences load Qt, so they are imported only when one is needed.
            from trix_desktop.ui.wording.coaching import sentence

            said = sentence(verdict.reason, lambda seat: f"Seat {seat}", own=False)
            yield "    " + plain(said, 400)


def _scored(review: Review, finished: int) -> Review:
    """Leaves out a deal that is still in play, because it has no result to split."""
    return Review(review.seat, review.deals[:finished])


def _written(action: Action) -> str:
    if isinstance(action, Name):
        return action.contract
    if isinstance(action, Redeal):
        return "show" if action.show else "keep"
    if isinstance(action, Double):
        return format_cards(action.cards)
    assert isinstance(action, Play), "a pass is never a choice"
    return str(action.card)
