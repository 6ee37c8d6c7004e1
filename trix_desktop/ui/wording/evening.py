"""The words of an evening's standings."""

from PySide6.QtCore import QLocale

from trix_desktop.table.lobby import EveningLine, EveningStandings
from trix_desktop.table.setup import Player
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate


def title(standings: EveningStandings) -> str:
    return translate("evening", "The evening, after %Ln game(s)", None, standings.games)


def how_it_counts() -> str:
    return translate(
        "evening",
        "Each game gives 3 stars for first place, then 2, 1 and 0. Winning partners get 3 each, "
        "and a tie shares them. With equal stars, more wins come first.",
    )


def name(line: EveningLine) -> str:
    return words.player_name(Player(line.name, line.avatar))


def stars(count: float) -> str:
    if count == int(count):
        return words.figure(int(count))
    return words.left_to_right(QLocale().toString(count, "f", 1))


def gained(line: EveningLine) -> str:
    """Returns the stars of the latest game, or nothing if there were none."""
    return words.left_to_right("+" + stars(line.gained)) if line.gained else ""


def spoken_line(line: EveningLine) -> str:
    text = translate("evening", "Place {place}: {name}. Stars: {stars}")
    return text.format(place=words.number(line.place), name=name(line), stars=stars(line.stars))


def spoken(standings: EveningStandings | None) -> str:
    if standings is None:
        return ""
    return narration.sentences(title(standings), *map(spoken_line, standings.lines))


def before_starting_afresh() -> Message:
    return Message(
        translate("evening", "Start a new evening?"),
        translate(
            "evening",
            "Everyone goes back to no stars. The games stay in the history and the family table.",
        ),
        confirm=translate("evening", "New evening"),
    )
