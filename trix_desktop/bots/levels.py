"""The levels that a player can choose, and the bot behind each."""

from enum import StrEnum
from random import Random

from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"


def choose(level: Level, view: View, rng: Random) -> Action:
    """One of `view.actions`."""
    return view.actions[0]
