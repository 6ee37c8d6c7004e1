"""The table in sentences, for a player who cannot see it. All of it comes from his own view."""

from trix_desktop.rules.cards import Card
from trix_desktop.rules.contracts import Penalty
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.tricks import Trick, taken_by
from trix_desktop.table.messages import Acted, Dealt, Event, State, TrickTaken
from trix_desktop.ui import words
from trix_desktop.ui.contracts import present
from trix_desktop.ui.words import translate


def sentences(*parts: str) -> str:
    return ". ".join(part for part in parts if part)


def event(state: State, happened: Event) -> str:
    match happened:
        case Dealt():
            return deal(state)
        case Acted(seat, action):
            return _play(state, seat, action.card)
        case TrickTaken(seat, scores):
            taken = translate("narration", "The trick goes to {name}")
            points = sum(score.points for score in scores)
            cost = _points(points) if points else ""
            return sentences(taken.format(name=words.seat_name(state, seat)), cost)
    return ""


def turn(state: State) -> str:
    return translate("narration", "Your turn") if state.view.actions else ""


def seconds_left(seconds: int) -> str:
    return translate("narration", "Time left: {time}").format(time=words.clock_name(seconds))


def deal(state: State) -> str:
    view = state.view
    contract = present(view.deal.contract, view.rules)
    count = words.deal_count(view.deal.number, len(view.contracts))
    return sentences(count, contract.name, contract.aim, contract.cost)


def trick(state: State, shown: Trick) -> str:
    if shown.winner is None:
        return translate("narration", "No card has been led")
    if shown.full:
        outcome = translate("narration", "The trick goes to {name}")
    else:
        outcome = translate("narration", "Winning so far: {name}")
    plays = (_play(state, seat, card) for seat, card in shown.plays())
    return sentences(*plays, outcome.format(name=words.seat_name(state, shown.winner)))


def hand(state: State) -> str:
    return words.listed([words.card_name(card) for card in state.view.hand])


def card(state: State, held: Card) -> str:
    view, name = state.view, words.card_name(held)
    if refusal := view.refusals.get(held):
        verdict = translate("narration", "cannot be played")
        return sentences(words.listed([name, verdict]), words.refusal(refusal, view))
    return words.listed([name, translate("narration", "can be played")]) if view.actions else name


def seat(state: State, which: Seat) -> str:
    deal = state.view.deal
    parts = [_score(state, which), words.tricks(len(taken_by(which, deal.tricks)))]
    taken = [score for score in deal.scores if isinstance(score, Penalty) and score.seat == which]
    parts += [words.card_name(score.card) for score in taken]
    parts += [translate("narration", "dealer")] if which == deal.dealer else []
    parts += [translate("narration", "away")] if which in state.away else []
    return words.listed(parts)


def scores(state: State) -> str:
    by_place = sorted(SEATS, key=lambda each: state.view.running.places[each])
    return sentences(*(_score(state, each) for each in by_place))


def result(state: State) -> str:
    points = state.view.sheet[-1].points
    return sentences(
        *(f"{words.seat_name(state, each)}: {_points(points[each])}" for each in SEATS)
    )


def _score(state: State, which: Seat) -> str:
    running = state.view.running
    figures = words.listed([words.place(running.places[which]), _points(running.points[which])])
    return f"{words.seat_name(state, which)}: {figures}"


def _points(points: int) -> str:
    return translate("narration", "points {points}").format(points=words.signed(points))


def _play(state: State, which: Seat, played: Card) -> str:
    return f"{words.seat_name(state, which)}: {words.card_name(played)}"
