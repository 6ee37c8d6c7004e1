"""`trix --self-test`: shows that an installed copy is whole, by using it. It keeps nothing."""

import pkgutil
import sys
import tempfile
import traceback
import wave
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TypeVar, get_args

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase, QRawFont
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel

import trix_desktop
from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach.findings import Review
from trix_desktop.coach.review import review_deal
from trix_desktop.engine.config import EngineConfig
from trix_desktop.net import phone_files
from trix_desktop.net.address import parse_address
from trix_desktop.resources import ASSETS
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.storage.store import STARTING_CHIPS
from trix_desktop.table.setup import Player, SavedGame, Terms, new_id, with_bots
from trix_desktop.table.timing import FAST, FOR_PEOPLE
from trix_desktop.ui.app.launch import Application
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.emblems import AVATARS
from trix_desktop.ui.art.sounds import Sound, Speaker
from trix_desktop.ui.panels.licences import components
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.selftest.driver import WindowDriver, play_together
from trix_desktop.ui.settings.preferences import Back
from trix_desktop.workers.jobs import Worker
from trix_desktop.workers.process import LOADING_SECONDS, JobFailure

_BRISK = replace(FAST, result=FOR_PEOPLE.result)
_NAME_OF_THE_GAME = {"en": "Trix", "ar": "تركس"}
_FETCH_SECONDS, _THINKING_SECONDS = 30, 60
_WORLDS = 8

T = TypeVar("T")


class CheckFailed(Exception):
    pass


def run() -> int:
    prepare(Application())
    failed = [name for name, check in _checks().items() if not _passes(name, check)]
    print(f"Self-test failed: {', '.join(failed)}" if failed else "Self-test passed", flush=True)
    return 1 if failed else 0


def _checks() -> dict[str, Callable[[], object]]:
    return {
        "modules": _check_modules,
        "art": _check_art,
        "fonts": _check_fonts,
        "sounds": _check_sounds,
        "licences": _check_licences,
        "discovery": partial(import_module, "zeroconf"),
        "a game in English": partial(_play_alone, "en"),
        "a game in Arabic": partial(_play_alone, "ar"),
        "a game over loopback": _play_over_loopback,
        "the phones' page": _fetch_the_page,
        "Hard": _check_hard,
        "Expert, in a child process": _check_expert,
        "a review": _check_review,
    }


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
        raise CheckFailed(fault)


def _check_modules() -> None:
    """Imports every module.

    Most load only when a player first needs them, which is too late to find a gap.
    """
    for module in pkgutil.walk_packages(trix_desktop.__path__, "trix_desktop."):
        import_module(module.name)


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
    WindowDriver.wait_until(lambda: all(effect.isLoaded() for effect in effects))


def _check_licences() -> None:
    for component in components():
        _require((ASSETS / component.file).is_file(), f"{component.file} is missing")


@contextmanager
def _window(language: str) -> Iterator[WindowDriver]:
    with tempfile.TemporaryDirectory() as name:
        choices = {"language": language, "stake": 10, "muted": True, "reduced_motion": True}
        trix = Trix.started(EngineConfig(Path(name), _BRISK), None, **choices)
        trix.window.show()
        try:
            WindowDriver.wait_until(lambda: trix.home.summary)
            yield WindowDriver(trix)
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


def _check_settled(game: WindowDriver) -> None:
    state, home = game.state, game.trix.home
    assert state.settlement is not None
    assert state.view.seat is not None
    expected = STARTING_CHIPS + state.settlement[state.view.seat]
    game.wait_until(lambda: home.summary and home.summary.unfinished is None)
    _require(home.summary and home.summary.chips == expected, "the stake was not settled")


def _fetch_the_page() -> None:
    with _window("en") as host:
        address = parse_address(host.host().addresses[0])
        host.wait_until(lambda: host.trix.window.findChild(QLabel, "qr"))
        _require("/phone/main.js" in phone_files.listed(), "the page's script is missing")
        for path, read in phone_files.listed().items():
            with closing(HTTPConnection(address.host, address.port, _FETCH_SECONDS)) as phone:
                phone.request("GET", path)
                reply = phone.getresponse()
                _require((reply.status, reply.read()) == (200, read()), f"{path} is not served")


def _played(rules: Rules, level: Level) -> Game:
    """Raises IllegalAction."""
    game, rng = Game(rules), Random(1)
    while not game.finished:
        if game.between_deals:
            game = game.with_shuffled_deal(rng)
        seat = game.to_act[0]
        game = game.act(seat, choose(level, game.view(seat), rng))
    return game


def _check_hard() -> None:
    """Plays games with Hard that, between them, use every network."""
    for rules in (STANDARD, Rules("complex", kingdoms=1)):
        _played(rules, Level.HARD)


def _in_a_child(function: Callable[..., T], *arguments: object) -> T:
    """Calls a function in a child process directly.

    At a table, Hard would answer for a child that fails.
    """
    with closing(Worker()) as worker:
        heard: list[T | JobFailure] = []
        job = worker.ask(function, *arguments, seconds=_THINKING_SECONDS)
        job.answered.connect(heard.append)
        job.failed.connect(heard.append)
        WindowDriver.wait_until(lambda: heard, LOADING_SECONDS + _THINKING_SECONDS)
    if isinstance(answer := heard[0], JobFailure):
        raise CheckFailed(f"the child process gave no answer: {answer.detail}")
    return answer


def _check_expert() -> None:
    game = Game(STANDARD).with_shuffled_deal(Random(1))
    view = game.view(game.to_act[0])
    _require(_in_a_child(choose, Level.EXPERT, view, Random(1)) in view.actions, "an illegal move")


def _check_review() -> None:
    """Reviews one deal, in few worlds."""
    game = Game(STANDARD, _played(STANDARD, Level.EASY).deals[:1])
    record, rng = record_of(game), Random(1)
    review = Review(0, (_in_a_child(review_deal, record, 0, 0, _WORLDS),))
    _require(review.decisions, "no choice was judged")
    saved = SavedGame(new_id(rng), with_bots(Player("", 0), Level.EASY, rng), Terms(), record)
    with _window("en") as reader:
        trix = reader.trix
        page = ReviewPage(
            ReviewedGame.of(saved, 0, 0), trix.settings, trix.controller.navigator.store, review
        )
        trix.pages.open_page(page)
        _require(not page.grab().isNull(), "the review cannot be drawn")
