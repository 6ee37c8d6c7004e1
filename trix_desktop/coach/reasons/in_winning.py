"""Reasons in the contract where tricks are wanted."""

from trix_desktop.coach.reasons.contrast import Contrast, Fact, Test, when

_LONG = 4
_NEARLY_MASTER = 2
"""A card with no more than this many above it can be guarded until they have gone."""


def win_cheap(c: Contrast) -> Fact | None:
    return when(c.must_win(c.better) and _lower(c))


def sure_trick(c: Contrast) -> Fact | None:
    return when(c.must_win(c.better) and not c.must_win(c.worse))


def wastes_winner(c: Contrast) -> Fact | None:
    return when(not c.tops(c.worse) and c.is_master(c.worse) and not c.is_master(c.better))


def lose_cheap(c: Contrast) -> Fact | None:
    return when(not c.tops(c.worse) and _lower(c))


def contest(c: Contrast) -> Fact | None:
    return when(c.may_win(c.better) and not c.may_win(c.worse))


def guard_honour(c: Contrast) -> Fact | None:
    """Discarding the worse card leaves too few under a high one to outlast those above it."""
    if not c.discarding or c.same_suit:
        return None
    for card in reversed(c.held_above(c.worse)):
        above = len(c.count.above(card))
        if above <= _NEARLY_MASTER and len(c.held_below(card)) == above:
            return Fact(card)
    return None


def higher_out(c: Contrast) -> Fact | None:
    over = c.may_hold(c.still_to_play, c.count.above(c.worse))
    exposed = c.tops(c.worse) and 0 < len(over) <= _NEARLY_MASTER
    return Fact(over[-1]) if exposed and c.better.rank < c.worse.rank else None


def long_suit(c: Contrast) -> Fact | None:
    better, worse = len(c.holdings[c.better.suit]), len(c.holdings[c.worse.suit])
    long = better > worse and (better >= _LONG or better > len(c.out(c.better.suit)))
    return when(c.leading and long, None, better, len(c.out(c.better.suit)))


def keep_length(c: Contrast) -> Fact | None:
    better, worse = len(c.holdings[c.better.suit]), len(c.holdings[c.worse.suit])
    long = worse > better and (worse >= _LONG or worse > len(c.out(c.worse.suit)))
    return when(c.discarding and long, None, worse, len(c.out(c.worse.suit)))


def winner_can_wait(c: Contrast) -> Fact | None:
    return when(c.is_master(c.worse) and not c.is_master(c.better))


def keep_stronger(c: Contrast) -> Fact | None:
    better, worse = len(c.count.above(c.better)), len(c.count.above(c.worse))
    return when(better > worse, None, better, worse)


def _lower(c: Contrast) -> bool:
    return c.same_suit and c.better.rank < c.worse.rank


TESTS: tuple[Test[Contrast], ...] = (
    win_cheap,
    sure_trick,
    wastes_winner,
    lose_cheap,
    contest,
    guard_honour,
    higher_out,
    long_suit,
    keep_length,
    winner_can_wait,
    keep_stronger,
)
"""The most telling first."""
