"""`trix --self-test`: shows that an installed copy is whole, by using it. It keeps nothing."""

import sys
import tempfile
import traceback
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase, QRawFont
from PySide6.QtSvg import QSvgRenderer

from trix_desktop.net.surroundings import Surroundings
from trix_desktop.resources import ASSETS
from trix_desktop.rules.cards import DECK
from trix_desktop.storage.store import STARTING_CHIPS
from trix_desktop.table.timing import FAST, FOR_PEOPLE
from trix_desktop.ui import theme
from trix_desktop.ui.app import Trix, prepare
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.emblems import AVATARS
from trix_desktop.ui.launch import Application
from trix_desktop.ui.panels.about import components
from trix_desktop.ui.preferences import Back
from trix_desktop.ui.rehearsal import Rehearsal, play_together
from trix_desktop.ui.sounds import Sound, Speaker

_BRISK = replace(FAST, result=FOR_PEOPLE.result)
_NAME_OF_THE_GAME = {"en": "Trix", "ar": "تركس"}


class Fault(Exception):
    pass


def run() -> int:
    prepare(Application())
    checks: dict[str, Callable[[], object]] = {
        "art": _check_art,
        "fonts": _check_fonts,
        "sounds": _check_sounds,
        "licences": _check_licences,
        "discovery": partial(import_module, "zeroconf"),
        "a game in English": partial(_play_alone, "en"),
        "a game in Arabic": partial(_play_alone, "ar"),
        "a game over loopback": _play_over_loopback,
    }
    failed = [name for name, check in checks.items() if not _passes(name, check)]
    print(f"Self-test failed: {', '.join(failed)}" if failed else "Self-test passed", flush=True)
    return 1 if failed else 0


def _passes(name: str, check: Callable[[], object]) -> bool:
    errors: list[BaseException] = []
    # Qt hands an error in a slot, on any thread, to this hook and carries on.
    sys.excepthook = lambda _kind, error, _traceback: errors.append(error)
    try:
        check()
    except Exception as error:
        errors.append(error)
    print(f"{'FAILED' if errors else 'ok':6} {name}", flush=True)
    for each in errors:
        traceback.print_exception(each)
    return not errors


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise Fault(fault)


def _check_art() -> None:
    decks = [Deck("", four, large) for four in (False, True) for large in (False, True)]
    files = [
        *(deck.face_file(card) for deck in decks for card in DECK),
        *(ASSETS / "backs" / f"{back}.svg" for back in get_args(Back)),
        *(ASSETS / "avatars" / f"{avatar}.svg" for avatar in AVATARS),
    ]
    for file in files:
        _require(QSvgRenderer(str(file)).isValid(), f"{file} cannot be drawn")


def _check_fonts() -> None:
    _require({"Regular", "Bold"} <= set(QFontDatabase.styles(theme.FAMILY)), "the font is missing")
    glyphs = QRawFont.fromFont(theme.font(theme.Type.BODY)).glyphIndexesForString("Trix تركس ٤−")
    _require(all(glyphs), "the font lacks letters")


def _check_sounds() -> None:
    for sound in Sound:
        with wave.open(str(sound.file)) as file:
            _require(any(file.readframes(file.getnframes())), f"{sound.file} is silent")
    speaker = Speaker()
    effects = speaker.effects().values()
    if not effects:
        print("       (no audio device or library here, so the game will be silent)")
    Rehearsal.wait_until(lambda: all(effect.isLoaded() for effect in effects))


def _check_licences() -> None:
    for component in components():
        _require((ASSETS / component.file).is_file(), f"{component.file} is missing")


@contextmanager
def _window(language: str) -> Iterator[Rehearsal]:
    with tempfile.TemporaryDirectory() as name:
        choices = {"language": language, "stake": 10, "muted": True, "reduced_motion": True}
        trix = Trix.started(Surroundings(Path(name), _BRISK), None, **choices)
        trix.window.show()
        try:
            Rehearsal.wait_until(lambda: trix.home.summary)
            yield Rehearsal(trix)
        finally:
            trix.close()


def _play_alone(language: str) -> None:
    with _window(language) as game:
        title = game.trix.window.windowTitle()
        plural = QCoreApplication.translate("words", "%Ln trick(s)", None, 3)
        _require(title == _NAME_OF_THE_GAME[language] and "(s)" not in plural, "not translated")
        game.press("play")
        game.play_to_the_end()
        _check_settled(game)


def _play_over_loopback() -> None:
    with _window("en") as host, _window("en") as guest:
        guest.join(host.host())
        host.start_with(2)
        play_together(host, guest)
        _require(host.state.view.sheet == guest.state.view.sheet, "the score sheets differ")
        for game in (host, guest):
            _check_settled(game)


def _check_settled(game: Rehearsal) -> None:
    state, home = game.state, game.trix.home
    assert state.settlement is not None
    assert state.view.seat is not None
    expected = STARTING_CHIPS + state.settlement[state.view.seat]
    game.wait_until(lambda: home.summary and home.summary.unfinished is None)
    _require(home.summary and home.summary.chips == expected, "the stake was not settled")
