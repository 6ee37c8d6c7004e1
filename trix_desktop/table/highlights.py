"""Finds what is worth a flourish or a word in what has just happened.

Everything here reads only a view's public parts, so none of it can tell of a hand.
"""

from collections.abc import Iterator
from itertools import takewhile

from trix_desktop.rules.actions import Pass, Play
from trix_desktop.rules.cards import KING_OF_HEARTS, Card
from trix_desktop.rules.contracts import EACH_QUEEN, THE_KING
from trix_desktop.rules.scores import DoubleGain, Penalty
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.messages import Acted, Dealt, Event, WentOut
from trix_desktop.table.table_talk import Feat, Highlight, Occasion, Quip

COSTLY = -50
"""What the cards of a trick must cost for it to sting, or for ducking it to be an escape."""
STUCK_PASSES = 3


def highlight(events: tuple[Event, ...], view: View) -> Highlight | None:
    if view.rules.lowest_signed_wins:  # There a penalty is no mishap, and going out no triumph.
        return None
    for event in events:
        if isinstance(event, WentOut) and event.place == 1:
            return Highlight(Feat.FIRST_OUT, event.seat)
    if not _fills_a_trick(events, view):
        return None
    penalties = _penalties(view)
    for each in penalties:
        if each.charge == THE_KING.key:
            return Highlight(Feat.DOUBLED_KING if each.doubled else Feat.KING, each.seat)
    if doubled := next((each for each in penalties if each.doubled), None):
        return Highlight(Feat.DOUBLED_QUEEN, doubled.seat)
    escaper = _escaper(view)
    return None if escaper is None else Highlight(Feat.ESCAPE, escaper)


def occasions(events: tuple[Event, ...], view: View) -> list[Quip]:
    """Returns all that anyone at the table has cause to say, the most pressing first."""
    found: list[Quip] = []
    if Dealt() in events and view.deal.number == 0:
        found += [Quip(seat, Occasion.GREETING) for seat in SEATS]
    if not view.rules.lowest_signed_wins:
        found += _in_a_trick(view) if _fills_a_trick(events, view) else _in_the_layout(events, view)
    return sorted(found, key=lambda quip: list(Occasion).index(quip.occasion))


def last_stung(view: View) -> Seat | None:
    """Returns who took the latest trick, if it had a penalty card in it."""
    penalties = _penalties(view) if view.deal.tricks else []
    return penalties[0].seat if penalties and not view.rules.lowest_signed_wins else None


def _fills_a_trick(events: tuple[Event, ...], view: View) -> bool:
    played = any(isinstance(each, Acted) and isinstance(each.action, Play) for each in events)
    return played and bool(view.deal.tricks) and not view.deal.trick.cards


def _penalties(view: View) -> list[Penalty]:
    cards = view.deal.tricks[-1].cards
    return [each for each in view.deal.scores if isinstance(each, Penalty) and each.card in cards]


def _is_costly(view: View) -> bool:
    return sum(each.points for each in _penalties(view)) <= COSTLY


def _escaper(view: View) -> Seat | None:
    """Returns the rival of the taker who so nearly had a costly trick.

    Its card was next under the top one, or was winning that cost until the last card came.
    """
    trick = view.deal.tricks[-1]
    top, taker = trick.winning_card, trick.winner
    if top is None or taker is None or not _is_costly(view):
        return None
    plays = trick.plays()
    beaten = [(card, seat) for seat, card in plays if card.suit is top.suit and seat != taker]
    if not beaten:
        return None
    card, seat = max(beaten)
    already_due = sum(each.points for each in _penalties(view) if each.card is not top)
    narrow = card.rank == top.rank - 1 or (top is trick.cards[-1] and already_due <= COSTLY)
    return seat if narrow and not view.rules.sides.together(seat, taker) else None


def _in_a_trick(view: View) -> Iterator[Quip]:
    trick, sides, penalties = view.deal.tricks[-1], view.rules.sides, _penalties(view)
    if (taker := trick.winner) is None or not penalties:
        return
    if any(each.doubled and each.card is KING_OF_HEARTS for each in penalties):
        yield Quip(taker, Occasion.ATE_DOUBLED_KING)
    elif _is_costly(view):
        yield Quip(taker, Occasion.STUNG)
    if (escaper := _escaper(view)) is not None:
        yield Quip(escaper, Occasion.ESCAPED)
    doublers = {each.card: each.seat for each in view.deal.doubled}
    for gain in view.deal.scores:
        if not isinstance(gain, DoubleGain) or gain.card not in trick.cards:
            continue
        if doublers[gain.card] == gain.seat and not sides.together(gain.seat, taker):
            yield Quip(gain.seat, Occasion.DOUBLE_PAID)
    dear = {each.card for each in penalties if each.charge in (THE_KING.key, EACH_QUEEN.key)}
    for seat, card in trick.plays():
        if card not in dear or seat == taker:
            continue
        if sides.together(seat, taker):
            yield Quip(taker, Occasion.PARTNERS_GIFT)
        elif card is KING_OF_HEARTS:
            yield from (Quip(each, Occasion.PARTNERS_HELP) for each in _partners(seat, view))


def _in_the_layout(events: tuple[Event, ...], view: View) -> Iterator[Quip]:
    if (layout := view.deal.layout) is None:
        return
    for event in events:
        match event:
            case WentOut(seat, place=1):
                yield Quip(seat, Occasion.FIRST_OUT)
            case Acted(seat, Pass()):
                own = (turn.move for turn in reversed(layout.turns) if turn.seat == seat)
                if len(list(takewhile(lambda move: move == Pass(), own))) == STUCK_PASSES:
                    yield Quip(seat, Occasion.STUCK)
            case Acted(seat, Play(card)):
                for partner in _partners(seat, view):
                    if any(_opens(card, two) for two in view.deal.face_up[partner]):
                        yield Quip(partner, Occasion.PARTNERS_HELP)


def _opens(laid: Card, held: Card) -> bool:
    return laid.suit is held.suit and laid.rank == held.rank + 1


def _partners(seat: Seat, view: View) -> list[Seat]:
    return [each for each in view.rules.sides.of(seat) if each != seat]
