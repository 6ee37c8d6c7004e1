"""What the player is told about his data, and asked before he gives up a game."""

from pathlib import Path

from trix_desktop.storage.keeper import Notice, Trouble
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui import games, words
from trix_desktop.ui.panels.message import Message
from trix_desktop.ui.words import translate


def about_data(notice: Notice) -> Message:
    path = str(notice.path)
    match notice.trouble:
        case Trouble.CANNOT_SAVE:
            return Message(
                translate("notices", "Your game cannot be saved"),
                translate(
                    "notices",
                    "The disk is full, or this file cannot be written. You can play on: everything "
                    "is saved as soon as it can be, as long as Trix stays open.",
                ),
                path,
            )
        case Trouble.SAVING_AGAIN:
            return Message(
                translate("notices", "Saving works again"),
                translate("notices", "Your games and chips are up to date on the disk."),
            )
        case Trouble.NEWER:
            return Message(
                translate("notices", "Your games are from a newer Trix"),
                translate(
                    "notices",
                    "They have been left untouched in this file. Update Trix to open them. Until "
                    "then you can play, but nothing is saved.",
                ),
                path,
            )
        case Trouble.SET_ASIDE:
            return Message(
                translate("notices", "Your saved games were damaged"),
                translate(
                    "notices",
                    "Trix has started afresh. The damaged file was not deleted: it is kept here.",
                ),
                path,
            )
        case Trouble.DAMAGED_GAME:
            return Message(
                translate("notices", "A saved game cannot be continued"),
                translate("notices", "Its record is damaged. It is kept, and costs you no chips."),
                path,
            )
        case Trouble.TAKEN_OVER:
            return Message(
                translate("notices", "This game has moved"),
                translate("notices", "It was continued or ended in another Trix window."),
            )


def about_error(log_file: Path) -> Message:
    return Message(
        translate("notices", "Something went wrong"),
        translate(
            "notices",
            "Your game is kept, and you can continue it from the home page. The details are in "
            "this file.",
        ),
        str(log_file),
    )


def about_folder(folder: Path) -> Message:
    return Message(
        translate("notices", "The players cannot be changed"),
        translate("notices", "The disk is full, or this folder is in use or cannot be written."),
        str(folder),
    )


def before_removing(name: str) -> Message:
    return Message(
        translate("notices", "Remove {name}?").format(name=name),
        translate("notices", "This player's chips and games will no longer be shown."),
        confirm=translate("notices", "Remove"),
    )


def before_abandoning(game: SavedGame, seated: bool) -> Message:
    """It names the game, since a player may have several and be looking at another."""
    terms = game.terms
    if not seated:
        text = translate(
            "notices", "You have no seat in it, so this costs you nothing, but it cannot be undone."
        )
    elif terms.stake:
        text = translate(
            "notices", "It has a stake. Abandoning it counts as last place, and you pay {chips}."
        ).format(chips=words.chips(terms.most_to_lose))
    else:
        text = translate(
            "notices", "It has no stake, so this costs nothing, but it cannot be undone."
        )
    return Message(
        translate("notices", "Abandon your unfinished game?"),
        f"{games.saved_line(game)}\n{text}",
        confirm=translate("notices", "Abandon it"),
    )
