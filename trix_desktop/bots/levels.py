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
    from trix_desktop.rules.view import View

Bot = Callable[["View", Random], "Action"]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"


def choose(level: Level, view: "View", rng: Random) -> "Action":
    """One of `view.actions`."""
    from trix_desktop.bots import judgement

    if len(view.actions) == 1:
        return view.actions[0]
    return {Level.EASY: judgement.easy, Level.NORMAL: judgement.normal}[level](view, rng)
