"""Reasons in the contracts where cards or tricks cost points."""

from trix_desktop.coach.reasons.contrast import Contrast, Fact, Test, when
from trix_desktop.rules.cards import Card, Suit

_LONG_ENOUGH_TO_FOLLOW = 7
"""With this many of a suit out, all three others usually hold some."""
_FEW_GUARDS = 3
_SHORT = 3


def spare_partner(c: Contrast) -> Fact | None:
    if c.partner_winning and not c.tops(c.worse) and c.cost(c.worse) > c.cost(c.better):
        return Fact(seat=c.trick.winner)
    return None


def takes_penalty(c: Contrast) -> Fact | None:
    penalty = c.dearest(c.trick.cards)
    return when(penalty and _ducks(c) and c.must_win(c.worse), penalty)


def risks_penalty(c: Contrast) -> Fact | None:
    penalty = c.dearest(c.trick.cards)
    return when(penalty and _ducks(c) and not c.must_win(c.worse), penalty)


def dump_penalty(c: Contrast) -> Fact | None:
    safe = not c.may_win(c.better) and not c.partner_winning
    return when(safe and c.cost(c.better) > c.cost(c.worse))


def void_behind(c: Contrast) -> Fact | None:
    if not c.may_win(c.worse):
        return None
    for seat in c.rivals_to_play:
        thrown = c.dearest(c.may_hold([seat], c.stakes_outside(c.worse.suit)))
        as_exposed = c.may_win(c.better) and c.shown_void(seat, c.better.suit)
        if thrown and c.shown_void(seat, c.worse.suit) and not as_exposed:
            return Fact(thrown, seat)
    return None


def penalty_under(c: Contrast) -> Fact | None:
    caught, instead = _caught_now(c, c.worse), _caught_now(c, c.better)
    return when(caught and (instead is None or c.cost(instead) < c.cost(caught)), caught)


def own_penalty(c: Contrast) -> Fact | None:
    return when(c.may_win(c.worse) and c.cost(c.worse) > c.cost(c.better))


def dead_suit(c: Contrast) -> Fact | None:
    return when(c.leading and not c.out(c.worse.suit) and c.out(c.better.suit))


def takes_trick(c: Contrast) -> Fact | None:
    return when(c.tricks_cost and _takes(c))


def takes_lead(c: Contrast) -> Fact | None:
    return when(not c.tricks_cost and _takes(c) and not c.dearest((*c.trick.cards, c.worse)))


def free_trick(c: Contrast) -> Fact | None:
    free = not c.tricks_cost and not c.dearest((*c.trick.cards, c.better))
    return when(free and not c.still_to_play and c.tops(c.better) and _higher(c))


def win_high(c: Contrast) -> Fact | None:
    return when(c.must_win(c.worse) and _higher(c) and c.cost(c.better) <= c.cost(c.worse))


def shed_catcher(c: Contrast) -> Fact | None:
    caught, instead = (c.dearest(c.count.below(card)) for card in (c.better, c.worse))
    dearer = caught and (instead is None or c.cost(instead) < c.cost(caught))
    return when(dearer and not c.tops(c.better), caught)


def duck_high(c: Contrast) -> Fact | None:
    return when(_higher(c) and not c.tops(c.better))


def stay_under(c: Contrast) -> Fact | None:
    return when(_ducks(c))


def sure_exit(c: Contrast) -> Fact | None:
    return when(c.leading and not c.may_win(c.better) and c.may_win(c.worse))


def keep_guard(c: Contrast) -> Fact | None:
    """The worse card is one of the few that lie under a dangerous card of the hand's own."""
    if c.same_suit or not c.out(c.worse.suit):
        return None
    for card in c.held_above(c.worse):
        dangerous = c.cost(card) > c.cost(c.worse) or (
            _catcher(c, card) and not _catcher(c, c.worse)
        )
        if dangerous and len(c.held_below(card)) <= _FEW_GUARDS:
            return Fact(card)
    return None


def make_void(c: Contrast) -> Fact | None:
    last = _length(c, c.better.suit) == 1 < _length(c, c.worse.suit)
    return when(last and c.out(c.better.suit))


