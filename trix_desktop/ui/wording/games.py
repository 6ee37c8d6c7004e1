"""The games and their house rules, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import Daily
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.variants import Rules
from trix_desktop.table.setup import SavedGame, Terms
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.words import translate

_MINUTES_A_DEAL = 1.25


@dataclass(frozen=True)
class WordedRule:
    title: str
    values: Mapping[object, str]
    """The usual one first."""
    meaning: str


def name(game: str) -> str:
    return _describe(game)[0]


def full_name(rules: Rules) -> str:
    return " ".join([name(rules.game), *[sides_name(True)] * rules.partners])


def deal_name(number_from_zero: int) -> str:
    return translate("games", "Deal {number}").format(number=words.number(number_from_zero + 1))


def summary(rules: Rules, gap: str = " ") -> str:
    """Returns what the game is, and how long it takes."""
    minutes = max(5, round(rules.schedule.deal_count * _MINUTES_A_DEAL / 5) * 5)
    return (
        _describe(rules.game)[1] + gap + translate("games", "About %Ln minute(s).", None, minutes)
    )


def sides_name(partners: bool) -> str:
    return house_rule("partners").values[partners]


def terms_line(terms: Terms, bots: Sequence[Level] = ()) -> str:
    rules = terms.rules
    parts = [name(rules.game)]
    parts += [sides_name(rules.partners)] if "partners" in rules.in_effect else []
    parts += [bots_name(bots)] if bots else []
    parts.append(words.clock_name(terms.clock))
    parts += [words.stake_name(terms.stake)] if terms.stake or not bots else []
    return words.SEPARATOR.join(parts)


def bots_name(bots: Sequence[Level]) -> str:
    levels = words.listed([words.level_name(each) for each in Level if each in bots])
    return translate("games", "Bots: {levels}").format(levels=levels)


def saved_line(game: SavedGame) -> str:
    """Returns enough to know a game by: its table on the LAN, or else how far it has got."""
    rules = game.terms.rules
    count = words.deal_count(max(0, len(game.record.deals) - 1), rules.schedule.deal_count)
    parts = [name(rules.game), *([sides_name(True)] if rules.partners else [])]
    if game.preset:
        parts = [_occasion(game.preset.key, game.assisted), *parts, count]
    elif game.ticket:
        parts.append(words.isolated(game.ticket.venue.name))
    else:
        parts += [count, bots_name([each.level for each in game.players if each.level])]
    parts += [words.stake_name(game.terms.stake)] if game.terms.stake else []
    return words.SEPARATOR.join(parts)


def stake_meaning(terms: Terms) -> str:
    if not terms.stake:
        return translate("games", "Stakes are in play chips only. They are worth no money.")
    if terms.rules.partners:
        text = translate("games", "Each winner collects {chips}, and each loser pays the same.")
    else:
        text = translate("games", "First place collects {chips}, and last place pays the same.")
    return text.format(chips=words.chips(terms.most_to_lose))


def house_rule(key: str) -> WordedRule:
    rule = HOUSE_RULES[key]
    values = {v: _translated(word) if word else words.number(v) for v, word in rule.values.items()}
    return WordedRule(_translated(rule.title), values, _translated(rule.meaning))


def house_rules(rules: Rules) -> dict[str, WordedRule]:
    """Returns the house rules that make a difference to this game, as it is otherwise set."""
    return {key: house_rule(key) for key in rules.in_effect if HOUSE_RULES[key].listed}


def house_rules_line(rules: Rules) -> str:
    """Returns how this table differs from the usual."""
    changed = [
        f"{rule.title}: {rule.values[rules.house_rules[key]]}"
        for key, rule in house_rules(rules).items()
        if key in rules.house_rules
    ]
    return words.SEPARATOR.join(changed) or translate("games", "The usual house rules")


def daily_name(daily: Daily) -> str:
    return translate("games", "Daily game of {date}").format(date=dates.in_short(daily.day))


def occasion_name(key: str) -> str:
    """Says in a word what a game with these preset cards is."""
    if Daily.with_key(key):
        return translate("games", "Daily game")
    return translate("games", "Challenge")


def _occasion(key: str, practice: bool) -> str:
    if practice:
        return translate("games", "Practice")
    return daily_name(daily) if (daily := Daily.with_key(key)) else occasion_name(key)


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


def _translated(english: str) -> str:
    return QCoreApplication.translate("games", english)
