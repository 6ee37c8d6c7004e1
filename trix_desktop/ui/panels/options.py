"""The terms of the next game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.bots.levels import Level
from trix_desktop.rules.places import most_to_lose
from trix_desktop.storage.store import Summary
from trix_desktop.table.setup import STAKES
from trix_desktop.ui import words
from trix_desktop.ui.panels.choices import Line, PreferencePanel, clock_options, form
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.surface import main_control
from trix_desktop.ui.widgets import Part, button, choice, paragraph


class OptionsPanel(PreferencePanel):
    WIDTH = 640

    def __init__(self, settings: Settings, summary: Summary) -> None:
        super().__init__(settings)
        self.summary = summary

    def title(self) -> str:
        return self.tr("Table options")

    def body(self) -> QLayout:
        level = self.settings.now.level
        manner = words.level_description(level) + " " + self.tr("No bot ever sees your cards.")
        return form(
            self.line("level", self.tr("Bots"), [(each, words.level_name(each)) for each in Level]),
            ("", paragraph(manner, "small")),
            *self.terms_lines(),
        )

    def terms_lines(self) -> list[Line]:
        stake = self.settings.now.terms_within(self.summary).stake
        stakes = choice(
            "stake",
            self.tr("Stake"),
            [(each, words.number(each) if each else self.tr("None")) for each in STAKES],
            stake,
            lambda value: self.change("stake", value),
            enabled=self.summary.can_afford,
        )
        if stake:
            meaning = self.tr("First place collects {chips}, and last place pays as many.")
        else:
            meaning = self.tr("Stakes are in play chips only. They are worth no money.")
        winners = [
            (False, self.tr("Lowest penalty total")),
            (True, self.tr("Lowest points (house rule)")),
        ]
        if self.settings.now.lowest_signed_wins:
            aim = self.tr("The game is turned around: penalties help you, and bonuses hurt.")
        else:
            aim = self.tr("The usual game: avoid the penalties, and earn the bonuses.")
        return [
            self.line("clock", self.tr("Clock"), clock_options()),
            (self.tr("Stake"), stakes),
            ("", paragraph(meaning.format(chips=words.chips(most_to_lose(stake))), "small")),
            self.line("lowest_signed_wins", self.tr("Winner"), winners),
            ("", paragraph(aim, "small")),
        ]

    def buttons(self) -> Sequence[Part]:
        return None, main_control(button("done", self.tr("Done"), self.dismiss, "primary"))
