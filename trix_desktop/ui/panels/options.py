"""The terms of the next game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from trix_desktop.bots.levels import Level, offered
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.variants import GAMES
from trix_desktop.storage.store import Summary
from trix_desktop.table.setup import STAKES
from trix_desktop.ui.panels.choices import Line, PreferencePanel, clock_options, form
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, holder, paragraph, row
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import games, words

_BY_SEAT = "by_seat"


class OptionsPanel(PreferencePanel):
    WIDTH = 760

    def __init__(self, settings: Settings, summary: Summary) -> None:
        super().__init__(settings)
        self.summary = summary
        self._unfolded = False

    @property
    def purse(self) -> Summary | None:
        """Returns what limits the stake, if anything does."""
        return self.summary

    def title(self) -> str:
        return self.tr("Table options")

    def body(self) -> QLayout:
        return form(*self.game_lines(), *self._bot_lines(), *self.terms_lines())

    def game_lines(self) -> list[Line]:
        preferences = self.settings.now
        title = self.tr("Game")
        picker = choice(
            "game",
            title,
            [(game, games.name(game)) for game in GAMES],
            preferences.game,
            lambda game: self.change("game", game),
            details=lambda game: games.summary(replace(preferences, game=game).rules, "\n"),
            per_row=2,
        )
        beside = (key for key in preferences.rules.in_effect if not HOUSE_RULES[key].listed)
        return [(title, picker), *map(self._rule_line, beside)]

    def terms_lines(self) -> list[Line]:
        terms = self.settings.now.terms_within(self.purse)
        stakes = choice(
            "stake",
            self.tr("Stake"),
            [(each, words.number(each) if each else self.tr("None")) for each in STAKES],
            terms.stake,
            lambda value: self.change("stake", value),
            enabled=lambda stake: (
                not self.purse or self.purse.can_afford(replace(terms, stake=stake))
            ),
        )
        fold = self.tr("Hide them") if self._unfolded else self.tr("Change…")
        lines = [
            self.line("clock", self.tr("Clock"), clock_options()),
            (self.tr("Stake"), stakes),
            ("", paragraph(games.stake_meaning(terms), "small")),
        ]
        summary = row(
            paragraph(games.house_rules_line(terms.rules)), button("house_rules", fold, self._fold)
        )
        summary.setStretch(0, 1)
        lines.append((self.tr("House rules"), holder(summary)))
        if self._unfolded:
            lines += map(self._rule_line, games.house_rules(terms.rules))
        return lines

    def buttons(self) -> Sequence[Part]:
        return None, main_control(button("done", self.tr("Done"), self.dismiss, "primary"))

    def _rule_line(self, key: str) -> Line:
        rule = games.house_rule(key)
        title, control = self.line(key, rule.title, list(rule.values.items()))
        control.setToolTip(rule.meaning)
        control.setAccessibleDescription(rule.meaning)
        return title, control

    def _bot_lines(self) -> list[Line]:
        preferences, title = self.settings.now, self.tr("Bots")
        levels, on_offer = preferences.levels, (*offered(preferences.rules), _BY_SEAT)
        names = [(each, words.level_name(each)) for each in Level]
        options: list[tuple[str, str]] = [*names, (_BY_SEAT, self.tr("By seat"))]
        chosen = _BY_SEAT if preferences.seat_levels else levels[0]
        allowed: Callable[[str], bool] = on_offer.__contains__
        every_seat = choice("level", title, options, chosen, self._set_level, enabled=allowed)
        lines = [(title, every_seat)]
        if preferences.seat_levels:
            opposite = (
                self.tr("Your partner") if preferences.rules.partners else self.tr("Opposite")
            )
            seats = (self.tr("On your right"), opposite, self.tr("On your left"))
            for index, seat in enumerate(seats):
                change = partial(self._set_seat_level, index)
                name, level = f"level{index + 1}", levels[index]
                lines.append((seat, choice(name, seat, names, level, change, enabled=allowed)))
        remark = words.levels_described(levels)
        if Level.HARD not in on_offer:
            remark += " " + self.tr("Hard and Expert do not play for the lowest points.")
        return [*lines, ("", paragraph(remark, "small"))]

    def _set_level(self, chosen: str) -> None:
        if chosen == _BY_SEAT:
            self.change("seat_levels", self.settings.now.levels)
        else:
            self.settings.change(level=Level(chosen), seat_levels=None)
            self.rebuild()

    def _set_seat_level(self, index: int, level: Level) -> None:
        levels = self.settings.now.seat_levels or self.settings.now.levels
        self.change("seat_levels", (*levels[:index], level, *levels[index + 1 :]))

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self.rebuild()
        self.scroll_to_end()
