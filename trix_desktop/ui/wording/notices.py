"""What the player is told about their data, and asked before anything is lost."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from trix_desktop.storage.safe_database import Notice, Trouble
from trix_desktop.storage.store import STARTING_CHIPS
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.wording import dates, games, words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate

if TYPE_CHECKING:
    from trix_desktop.storage.repair import Repair


def about_data(notice: Notice) -> Message:
    path = str(notice.path or "")
    match notice.trouble:
        case Trouble.NEARLY_FULL:
            return Message(
                translate("notices", "The disk is nearly full"),
                translate(
                    "notices",
                    "Trix has made a little room, and everything is saved. Free some space soon.",
                ),
            )
        case Trouble.CANNOT_SAVE:
            return Message(
                translate("notices", "Your game cannot be saved"),
                translate(
                    "notices",
                    "The disk is full, or this file cannot be written. You can play on: everything "
                    "is saved as soon as it can be, and Trix asks before it closes unsaved.",
                ),
                path,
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
        case Trouble.REPAIRED:
            assert notice.repair is not None
            kept = [translate("notices", "The damaged file is kept here.")] if path else []
            return Message(
                translate("notices", "Your saved games were damaged"),
                "\n".join((*_repaired(notice.repair), *kept)),
                path,
            )
        case Trouble.DAMAGED_GAME:
            return Message(
                translate("notices", "A saved game is damaged"),
                translate(
                    "notices", "It cannot be opened. It is kept, and your chips do not change."
                ),
                path,
            )
        case Trouble.TAKEN_OVER:
            return Message(
                translate("notices", "This game has moved"),
                translate("notices", "It was continued or ended in another Trix window."),
            )


def _repaired(repair: "Repair") -> Iterator[str]:
    if not (repair.games or repair.certain or repair.backup_made):
        yield translate(
            "notices",
            "No game could be read, and there was no automatic backup. If you have made a backup, "
            "choose Restore in Settings.",
        )
        return
    yield translate("notices", "Trix has repaired them. You have {games} and {chips}.").format(
        games=games_counted(repair.games), chips=words.chips(STARTING_CHIPS + repair.winnings)
    )
    if repair.lost_games:
        yield translate("notices", "%Ln game(s) could not be recovered.", None, repair.lost_games)
    if lost := repair.lost_chip_changes:
        yield translate(
            "notices", "%Ln change(s) to your chips could not be recovered.", None, lost
        )
    if repair.certain:
        if not (repair.lost_games or repair.lost_chip_changes):
            yield translate("notices", "Nothing was lost.")
    elif repair.backup_made is None:
        yield translate("notices", "There was no backup, so whatever could not be read is missing.")
    else:
        yield translate(
            "notices", "What you played after the last backup ({when}) may be missing."
        ).format(when=dates.moment(repair.backup_made))


def games_counted(count: int) -> str:
    return translate("notices", "%Ln game(s)", None, count)


def before_losing_what_is_unsaved() -> Message:
    return Message(
        translate("notices", "Your latest plays are not saved"),
        translate(
            "notices",
            "If you go on, they are lost, with any chips that they won. To keep them, free some "
            "space and try again, or choose Back up in Settings and pick another disk.",
        ),
        confirm=translate("notices", "Lose them"),
    )


def about_half_a_restore(earlier: Path) -> Message:
    return Message(
        translate("notices", "Some players may have been replaced"),
        translate("notices", "To go back to what was here before, restore this file."),
        str(earlier),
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
    """Asks before abandoning a game, and names it, since a player may have several."""
    terms = game.terms
    if not seated:
        text = translate(
            "notices", "You have no seat in it, so this costs you nothing, but it cannot be undone."
        )
    elif game.preset and not game.assisted:
        text = translate(
            "notices", "Only this first attempt counts. Any later one at these cards is practice."
        )
    elif terms.stake and not game.cost_of_abandoning:
        text = translate(
            "notices", "Its table was gone, so this costs you no chips, but it cannot be undone."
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
