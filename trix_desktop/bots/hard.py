"""Hard: the networks' instinct, with a glance ahead in the second half of a deal.

That is where the instinct is weakest, and where a few worlds say the most.
"""

from random import Random

from trix_desktop.bots.close_calls import Effort, best
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

_GLANCE = Effort(rounds=(48, 96), sift=1, depth=9, nats=8, choices=3, for_its_place=False)
_AT_ONCE = _GLANCE._replace(rounds=())
_LATE, _LATE_IN_THE_LAYOUT = 32, 17
"""Cards left. In the layout a glance helps only once it reaches the end of the deal."""


def hard(view: View, _: Random) -> Action:
    deal = view.deal
    late = sum(deal.hand_sizes) <= (_LATE_IN_THE_LAYOUT if deal.layout else _LATE)
    return best(view, _GLANCE if late and not deal.decided else _AT_ONCE)[0]
