"""Asks what each contract needs to know of a deal, and has the rules score the answers.

No points are worked out here. They come from the same functions that score a game on the screen.
"""

from itertools import combinations, product

from trix_desktop.pad.asking import Asking, count_key
from trix_desktop.pad.messages import LEVEL, Entry, Fault, Form, Kind, Reason
from trix_desktop.pad.piles import piles, unnamed
from trix_desktop.rules.cards import Card
from trix_desktop.rules.contracts import Avoid, Charge, FirstOut, MostTricks
from trix_desktop.rules.doubling import Shown, doubled_lines, with_doubles
from trix_desktop.rules.scores import Penalty, Scores, points_of
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat
from trix_desktop.rules.sides import PARTNERS, Sides
from trix_desktop.rules.variants import Rules

PLACES = ("first", "second", "third", "last")


def fill_in(rules: Rules, entry: Entry) -> Form:
    """Returns the form for an entry, whose contract must be one of the game's."""
    ask = Asking(entry.answers, rules.sides)
    match rules.contract(entry.contract):
        case Avoid() as contract:
            scores = _penalties(ask, contract, rules)
        case MostTricks() as contract:
            scores = _ranks(ask, contract)
        case FirstOut() as contract:
            scores = _order_out(ask, contract, rules)
    points = rules.sides.pooled(points_of(scores)) if scores and ask.is_complete else None
    fault = ask.faults[0] if ask.faults else None
    return Form(Entry(entry.contract, ask.given), tuple(ask.questions), fault, points)


def doubled(entry: Entry) -> set[str]:
    """Returns the keys of the entry's ticks for doubled cards."""
    return {key for key in entry.answers if key.startswith("doubled:")}


def as_partners(form: Form) -> Entry:
    """Returns a complete deal of four players who were alone, with their counts also by pair."""
    pooled = {
        count_key(question.topic, side): sum(question.blanks[seat].value or 0 for seat in side)
        for question in form.questions
        if question.kind is Kind.COUNTS
        for side in PARTNERS.seats
    }
    return Entry(form.entry.contract, form.entry.answers | pooled)


def _penalties(ask: Asking, contract: Avoid, rules: Rules) -> Scores | None:
    asked = {charge: _count_of(ask, charge, rules.sides) for charge in contract.charges}
    counts = {charge: count for charge, count in asked.items() if count}
    tricks = ask.counts("tricks", HAND_SIZE) if contract.per_trick else None
    shown, takers, leaders = _doubles(ask, contract, counts, rules)
    if ask.faults or len(counts) < len(asked):
        return None
    taken = piles(counts, takers, tricks)
    if isinstance(taken, Fault):
        ask.faults.append(taken)
        return None
    if not ask.is_complete:
        return None
    plain = [
        score
        for seat in SEATS
        for score in contract.charged(seat, taken[seat], tricks[seat] if tricks else 0)
    ]
    terms = rules.sides, rules.own_double
    return tuple(with_doubles(plain, contract, shown, leaders.__getitem__, *terms))


def _count_of(ask: Asking, charge: Charge, sides: Sides) -> BySeat | None:
    if len(charge.cards) > 1:
        return ask.counts(charge.key, len(charge.cards))
    taker = ask.who(charge.key)
    return None if taker is None else tuple(int(seat == sides.of(taker)[0]) for seat in SEATS)


def _doubles(
    ask: Asking, contract: Avoid, counts: dict[Charge, BySeat], rules: Rules
) -> tuple[list[Shown], dict[Card, Seat], dict[Card, Seat]]:
    """Returns the doubled cards, and by card who took it and who led to its trick."""
    shown: list[Shown] = []
    takers: dict[Card, Seat] = {}
    leaders: dict[Card, Seat] = {}
    charges = {card: charge for charge in contract.doubles for card in sorted(charge.cards)}
    for card in ask.ticks("doubled", tuple(charges)) if charges else ():
        charge, doubler = charges[card], ask.who("doubler", card)
        spare = unnamed(charge, counts[charge], takers) if charge in counts else []
        possible = [seat for seat, count in enumerate(spare) if count > 0]
        taker = possible[0] if len(possible) == 1 else None
        # Partners' counts may settle the side, but never which of the two it was.
        if len(charge.cards) > 1 and (taker is None or not rules.partners):
            taker = ask.who("taker", card, follows=taker)
        if taker is not None:
            takers[card] = rules.sides.of(taker)[0]
        if taker is None or doubler is None:
            continue
        shown.append(Shown(card, doubler))
        matters = _leader_matters(Penalty(taker, charge.points, card, charge.key), doubler, rules)
        if (leader := ask.who("leader", card) if matters else taker) is not None:
            leaders[card] = leader
    return shown, takers, leaders


def _leader_matters(penalty: Penalty, doubler: Seat, rules: Rules) -> bool:
    """Returns whether any side's points depend on who led the trick with a doubled card."""
    sides = rules.sides
    outcomes = (doubled_lines(penalty, doubler, seat, sides, rules.own_double) for seat in SEATS)
    return len({sides.pooled(points_of(lines)) for lines in outcomes}) > 1


def _ranks(ask: Asking, contract: MostTricks) -> Scores | None:
    """Asks only which of two tied seats took the higher face value, and not what it came to."""
    if (tricks := ask.counts("tricks", HAND_SIZE)) is None:
        return None
    tied = [(a, b) for a, b in combinations(SEATS, 2) if tricks[a] == tricks[b] > 0]
    # These stand for the face values. Each answer leaves those that are in the right order.
    values = list(product(*(SEATS if any(s in pair for pair in tied) else (0,) for s in SEATS)))
    for one, other in tied:
        if len({_higher(each, one, other) for each in values}) > 1:
            higher = ask.who("higher", options=(one, other, LEVEL), key=f"higher:{one}:{other}")
            if higher is None:
                return None
            values = [each for each in values if _higher(each, one, other) == higher]
    return contract.ranked(tricks, values[0])


def _higher(values: BySeat, one: Seat, other: Seat) -> int:
    return LEVEL if values[one] == values[other] else max(one, other, key=values.__getitem__)


def _order_out(ask: Asking, contract: FirstOut, rules: Rules) -> Scores | None:
    """Fills in the places that are left once one side has them all, as players stop there."""
    out: list[Seat] = []
    for number, place in enumerate(PLACES):
        left = [seat for seat in SEATS if seat not in out]
        is_decided = len(out) == number and len({rules.sides.of(seat) for seat in left}) == 1
        seat = ask.who(place, follows=left[0] if is_decided else None)
        if seat in out:
            ask.faults.append(Fault(Reason.OUT_TWICE, seat=seat))
        elif seat is not None:
            out.append(seat)
    return contract.scores(out)
