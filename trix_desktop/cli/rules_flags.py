"""The flags that choose a game and its house rules, for the subcommands that start games."""

import argparse

from trix_desktop.rules import documents
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.variants import GAMES, STANDARD, Rules


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "the game",
        "The first of each list is the default.",
        argument_default=argparse.SUPPRESS,
    )
    add = group.add_argument
    add("--game", type=str.lower, choices=list(GAMES), default=STANDARD.game)
    for key, rule in HOUSE_RULES.items():
        flag = key.replace("_", "-")
        if rule.usual is True:
            add(f"--no-{flag}", dest=key, action="store_false", help=rule.meaning)
        elif rule.usual is False:
            add(f"--{flag}", action="store_true", help=rule.meaning)
        else:
            kind = int if isinstance(rule.usual, int) else str
            add(f"--{flag}", type=kind, choices=list(map(kind, rule.values)), help=rule.meaning)


def read(arguments: argparse.Namespace) -> Rules:
    """Raises BadInput for a house rule that the game does not have."""
    given = {key: value for key, value in vars(arguments).items() if key in Rules.__struct_fields__}
    return documents.convert(given, Rules)
