"""Judges contracts: name the one that this hand suits best, and save those that can wait.

Each must be played once in the kingdom, so what counts is not what a contract costs, but how much
less it costs with this hand than with a usual one.
"""

from dataclasses import dataclass

from trix_desktop.bots import judge_avoiding, judge_layout
from trix_desktop.bots.counting import Count
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.actions import Action, Name, Redeal
from trix_desktop.rules.contracts import COMPLEX, DIAMONDS, KING, LAYOUT, LTOOSH, QUEENS, FirstOut
from trix_desktop.rules.view import View


@dataclass(frozen=True)
class _Hands:
    """How the trouble in a hand varies, for one contract."""

    usual: float
    deviation: float
    points: float
    """What one deviation is worth."""


# Fitted to deals in which Normal played against itself.
_HANDS = {
    KING.key: _Hands(0.4, 0.14, 7),
    QUEENS.key: _Hands(1.74, 0.5, 7),
    DIAMONDS.key: _Hands(4.89, 1.29, 3),
    LTOOSH.key: _Hands(2.46, 0.79, 21),
    COMPLEX.key: _Hands(3.53, 1.0, 46),
    LAYOUT.key: _Hands(10.8, 1.9, 24),
}
_PATIENCE = 0.2
"""In deviations: how much better a hand it is worth waiting for, for each deal that is to spare."""


def merits(view: View) -> dict[Action, float]:
    """Returns the merit of each contract on offer, in points."""
    keys = [action.contract for action in view.actions if isinstance(action, Name)]
    waiting = _PATIENCE * max(len(keys) - 2, 0)
    return {Name(key): _HANDS[key].points * (_fit(view, key) - waiting) for key in keys}


def worth_a_redeal(view: View) -> bool:
    """Returns whether the hand is worse than a usual one, which new cards are on average."""
    assert view.deal.contract is not None
    return Redeal(True) in view.actions and _fit(view, view.deal.contract) < 0


def _fit(view: View, key: str) -> float:
    """Returns how much less trouble than usual the hand holds, in deviations."""
    contract, hands = view.rules.contract(key), _HANDS[key]
    if isinstance(contract, FirstOut):
        trouble = judge_layout.distance(view.hand)
    else:
        trouble = judge_avoiding.hand_danger(Situation(view, contract, Count.of(view)))
    return (hands.usual - trouble) / hands.deviation
