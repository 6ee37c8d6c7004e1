"""A deal's result: how it came out, and a line of the grid for each way that it scored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from trix_desktop.rules.cards import Cards
from trix_desktop.rules.contracts import EACH_DIAMOND
from trix_desktop.rules.scores import (
    DoubleGain,
    OutBonus,
    Penalty,
    RankBonus,
    Score,
    Scores,
    TrickPenalty,
)
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.messages import State
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.scores import level_with
from trix_desktop.ui.wording.words import translate


@dataclass(frozen=True)
class Cell:
    """What one seat took or did, and the points for it."""

    text: str = ""
    points: int | None = None
    cards: Cards = ()
    doubled: Cards = ()


@dataclass(frozen=True)
class Line:
    title: str
    cells: tuple[Cell | None, ...]
    """By seat."""


def outcome(state: State) -> str:
    """Says how the latest deal came out for the viewer, or to a spectator who did best in it."""
    view, points = state.view, state.view.sheet[-1].points
    if view.seat is not None and not view.rules.partners:
        own = points[view.seat]
        if own > 0:
            return translate("result", "You gain %Ln point(s)", None, own)
        cost = translate("result", "This deal costs you %Ln point(s)", None, -own)
        return cost if own else translate("result", "This deal costs you nothing")
    if min(points) == max(points):
        return translate("result", "The deal is level")
    best = min(points) if view.rules.lowest_signed_wins else max(points)
    if view.seat is None:
        names = words.listed([words.seat_name(state, s) for s in SEATS if points[s] == best])
        return translate("result", "Best in this deal: {names}").format(names=names)
    ours = translate("result", "The deal is ours, by {points}")
    theirs = translate("result", "The deal is theirs, by {points}")
    text = ours if points[view.seat] == best else theirs
    return text.format(points=words.number(best - min(points)))


def breakdown(scores: Scores) -> list[Line]:
    def line(title: str, wanted: Callable[[Score], bool], cell: _MakeCell = _cell) -> Line:
        by_seat = ([each for each in scores if each.seat == s and wanted(each)] for s in SEATS)
        return Line(title, tuple(cell(own) if own else None for own in by_seat))

    def charge(key: str) -> Line:
        return line(present(key).name, lambda each: getattr(each, "charge", None) == key)

    def kind(title: str, *kinds: type[Score]) -> Line:
        return line(title, lambda each: isinstance(each, kinds))

    lines = [
        *map(charge, ("king", "queens", "diamonds")),
        kind(translate("result", "Tricks"), TrickPenalty, RankBonus),
        line(translate("result", "Tie-break"), lambda each: _is_tied(each, scores), _face_value),
        kind(translate("result", "Gain from doubling"), DoubleGain),
        kind(translate("result", "Order of going out"), OutBonus),
    ]
    return [each for each in lines if any(each.cells)]


def tie_notes(state: State) -> list[str]:
    """Says how each tie in the latest deal's tricks was settled."""
    scores, notes = state.view.sheet[-1].scores, []
    tied = [each for each in scores if isinstance(each, RankBonus) and _is_tied(each, scores)]
    for _, group in groupby(sorted(tied, key=lambda each: each.rank), lambda each: each.tricks):
        level = list(group)
        names = words.listed([words.seat_name(state, each.seat) for each in level])
        values = [words.number(each.face_value) for each in level]
        shared = translate("result", "A tie in tricks and face value ({names}) shares the bonus.")
        broken = translate(
            "result",
            "A tie in tricks ({names}) was broken by the face value of the cards taken: {values}.",
        )
        against = translate("result", " against ").join(values)
        notes.append(
            (broken if len(set(values)) > 1 else shared).format(names=names, values=against)
        )
    return notes


_MakeCell = Callable[[Sequence[Score]], Cell]


def _cell(own: Sequence[Score]) -> Cell:
    """Returns the cell for one seat's scores of one kind."""
    points = sum(each.points for each in own)
    match own[0]:
        case Penalty(charge=EACH_DIAMOND.key):
            return Cell(words.cards(len(own)), points)
        case TrickPenalty():
            return Cell(words.tricks(len(own)), points)
        case RankBonus(tricks=tricks):
            return Cell(words.tricks(tricks))
        case OutBonus(place=place):
            return Cell(words.place(place), points)
    cards = sorted(each.card for each in own if isinstance(each, Penalty | DoubleGain))
    doubled = sorted(each.card for each in own if isinstance(each, Penalty) and each.doubled)
    return Cell("", points, tuple(card for card in cards if card not in doubled), tuple(doubled))


def _is_tied(score: Score, scores: Scores) -> bool:
    return isinstance(score, RankBonus) and bool(level_with(score, scores))


def _face_value(own: Sequence[Score]) -> Cell:
    assert isinstance(own[0], RankBonus)
    value = words.number(own[0].face_value)
    return Cell(translate("result", "face value {value}").format(value=value))
