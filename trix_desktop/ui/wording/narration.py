"""The table in sentences, for a player who cannot see it. All of it comes from their own view."""

from trix_desktop.rules.actions import Name, Play, Redeal
from trix_desktop.rules.cards import Card
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.layout import Row
from trix_desktop.rules.scores import captured_by, points_of
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.tricks import Trick
from trix_desktop.rules.view import View
from trix_desktop.table.messages import (
    Acted,
    Dealt,
    Doubled,
    Event,
    HandsKept,
    Phase,
    State,
    ThrownIn,
    TrickTaken,
    TwosShown,
    WentOut,
)
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import kingdom_lines, present_deal
from trix_desktop.ui.wording.scores import explain, place_so_far
from trix_desktop.ui.wording.words import translate


def sentences(*parts: str) -> str:
    return ". ".join(part for part in parts if part)


def event(state: State, happened: Event) -> str:
    match happened:
        case Dealt():
            return deal(state)
        case Acted(action=Name()):
            contract = present_deal(state)
            return sentences(contract.name, contract.aim, contract.cost)
        case Acted(seat, Play(played)):
            return _play(state, seat, played)
        case Acted(seat):
            return f"{words.seat_name(state, seat)}: " + translate("narration", "pass")
        case TrickTaken(seat, scores):
            taken = translate("narration", "The trick goes to {name}")
            changes = enumerate(points_of(scores))
            costs = (f"{words.seat_name(state, s)}: {_points(p)}" for s, p in changes if p)
            return sentences(taken.format(name=words.seat_name(state, seat)), *costs)
        case HandsKept():
            return translate("narration", "Nobody asks for a redeal")
        case ThrownIn(seat):
            shown = words.listed([words.card_name(card) for card in state.view.deal.face_up[seat]])
            return sentences(thrown_in(state, seat), shown)
        case Doubled(seats, ()):
            names = words.listed([words.seat_name(state, seat) for seat in seats])
            return f"{names}: " + translate("narration", "no doubles")
        case Doubled(cards=cards):
            return sentences(translate("narration", "Doubled"), *_shown(state, cards))
        case TwosShown(cards):
            return sentences(translate("narration", "The twos are shown"), *_shown(state, cards))
        case WentOut(seat, place, points):
            out = words.went_out(place)
            return f"{words.seat_name(state, seat)}: {words.listed([out, _points(points)])}"


def thrown_in(state: State, which: Seat) -> str:
    if which == state.view.seat:
        return translate("narration", "You show your hand, so the cards are dealt again")
    text = translate("narration", "{name} shows this hand, so the cards are dealt again")
    return text.format(name=words.seat_name(state, which))


def redeal_offer(view: View) -> str:
    if Redeal(True) not in view.actions:
        return translate(
            "narration", "Your hand allows no redeal. Everyone is asked, so that nobody can tell."
        )
    if view.deal.layout:
        return translate(
            "narration", "With these twos you may show your hand, and have the cards dealt again."
        )
    return translate(
        "narration",
        "Your king of hearts has no guard. You may show your hand, and have the cards dealt again.",
    )


def turn(state: State) -> str:
    if state.phase is Phase.REDEAL:
        return redeal_offer(state.view)
    if state.phase is Phase.NAMING:
        return translate("narration", "Your kingdom: name a contract")
    if state.phase is Phase.DOUBLING:
        cards = words.listed([words.card_name(card) for card in state.view.doublable])
        nothing = translate("narration", "You hold nothing to double")
        return (
            translate("narration", "You may double: {cards}").format(cards=cards)
            if cards
            else nothing
        )
    return translate("narration", "Your turn")


def seconds_left(seconds: int) -> str:
    return translate("narration", "Time left: {time}").format(time=words.clock_name(seconds))


def deal(state: State) -> str:
    contract = present_deal(state)
    count = words.deal_count(state.view.deal.number, state.view.deal_count)
    named = (contract.name, contract.aim, contract.cost) if state.view.deal.contract else ()
    return sentences(count, *named, *kingdom_lines(state))


def middle(state: State) -> str:
    """Reads out the trick, or the layout's rows."""
    if layout := state.view.deal.layout:
        return sentences(*map(_row, layout.rows))
    return trick(state, state.trick_on_table)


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
    if Play(held) in view.actions:
        return words.listed([name, translate("narration", "can be played")])
    return (
        words.listed([name, translate("narration", "can be doubled")])
        if held in view.doublable
        else name
    )


def seat(state: State, which: Seat) -> str:
    deal = state.view.deal
    taken = map(words.card_name, captured_by(which, deal.scores))
    figures = [] if state.view.rules.partners else [_figures(state, which)]
    parts = [*figures, words.tally(deal, which), *taken]
    shows = translate("narration", "shows the {card}")
    parts += [shows.format(card=words.card_name(card)) for card in deal.face_up[which]]
    parts += [translate("narration", "dealer")] if which == deal.dealer else []
    parts += [translate("narration", "away")] if which in state.away else []
    return f"{words.seat_name(state, which)}: {words.listed(parts)}"


def scores(state: State) -> str:
    by_place = sorted(state.view.sides, key=lambda side: state.view.running.places[side[0]])
    return sentences(
        *(f"{words.side_name(state, side)}: {_figures(state, side[0])}" for side in by_place)
    )


def result(state: State) -> str:
    line = state.view.sheet[-1]
    return sentences(
        *(
            f"{words.side_name(state, side)}: {explain(line.scores, side)}"
            for side in state.view.sides
        )
    )


def _figures(state: State, which: Seat) -> str:
    view, running = state.view, state.view.running
    parts = [place_so_far(view, running.places, which), _points(running.points[which])]
    if view.rules.partners and not view.finished:
        in_deal = words.signed(view.rules.sides.pooled(points_of(view.deal.scores))[which])
        parts.append(translate("narration", "this deal {points}").format(points=in_deal))
    return words.listed([part for part in parts if part])


def _row(row: Row) -> str:
    if not row.ends:
        return translate("narration", "{suit}: complete").format(suit=words.suit_name(row.suit))
    cards = words.listed([words.card_name(card) for card in row.ends])
    return translate("narration", "Next: {cards}").format(cards=cards)


def _shown(state: State, cards: tuple[Shown, ...]) -> list[str]:
    return [_play(state, each.seat, each.card) for each in cards]


def _points(points: int) -> str:
    return translate("narration", "points {points}").format(points=words.signed(points))


def _play(state: State, which: Seat, played: Card) -> str:
    return f"{words.seat_name(state, which)}: {words.card_name(played)}"