def flush_out(c: Contrast) -> Fact | None:
    if not c.leading or c.same_suit:
        return None
    top = c.holdings[c.better.suit][-1]
    penalty = c.dearest(c.may_hold(c.rivals_to_play, c.count.above(top)))
    return when(penalty, penalty)


def early_high(c: Contrast) -> Fact | None:
    suit = c.better.suit
    fresh = all(trick.suit is not suit for trick in c.view.deal.tricks)
    fresh = fresh and not any(c.shown_void(seat, suit) for seat in c.still_to_play)
    clean = not c.tricks_cost and not c.dearest(
        (*c.trick.cards, c.better, *c.count.below(c.better))
    )
    out = len(c.out(suit))
    followed = c.still_to_play and out + len(c.trick.cards) >= _LONG_ENOUGH_TO_FOLLOW
    higher = _under(c, c.better) > _under(c, c.worse)
    return when(fresh and clean and followed and higher and c.tops(c.better), None, out)


def keep_exit(c: Contrast) -> Fact | None:
    return when(c.count.above(c.worse) and not _under(c, c.worse) and _under(c, c.better))


def shed_high(c: Contrast) -> Fact | None:
    better, worse = _under(c, c.better), _under(c, c.worse)
    return when(c.discarding and _stronger(c, c.better, c.worse), None, better, worse)


def play_low(c: Contrast) -> Fact | None:
    better, worse = _under(c, c.better), _under(c, c.worse)
    open_to_both = c.tops(c.worse) and c.still_to_play and not c.must_win(c.better)
    return when(open_to_both and _stronger(c, c.worse, c.better), None, better, worse)


def short_suit(c: Contrast) -> Fact | None:
    better, worse = _length(c, c.better.suit), _length(c, c.worse.suit)
    return when(better < worse and better <= _SHORT and c.out(c.better.suit), None, better, worse)


def keep_ducker(c: Contrast) -> Fact | None:
    penalty = c.dearest(c.count.above(c.worse))
    spare = not c.dearest((c.worse, *c.count.above(c.better)))
    return when(c.discarding and penalty and spare, penalty)


def spend_high(c: Contrast) -> Fact | None:
    clean = not c.tricks_cost and not c.dearest((*c.trick.cards, c.better))
    return when(clean and c.still_to_play and c.tops(c.better) and _higher(c))


def _ducks(c: Contrast) -> bool:
    """Returns whether the better card leaves a rival the trick, and the worse one takes it."""
    return c.tops(c.worse) and not c.tops(c.better) and not c.partner_winning


def _takes(c: Contrast) -> bool:
    return c.must_win(c.worse) and not c.must_win(c.better) and not c.partner_winning


def _higher(c: Contrast) -> bool:
    return c.same_suit and c.better.rank > c.worse.rank


def _under(c: Contrast, card: Card) -> int:
    return len(c.count.below(card))


def _stronger(c: Contrast, card: Card, other: Card) -> bool:
    """Returns whether `card` is stronger than `other` against the cards still out."""
    no_more_above = len(c.count.above(card)) <= len(c.count.above(other))
    return no_more_above and _under(c, card) > _under(c, other)


def _length(c: Contrast, suit: Suit) -> int:
    return len(c.holdings[suit])


def _catcher(c: Contrast, card: Card) -> bool:
    return c.dearest(c.count.below(card)) is not None


def _caught_now(c: Contrast, card: Card) -> Card | None:
    """Returns the dearest penalty of its suit that a rival may yet drop under `card` now."""
    return c.dearest(c.may_hold(c.rivals_to_play, c.count.below(card))) if c.tops(card) else None


TESTS: tuple[Test[Contrast], ...] = (
    spare_partner,
    takes_penalty,
    risks_penalty,
    dump_penalty,
    dead_suit,
    void_behind,
    penalty_under,
    own_penalty,
    takes_trick,
    takes_lead,
    free_trick,
    win_high,
    shed_catcher,
    duck_high,
    stay_under,
    sure_exit,
    keep_guard,
    make_void,
    flush_out,
    early_high,
    keep_exit,
    shed_high,
    play_low,
    short_suit,
    keep_ducker,
    spend_high,
)
"""The most telling first."""
