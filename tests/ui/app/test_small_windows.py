"""Every screen fits a small laptop, in both languages, with the largest text too.

With TRIX_SHOTS naming a folder, it tries more sizes, and saves there a picture of every screen.
"""

import os
from contextlib import closing
from dataclasses import replace
from functools import cache

import pytest
from msgspec import structs

from tests.archives import keep, played, stopped
from tests.coach.examples import example
from tests.games import PARTNERS, SHORT_GAMES
from tests.ui.lessons import test_lessons
from tests.ui.misfits import misfits
from tests.ui.person import Key
from tests.ui.review import test_review
from trix_desktop.coach.reasons import Why
from trix_desktop.lessons.course import LESSONS
from trix_desktop.storage.archive import Archive
from trix_desktop.storage.store import Store
from trix_desktop.table.messages import Pending, Phase, Update
from trix_desktop.table.timeline import Timeline
from trix_desktop.table.timing import FAST
from trix_desktop.ui.art import theme
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.lessons import page as lesson_page
from trix_desktop.ui.panels.welcome import WelcomePanel
from trix_desktop.ui.review import loader
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.window import Window
from trix_desktop.ui.wording import coaching

LONG_NAME = "Muhammad Abdulmalik"
STANDARD = played(1, stake=50)
CLASSIC, COMPLEX, CC = (played(2, rules, guest=LONG_NAME) for rules in SHORT_GAMES)
REVIEWS = []
"""The review is worked out once, for the first window."""

SMALLEST = theme.SMALLEST_WINDOW.toTuple()
LOOKS = [("ar", *SMALLEST, 150), ("en", 960, 640, 150)]
if SHOTS := os.environ.get("TRIX_SHOTS"):
    SIZES = SMALLEST, (910, 440), (1092, 545), (960, 640), (1440, 900)
    LOOKS = [(said, *size, text) for said in ("en", "ar") for size in SIZES for text in (100, 150)]


class Inspector:
    """Opens windows in one language, size and text size, and notes what does not fit in them."""

    def __init__(self, launch, look):
        self._launch, self._look, self._found = launch, look, []

    def open(self, *arguments, **choices):
        language, width, height, text_percent = self._look
        choices |= {"language": language, "text_percent": text_percent, "name": LONG_NAME}
        return self._launch(*arguments, size=(width, height), **choices)

    def look(self, person, screen):
        self._found += [f"{screen}: {each}" for each in misfits(person.trix)]
        if SHOTS:
            person.window.grab().save(
                f"{SHOTS}/{named(self._look)}-{screen.replace(':', '-')}.jpg", quality=90
            )

    def press(self, person, *names):
        for name in names:
            person.press(name)
            self.look(person, name)

    def panel(self, person, *names):
        self.press(person, *names)
        person.trix.pages.overlay.clear()

    def check(self):
        assert not self._found, "\n".join(["", *self._found])


def named(look):
    return "-".join(map(str, look))


@pytest.fixture(params=LOOKS, ids=named)
def inspector(request, launch):
    return Inspector(launch, request.param)


@cache
def timeline_of(saved):
    return Timeline(saved.record)


def fullest_moments(saved):
    """By name: the last of each phase in each contract, and the layout when it is half laid."""
    latest = {}
    for index, moment in enumerate(timeline_of(saved).moments):
        board = moment.deal.board
        if moment.phase is Phase.NAMING:
            latest["naming"] = index
        elif moment.phase in (Phase.DOUBLING, Phase.DEAL_OVER):
            latest[moment.phase.value] = index
        elif moment.phase is Phase.PLAYING and len(board.moves) < 44:
            latest[board.contract.key] = index
    return latest


def show(person, saved, index, seated=True):
    """Puts a recorded moment on the person's table, which is quicker than playing up to it."""
    timeline = timeline_of(saved)
    game, phase = timeline.game_at(index), timeline.moments[index].phase
    if index == -1:
        phase = Phase.GAME_OVER
    seat = game.to_act[0] if game.to_act else 0
    state = structs.replace(
        person.state,
        game_id=f"{saved.id}{index}",
        players=saved.players,
        terms=structs.replace(saved.terms, stake=50),
        settlement=(150, -50, -50, -50),
        phase=phase,
        view=game.view(seat if seated else None),
        decisions=(Pending(1000 + index, seat, None, None),),
    )
    person.trix.controller.table.show_update(Update((), state))


def longest_reason():
    said = (coaching.sentence(example(why, seats=(1,)), lambda _: LONG_NAME) for why in Why)
    return max(said, key=len)


def test_the_home_page_and_its_panels_fit(inspector):
    me = inspector.open(game="classic", stake=50)
    inspector.look(me, "newcomer")
    me.trix.pages.overlay.open(WelcomePanel(me.trix.settings, me.summary))
    inspector.look(me, "welcome")
    me.press("done")
    inspector.panel(me, "options", "level:by_seat", "house_rules")
    inspector.panel(me, "profile")
    inspector.panel(me, "settings", "about")
    inspector.panel(me, "help", "topic:deals", "topic:kingdoms", "topic:winning", "topic:keys")
    inspector.panel(me, "learn")
    inspector.panel(me, "host", "room_screen:True")
    inspector.panel(me, "join")
    inspector.check()


