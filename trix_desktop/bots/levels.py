"""The levels that a player can choose, and the bot behind each."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from random import Random

from trix_desktop.bots import judgement
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

Bot = Callable[[View, Random], Action]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"


_BOTS: Mapping[Level, Bot] = {Level.EASY: judgement.easy, Level.NORMAL: judgement.normal}


def choose(level: Level, view: View, rng: Random) -> Action:
    """One of `view.actions`."""
    return view.actions[0] if len(view.actions) == 1 else _BOTS[level](view, rng)
