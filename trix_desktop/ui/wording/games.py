"""The games and their house rules, in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.table.setup import SavedGame, Terms
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

_MINUTES_A_DEAL = 2


@dataclass(frozen=True)
class HouseRule:
    title: str
    values: Mapping[object, str]
    """The usual one first."""


def name(game: str) -> str:
    return _describe(game)[0]


def summary(rules: Rules, gap: str = " ") -> str:
    """What the game is, and how long it takes."""
    minutes = max(5, round(rules.schedule.deal_count * _MINUTES_A_DEAL / 5) * 5)
    return (
        _describe(rules.game)[1] + gap + translate("games", "About %Ln minute(s).", None, minutes)
    )


def sides_name(partners: bool) -> str:
    return translate("games", "Partners") if partners else translate("games", "Alone")


def terms_line(terms: Terms) -> str:
    rules = terms.rules
    parts = [name(rules.game)]
    parts += [sides_name(rules.partners)] if "partners" in GAMES[rules.game].house_rules else []
    return words.SEPARATOR.join(
        [*parts, words.clock_name(terms.clock), words.stake_name(terms.stake)]
    )


def saved_line(game: SavedGame) -> str:
    """Enough to know a game by: its table on the LAN, or else how far it has got."""
    rules = game.terms.rules
    count = words.deal_count(max(0, len(game.record.deals) - 1), rules.schedule.deal_count)
    where = words.isolated(game.ticket.venue.name) if game.ticket else count
    return words.SEPARATOR.join((name(rules.game), where, words.stake_name(game.terms.stake)))


def stake_meaning(terms: Terms) -> str:
    if not terms.stake:
        return translate("games", "Stakes are in play chips only. They are worth no money.")
    if terms.rules.partners:
        text = translate("games", "Each winner collects {chips}, and each loser pays the same.")
    else:
        text = translate("games", "First place collects {chips}, and last place pays the same.")
    return text.format(chips=words.chips(terms.most_to_lose))


def house_rules(rules: Rules) -> dict[str, HouseRule]:
    """Those that make a difference to this game, as it is otherwise set."""
    idle = {"partners"}
    idle |= set() if rules.partners else {"show_twos"}
    idle |= {"own_double"} if rules.doubling is Doubling.OFF else set()
    every = _house_rules()
    return {key: every[key] for key in GAMES[rules.game].house_rules if key not in idle}


def house_rules_line(rules: Rules) -> str:
    """How this table differs from the usual."""
    changed = [
        f"{rule.title}: {rule.values[rules.house_rules[key]]}"
        for key, rule in house_rules(rules).items()
        if key in rules.house_rules
    ]
    return words.SEPARATOR.join(changed) or translate("games", "The usual house rules")


def _describe(game: str) -> tuple[str, str]:
    return {
        "standard": (
            translate("games", "Standard"),
            translate("games", "Four deals in a fixed order."),
        ),
        "classic": (
            translate("games", "Classic"),
            translate("games", "Kingdoms of five contracts."),
        ),
        "complex": (
            translate("games", "Complex"),
            translate("games", "All the penalties at once, and Trix."),
        ),
        "cc": (
            translate("games", "Complex CC"),
            translate("games", "Complex twice, and no Trix."),
        ),
    }[game]


def _house_rules() -> dict[str, HouseRule]:
    return {
        "lowest_signed_wins": HouseRule(
            translate("games", "Winner"),
            {
                False: translate("games", "Lowest penalty total"),
                True: translate("games", "Lowest points"),
            },
        ),
        "kingdoms": HouseRule(
            translate("games", "Kingdoms"), {count: words.number(count) for count in (4, 2, 1)}
        ),
        "doubling": HouseRule(
            translate("games", "Doubling"),
            {
                Doubling.CLOSED: translate("games", "Closed"),
                Doubling.OPEN: translate("games", "Open, in turn"),
                Doubling.OFF: translate("games", "None"),
            },
        ),
        "own_double": HouseRule(
            translate("games", "Taking your own double"),
            {
                OwnDouble.OTHER_GAINS: translate("games", "Another gains"),
                OwnDouble.NOBODY_GAINS: translate("games", "Nobody gains"),
                OwnDouble.PLAIN: translate("games", "Pay it once"),
            },
        ),
        "heart_lead_ban": HouseRule(
            translate("games", "Leading hearts in King"),
            {True: translate("games", "Banned"), False: translate("games", "Allowed")},
        ),
        "forced_discard": HouseRule(
            translate("games", "The king, when out of a suit"),
            {False: translate("games", "May be kept"), True: translate("games", "Must be thrown")},
        ),
        "show_twos": HouseRule(
            translate("games", "Twos in Trix"),
            {True: translate("games", "Shown"), False: translate("games", "Hidden")},
        ),
    }