def test_the_pages_about_past_games_fit(inspector, tmp_path, monkeypatch):
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, STANDARD, CLASSIC, stopped(played(3, PARTNERS), 2, 9))
    me = inspector.open()
    home, pages, navigator = me.trix.home, me.trix.pages, me.trix.controller.navigator
    home.summary = replace(home.summary, chips=0, older=(home.summary.unfinished,))
    home.rebuild()
    inspector.look(me, "returning")
    inspector.panel(me, "unfinished")
    for page, part in (("statistics", "charts"), ("history", "games")):
        me.press(page)
        me.wait_until(lambda part=part: getattr(pages.front, part).answer)
        inspector.look(me, page)
        me.press("back")

    navigator.show_replay(CLASSIC, 0)
    for name, index in fullest_moments(CLASSIC).items():
        pages.front.table.go_to(index)
        inspector.look(me, f"replay-{name}")
    me.key(Key.Key_Escape)

    monkeypatch.setattr(loader, "WORLDS", 2)
    monkeypatch.setattr(Archive, "review", lambda *_: REVIEWS[0] if REVIEWS else None)
    navigator.review(stopped(STANDARD, 2, 0), 0)
    REVIEWS.append(test_review.finished(me).review)
    inspector.press(me, "reveal", "deal:0")
    me.button("decision:0").click()
    inspector.look(me, "decision")
    inspector.check()


def test_the_table_fits_in_every_game_and_with_every_aid(inspector, monkeypatch):
    monkeypatch.setattr("trix_desktop.ui.play.assist.coached", lambda _: False)  # Saves the search.
    monkeypatch.setattr(coaching, "not_coached", longest_reason)
    me = inspector.open(clock=None)
    me.sit_down()
    me.press("cards_out")
    me.wait_until(lambda: me.state.assisted)
    inspector.panel(me, "plaque")
    inspector.panel(me, "menu", "abandon")
    me.wait_until(lambda: not me.state.paused)
    for saved in (STANDARD, CLASSIC, COMPLEX, CC):
        game = saved.terms.rules.game
        for name, index in fullest_moments(saved).items():
            show(me, saved, index)
            inspector.look(me, f"{game}-{name}")
            if saved is CLASSIC and name in ("naming", "doubling", "diamonds", "layout"):
                for aid in ("hint", "cards_out"):
                    me.press(aid)
                    inspector.look(me, f"{game}-{name}-{aid}")
        show(me, saved, -1)
        inspector.look(me, f"{game}-standings")
    inspector.panel(me, "scores", "figure:0:0")
    inspector.check()


def test_the_lobby_the_chat_and_the_rooms_screen_fit(inspector, monkeypatch):
    monkeypatch.setattr(Window, "toggle_full_screen", lambda _: None)
    host, guest = inspector.open("host", stake=50, clock=None), inspector.open("guest", seed=2)
    guest.join(host.host())
    host.wait_until(lambda: host.lobby.member_at(1) and guest.lobby.me.agreed)
    inspector.look(host, "lobby-host")
    inspector.look(guest, "lobby-guest")
    host.press("stand")
    host.wait_until(lambda: host.lobby.is_screen)
    inspector.look(host, "lobby-room")
    host.start_with(1)
    view = guest.play_until(lambda _: True).view
    host.wait_until(lambda: host.state.view.deal == view.deal)
    guest.press("chat")
    moments = [(CLASSIC, *each) for each in fullest_moments(CLASSIC).items()]
    for saved, name, index in (*moments, (STANDARD, "standings", -1)):
        for person, screen in ((host, "room"), (guest, "chat")):
            show(person, saved, index, seated=person is guest)
            inspector.look(person, f"{screen}-{name}")
    host.quit()
    guest.wait_for_panel(ConnectionPanel)
    inspector.look(guest, "host-gone")
    inspector.check()


def test_the_lessons_fit(inspector, monkeypatch):
    monkeypatch.setattr(lesson_page, "PACE", FAST)
    me, steps = inspector.open(), iter(range(100))
    test_lessons.begin(me, LESSONS[0].contract)
    # These have naming, doubling, the layout and the offer of a game.
    for lesson in LESSONS if SHOTS else LESSONS[4:7]:
        me.trix.pages.front.begin(lesson)
        test_lessons.finish(me, lambda: inspector.look(me, f"lesson-{next(steps):02}"))
    inspector.panel(me, "lessons")
    inspector.check()


def test_the_window_opens_within_the_screen_whatever_size_it_remembers(prepared, tmp_path):
    window = Window(Profiles(tmp_path))
    available = window.screen().availableGeometry()
    assert window.height() < available.height()
    window.setGeometry(300, 500, 3000, 2000)
    window.show()
    window.close()
    reopened = Window(Profiles(tmp_path)).geometry()
    assert available.top() <= reopened.top() < reopened.bottom() <= available.bottom()
    # The screen of the tests is narrower than any window may be.
    assert reopened.width() == max(available.width(), theme.SMALLEST_WINDOW.width())
