"""A reason of every kind, for the tests of its words."""

from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.rules.actions import Double, Name, Play, Redeal
from trix_desktop.rules.cards import parse_cards

KING, QUEEN, HIGH, LOW = parse_cards("KH QD AS 3S")


def example(why, seats=(0, 2), figures=(0.15, 0.85)):
    better, worse = Play(LOW), Play(HIGH)
    if why in (Why.DOUBLE, Why.NO_DOUBLE):
        better, worse = Double((KING,)), Double((QUEEN,))
    elif why in (Why.SUITS_HAND, Why.CAN_WAIT):
        better, worse, figures = Name("queens"), Name("diamonds"), (-12, -56, -25, -32)
    elif why is Why.NEW_CARDS:
        better, worse, figures = Redeal(True), Redeal(False), (-120, -180)
    return Reason(why, better, worse, figures, QUEEN, seats, side=(0, 2))
