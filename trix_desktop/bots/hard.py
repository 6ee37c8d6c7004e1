"""Hard: the networks' instinct, with a glance ahead in the second half of a deal.

That is where the instinct is weakest, and where a few worlds say the most.
"""

from random import Random

from trix_desktop.bots.close_calls import Effort, best
from trix_desktop.bots.instinct import contract_of, instinct
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

__all__ = ["contract_of", "hard", "instinct"]

_GLANCE = Effort(rounds=(48,), depth=9, nats=6, choices=3, for_its_place=False)
_AT_ONCE = _GLANCE._replace(rounds=())
_SECOND_HALF = 28
"""Cards left."""


def hard(view: View, _: Random) -> Action:
    late = sum(view.deal.hand_sizes) <= _SECOND_HALF and not view.deal.decided
    return best(view, _GLANCE if late else _AT_ONCE)[0]
