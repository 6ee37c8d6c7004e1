"""The flags that choose a game and its house rules, for the subcommands that start games."""

import argparse

from trix_desktop.rules import documents
from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.rules.variants import GAMES, STANDARD, Rules


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "the game",
        "The first of each list is the default.",
        argument_default=argparse.SUPPRESS,
    )
    add, off = group.add_argument, "store_false"
    add("--game", type=str.lower, choices=list(GAMES), default=STANDARD.game)
    add("--partners", action="store_true", help="seats 0 and 2 against 1 and 3")
    add("--kingdoms", type=int, choices=(4, 2, 1), help="how many to play")
    add("--doubling", choices=[each.value for each in Doubling], help="how seats are asked")
    add(
        "--own-double",
        choices=[each.value for each in OwnDouble],
        help="when the doubler's side takes the card",
    )
    add("--no-heart-lead-ban", dest="heart_lead_ban", action=off, help="hearts may be led in King")
    add("--forced-discard", action="store_true", help="whoever cannot follow must throw KH")
    add("--no-show-twos", dest="show_twos", action=off, help="partners keep their twos hidden")
    add("--lowest-signed-wins", action="store_true", help="in Standard, the lowest sum wins")


def read(arguments: argparse.Namespace) -> Rules:
    """Raises BadInput for a house rule that the game does not have."""
    given = {key: value for key, value in vars(arguments).items() if key in Rules.__struct_fields__}
    return documents.convert(given, Rules)
