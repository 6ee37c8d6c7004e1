"""The one settings page."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLayout, QSlider

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, draw_box
from trix_desktop.ui.art.cards import Deck, Look, card_picture
from trix_desktop.ui.art.sounds import Sound, Speaker
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.choices import Line, PreferencePanel, form, off_and_on
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    holder,
    paragraph,
    row,
    screen_ratio,
    switch_off,
)
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.language import NATIVE_NAMES, current_language


class SettingsPanel(PreferencePanel):
    WIDTH = 700

    show_keys = Signal()
    show_about = Signal()
    back_up = Signal()
    restore = Signal()

    def __init__(self, settings: Settings, speaker: Speaker, may_restore: bool) -> None:
        super().__init__(settings)
        self._speaker, self._may_restore = speaker, may_restore

    def title(self) -> str:
        return self.tr("Settings")

    def body(self) -> QLayout:
        return form(
            self.tr("Language and display"),
            *self._text_lines(),
            self.tr("Table and cards"),
            *self._table_lines(),
            self.tr("Sound"),
            self._volume_line(),
            self.switch("muted", self.tr("Mute")),
            self.tr("Table talk"),
            self.switch("quips", self.tr("Bots' remarks")),
            self.switch("reactions", self.tr("Reactions")),
            self.tr("Playing"),
            *self._play_lines(),
            self.tr("Your games and chips"),
            *self._backup_lines(),
        )

    def buttons(self) -> Sequence[Part]:
        return (
            button("keys", self.tr("Keys"), self.show_keys.emit),
            button("about", self.tr("About Trix"), self.show_about.emit),
            None,
            button("done", self.tr("Done"), self.dismiss, "primary"),
        )

    def _backup_lines(self) -> list[Line]:
        back_up = button("back_up", self.tr("Back up…"), self.back_up.emit, icon="export")
        restore = button("restore", self.tr("Restore…"), self.restore.emit, icon="import")
        remark = self.tr("One file for every player here, to keep or to take to a new computer.")
        if not self._may_restore:
            switch_off(restore, "import")
            remark += " " + self.tr("Leave the table to restore one.")
        both = holder(row(back_up, restore, gap=6))
        return [(self.tr("Backup"), both), ("", paragraph(remark, "small"))]

    def _volume_line(self) -> Line:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setObjectName("volume")
        slider.setAccessibleName(self.tr("Volume"))
        slider.setValue(self.settings.now.volume)
        slider.valueChanged.connect(self._set_volume)
        return slider.accessibleName(), slider

    def _set_volume(self, volume: int) -> None:
        self.settings.change(volume=volume)
        if not self.settings.now.muted:
            self._speaker.play(Sound.TURN, volume)

    def _full_screen_line(self) -> Line:
        title, window = self.tr("Full screen"), self.window()

        def show(full: bool) -> None:
            window.setWindowState(
                Qt.WindowState.WindowFullScreen if full else Qt.WindowState.WindowNoState
            )

        return title, choice("full_screen", title, off_and_on(), window.isFullScreen(), show)

    def _text_lines(self) -> list[Line]:
        language = choice(
            "language",
            self.tr("Language"),
            list(NATIVE_NAMES.items()),
            current_language(),
            lambda chosen: self.change("language", chosen),
        )
        sizes = [(size, words.percent(size)) for size in (100, 125, 150)]
        return [
            (self.tr("Language"), language),
            self.line(
                "arabic_digits", self.tr("Digits in Arabic"), [(False, "123"), (True, "١٢٣")]
            ),
            self.line("text_percent", self.tr("Text size"), sizes),
            self._full_screen_line(),
        ]

    def _table_lines(self) -> list[Line]:
        felts = [("cafe", self.tr("Café")), ("night", self.tr("Night")), ("wine", self.tr("Rose"))]
        backs = [
            ("pomegranate", self.tr("Pomegranate")),
            ("lapis", self.tr("Lapis")),
            ("turquoise", self.tr("Turquoise")),
            ("ebony", self.tr("Ebony")),
        ]
        colours = [(False, self.tr("Two colours")), (True, self.tr("Four colours"))]
        indexes = [(False, self.tr("Classic")), (True, self.tr("Large index"))]
        orders = [(False, self.tr("Low to high")), (True, self.tr("High to low"))]
        return [
            self.line("felt", self.tr("Table"), felts, _swatch),
            self.line("back", self.tr("Card back"), backs, _back),
            self.line("four_colours", self.tr("Suits"), colours),
            self.line("large_index", self.tr("Card faces"), indexes),
            self.line("high_cards_first", self.tr("Hand order"), orders),
        ]

    def _play_lines(self) -> list[Line]:
        return [
            self.speed_line(),
            self.switch("reduced_motion", self.tr("Reduced motion")),
            self.switch("confirm_cards", self.tr("Confirm with a second click")),
            self.forced_line(),
        ]


def _swatch(felt: str) -> QPixmap:
    with canvas(px(84), px(28), screen_ratio()) as (picture, painter):
        draw_box(painter, QRectF(0, 0, px(84), px(28)), px(5), theme.FELTS[felt][0])
    return picture


def _back(back: str) -> QPixmap:
    return card_picture(Deck(back, False, False), None, px(36), screen_ratio(), Look.PLAIN)
