"""The levels that a player can choose, and the bot behind each.

The window needs the levels' names as it opens, and their play only later. So this module loads
neither the bots nor the rules until a choice is asked for.
"""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trix_desktop.rules.actions import Action
    from trix_desktop.rules.variants import Rules
    from trix_desktop.rules.view import View

Bot = Callable[["View", Random], "Action"]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


def offered(rules: "Rules") -> tuple[Level, ...]:
    """Returns the levels that can play under `rules`.

    The networks have only ever played to avoid penalties, not to collect them.
    """
    return (Level.EASY, Level.NORMAL) if rules.lowest_signed_wins else tuple(Level)


def choose(level: Level, view: "View", rng: Random) -> "Action":
    """Returns one of `view.actions`.

    A level that is not offered under the view's rules plays as Normal.
    """
    if len(view.actions) == 1:
        return view.actions[0]
    return _bot(level if level in offered(view.rules) else Level.NORMAL)(view, rng)


def _bot(level: Level) -> Bot:
    from trix_desktop.bots import easy_and_normal

    if level is Level.HARD:
        from trix_desktop.bots.hard import hard

        return hard
    if level is Level.EXPERT:
        from trix_desktop.bots.expert import expert

        return expert
    return easy_and_normal.easy if level is Level.EASY else easy_and_normal.normal
