"""Arabic, screen readers, contrast and large text."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAccessible, QColor, QTextLayout, QTextOption
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from tests.ui.person import Key
from trix_desktop.table.setup import Player
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.sounds import Sound, Speaker
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import spoken


def left_to_right_on_screen(text):
    """Returns the visible characters of a right-to-left line, in the order of drawing."""
    layout = QTextLayout("\u200f" + text, theme.font(20))
    layout.setTextOption(QTextOption())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = {
        i: line.glyphRuns(i, 1)[0].positions()[0].x()
        for i, c in enumerate(layout.text())
        if spoken(c)
    }
    return "".join(layout.text()[index] for index in sorted(places, key=places.get))


def test_signs_and_latin_names_stay_whole_inside_arabic(launch):
    launch(language="ar")
    assert left_to_right_on_screen(present("king").cost).endswith("−75")
    sentence = words.translate("StandingsPanel", "First place: {names}")
    name = words.player_name(Player("Abu Sami 2!", 0))
    assert left_to_right_on_screen(sentence.format(names=name)).startswith("Abu Sami 2!")


def test_arabic_has_its_plural_forms_and_either_digits(launch):
    me = launch(language="ar")
    forms = ["لا أكلات", "أكلة واحدة", "أكلتان", "3 أكلات", "11 أكلة"]
    assert [words.tricks(count) for count in (0, 1, 2, 3, 11)] == forms
    me.press("settings")
    me.press("arabic_digits:True")
    assert (words.tricks(3), spoken(words.signed(-75))) == ("٣ أكلات", "−٧٥")
    me.press("language:en")
    assert [words.tricks(count) for count in (1, 3)] == ["1 trick", "3 tricks"]


@pytest.fixture
def said(monkeypatch):
    announcements = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda e: announcements.append(e.message())
    )
    return announcements


def test_a_screen_reader_finds_named_cards_hears_the_play_and_no_hidden_hand(launch, said):
    me = launch(name="Salma")
    view = me.sit_down(lambda state: state.view.refusals and state.view.deal.trick.cards).view
    cards = {b.accessibleName(): b for b in me.view.findChildren(QAbstractButton) if b.isVisible()}
    assert cards.pop("The contract's aim and rules").accessibleDescription().startswith("Deal 1")
    assert len(cards) == len(view.hand)
    for card in view.refusals:
        assert any(name.startswith(f"{spoken(words.card_name(card))}, cannot be") for name in cards)
    assert said[-1] == "Your turn"
    assert spoken(words.card_name(view.deal.trick.cards[-1])) in said[-2]
    me.key(Key.Key_T)
    assert "Winning so far" in said[-1]
    me.key(Key.Key_R)
    assert "Salma: points 0" in said[-1]

    me.key(Key.Key_Up)
    legal = me.view.picker.cursor
    assert cards[f"{spoken(words.card_name(legal))}, can be played"].hasFocus()
    me.key(Key.Key_Return)
    me.wait_until(lambda: legal in me.played)


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_meets_wcag_aa_on_whatever_it_is_written():
    light = (theme.PEARL, theme.MUTED, theme.BRASS, theme.LOSS, theme.GAIN)
    pairs = [
        *(
            (ink, ground)
            for ink in light
            for ground in (theme.PANEL, theme.RAISED, theme.HOVER, theme.INK)
        ),
        *((theme.INK, ground) for ground in (theme.BRASS, theme.BRASS_LIGHT, theme.PEARL)),
        *((theme.PEARL, lit) for lit, _ in theme.FELTS.values()),
        (theme.PAPER, theme.ALARM),
        (theme.PEARL, theme.ALARM),
    ]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("language", ["en", "ar"])
def test_nothing_is_clipped_at_the_largest_text_in_the_smallest_window(launch, prepared, language):
    me = launch(language=language, text_percent=150, name="Abdulrahman Al-Halab", stake=250)

    def check():
        prepared.processEvents()
        shown = me.panel or me.trix.controller.table.results.top or me.trix.home
        for widget in [*shown.findChildren(QLabel), *shown.findChildren(QAbstractButton)]:
            if widget.isVisible():
                wraps = widget.hasHeightForWidth() and getattr(widget, "wordWrap", bool)()
                needed = (
                    widget.heightForWidth(widget.width()) if wraps else widget.sizeHint().height()
                )
                assert widget.height() >= needed, widget.text()
                assert widget.width() >= widget.minimumSizeHint().width(), widget.text()
        for area in shown.findChildren(QScrollArea):
            assert area.horizontalScrollBar().maximum() == 0, shown

    check()
    me.press("game:classic")
    for panel in ("options", "profile", "settings", "host", "join", "help"):
        me.press(panel)
        check()
        me.press("close")
    me.press("game:standard")
    me.host()
    check()
    me.press("start")
    for _ in range(4):
        me.play_until(lambda _: me.button("ready"))
        check()
        me.answer()
    me.play_to_the_end()
    check()


def test_sound_follows_the_volume_and_can_be_muted(launch):
    me = launch(volume=40)
    me.sit_down()
    assert me.ear.heard[0] == (Sound.DEAL, 40)
    me.key(Key.Key_F10)
    me.panel.findChild(QAbstractButton, "muted:True").click()
    me.press("done")
    me.ear.heard.clear()
    me.play_until(lambda state: state.view.deal.tricks)
    assert me.ear.heard == []


def test_a_turn_that_starts_behind_another_window_calls_the_player(launch, prepared, monkeypatch):
    alerts = []
    monkeypatch.setattr(type(prepared), "alert", alerts.append)
    me = launch()
    me.sit_down()
    assert (alerts, (Sound.TURN, 70) in me.ear.heard) == ([], False)
    launch("elsewhere")
    me.play_until(lambda state: state.view.deal.tricks)
    assert alerts == [me.window]
    assert (Sound.TURN, 70) in me.ear.heard


def test_with_no_audio_library_the_game_is_silent(prepared, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    speaker = Speaker()
    speaker.play(Sound.WIN, 100)
    assert speaker.effects() == {}


@pytest.mark.parametrize(
    ("preferred", "language"),
    [(["ar-JO", "en-US"], "ar"), (["fr-FR", "ar"], "ar"), (["en-GB", "ar"], "en"), (["de"], "en")],
)
def test_the_language_is_the_systems_until_one_is_chosen(launch, monkeypatch, preferred, language):
    monkeypatch.setattr(QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: preferred))
    assert launch(language=None).window.windowTitle() == {"ar": "تركس", "en": "Trix"}[language]
