"""The bots' quips and people's reactions, in the reader's language."""

from PySide6.QtCore import QCoreApplication

from trix_desktop.table.characters import CHARACTERS
from trix_desktop.table.messages import State
from trix_desktop.table.table_talk import Quip, Reaction
from trix_desktop.ui.wording.words import translate


def quip(state: State, made: Quip) -> str:
    character = CHARACTERS[state.players[made.seat].avatar]
    return QCoreApplication.translate("quips", character.lines[made.occasion])


def reaction(which: Reaction) -> str:
    return {
        Reaction.ROSE: translate("reactions", "A rose"),
        Reaction.LAUGH: translate("reactions", "A laugh"),
        Reaction.TEARS: translate("reactions", "Tears"),
        Reaction.COFFEE: translate("reactions", "Coffee"),
    }[which]
