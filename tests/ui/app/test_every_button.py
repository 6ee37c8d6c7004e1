"""A double press does what one does, on every button that can be reached by pressing others."""

from contextlib import closing
from itertools import count
from unittest.mock import patch

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialog, QScrollArea

from tests.archives import keep, played, stopped
from tests.presets import TODAY
from tests.ui.devices import LATER, QUICKLY, Devices
from tests.ui.person import Key
from trix_desktop.coach.findings import DealReview, Review
from trix_desktop.contests import daily
from trix_desktop.engine.thread import EngineThread
from trix_desktop.rules.variants import Rules
from trix_desktop.storage.archive import Archive
from trix_desktop.storage.store import Store
from trix_desktop.ui.widgets.window import Window

FINISHED = played(2, Rules("cc", kingdoms=1), stake=50)
"""Not of the window's own seed, which would give a new game the same id."""
WAYS_OUT = {"abandon", "back", "close", "home", "leave", "play", "ready", "stand", "start"}
"""Pressed after the others beside them, which only makes the walk shorter."""


def buttons(me):
    """By family: one button stands for its row. It is the chosen one, so that settings stay."""
    usable = (b for b in me.window.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled())
    return {
        each.objectName().partition(":")[0]: each
        for each in sorted(usable, key=QAbstractButton.isChecked)
    }


def place(me):
    front = me.trix.pages.front
    results = getattr(front, "results", None)
    return type(me.panel or (results and results.top) or front).__name__


def hear_answers(me):
    """Waits for the engine to answer all that it has been asked. Returns whether more was."""
    answered = []
    me.trix.controller.navigator.store.ask(lambda _: None, answered.append)
    with patch.object(EngineThread, "send", autospec=True, side_effect=EngineThread.send) as sent:
        me.wait_until(lambda: answered)
    return sent.called


def settle(me):
    """Until the window has nothing more to ask the engine, and any table has come to rest."""
    hear_answers(me)  # What they build may ask again only once it has been laid out.
    while hear_answers(me):
        pass
    table = me.trix.pages.front is me.trix.controller.table
    me.wait_until(lambda: not table or me.panel or me.over or me.is_awaited)


class Walk:
    """Yields each button once. It returns to one by the presses that first led to it."""

    def __init__(self, depth):
        self._depth, self._seen, self.pressed = depth, set(), set()

    @property
    def missed(self):
        """Families of buttons that were seen, but could be pressed nowhere."""
        return {family for _, family in self._seen} - self.pressed

    def starting_with(self, begin):
        self._begin, self.me, waiting = begin, begin(), []

        def look_around(route):
            found = {(place(self.me), family) for family in buttons(self.me)} - self._seen
            self._seen |= found
            order = sorted(found, key=lambda each: (each[1] in WAYS_OUT, each), reverse=True)
            waiting.extend((route, *each) for each in order)

        look_around(())
        while waiting:
            route, where, family = waiting.pop()
            if button := self._reach(route, where, family):
                yield button
                self.pressed.add(family)
                if len(route) < self._depth:
                    look_around((*route, family))

    def _reach(self, route, where, family):
        for start_over in (lambda: None, self._go_back, self._relaunch):
            start_over()
            for step in (*route, None):
                here = buttons(self.me)
                if place(self.me) == where and family in here:
                    return here[family]
                if step in here:
                    here[step].click()
                    settle(self.me)
        return None

    def _go_back(self):
        while self.me.panel and self.me.panel.dismissible:
            self.me.panel.dismiss()
        self.me.trix.pages.close_pages()
        settle(self.me)

    def _relaunch(self):
        self.me.quit()
        self.me = self._begin()


def press_thrice(me, button, key):
    """Returns what the later presses reached, once whatever the first opens has opened."""
    for area in me.window.findChildren(QScrollArea):
        if area.isAncestorOf(button):
            area.ensureWidgetVisible(button)
    me.face_the_window()
    devices, name = me.devices, button.objectName()
    spot = devices.middle_of(button)
    if key:
        button.setFocus()

    def press(after):
        reached = devices.key(key, after) if key else devices.click(spot, after)
        settle(me)
        return reached

    assert name in press(LATER)
    reached = press(QUICKLY) + press(3 * QUICKLY)
    for dialog in me.window.findChildren(QDialog):
        dialog.reject()
    return set(reached)


@pytest.fixture
def starts(launch, tmp_path, monkeypatch):
    kept = Review(0, (DealReview(0, "complex", 0, 0, 0, ()),))
    monkeypatch.setattr(Archive, "review", lambda *_: kept)
    # The rating's drill would otherwise come and go, as fast as a child could measure the game.
    monkeypatch.setattr("trix_desktop.ui.rating.measuring.Measuring.add", lambda *_: None)
    # The off-screen display is narrower than the window, so a second press would fall outside it.
    monkeypatch.setattr(Window, "toggle_full_screen", lambda _: None)
    monkeypatch.setattr(daily, "today", lambda: TODAY)  # The date deals the daily game's cards.
    folders = map(str, count())

    def with_games(*games):
        folder = next(folders)
        with closing(Store(tmp_path / folder, print)) as store:
            keep(store, *games)
        me = launch(folder, game="cc")
        me.devices = Devices(me)
        return me

    def home():
        return with_games(FINISHED)

    def result():
        me = with_games(stopped(FINISHED, 1, 50))
        me.press("continue")
        me.play_until(lambda _: me.button("ready"))
        return me

    def guest():
        host, me = launch(next(folders), stake=50), with_games()
        lobby = host.host()
        me.press("join")
        me.type("address", lobby.addresses[0])
        me.type("code", lobby.code)
        me.press("enter")
        me.wait_until(lambda: me.button("sit"))
        return me

    return home, result, guest


@pytest.mark.qt_log_ignore("propagateSizeHints")  # Said of any dialog that is off screen.
@pytest.mark.parametrize(
    ("key", "depth", "among_them"),
    [
        (None, 9, {"options", "scores", "double", "start", "next_trick", "again", "sit"}),
        (Key.Key_Return, 0, {"options", "scores", "ready", "sit"}),
    ],
    ids=["mouse", "Enter"],
)
def test_only_a_button_that_steps_takes_a_second_press(starts, key, depth, among_them):
    walk = Walk(depth)
    for begin in starts:
        for button in walk.starting_with(begin):
            stepping = {button.objectName()} if button.property("repeats") else set()
            assert press_thrice(walk.me, button, key) == stepping
    assert among_them <= walk.pressed
    assert not walk.missed
