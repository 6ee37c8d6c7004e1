from random import Random

import pytest
from PySide6.QtCore import QEvent

from tests.tables import JumpingTime
from tests.ui.person import Ear, Person
from tests.ui.pictures import keep_more_pictures
from trix_desktop.engine.config import EngineConfig
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.firewall import Firewall
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.app.navigator import Navigator
from trix_desktop.ui.daily.bot_lines import BotLines
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.window import Window

NO_FIREWALL = Firewall("linux")


@pytest.fixture(scope="session")
def prepared(qapp):
    prepare(qapp)
    keep_more_pictures()
    return qapp


@pytest.fixture
def reviewing_ahead(monkeypatch):
    """Keeps deals from being reviewed during play, which only the review's own tests pay for."""
    monkeypatch.setattr(Navigator, "review_ahead", lambda *_: None)


@pytest.fixture
def bots_playing_along(monkeypatch):
    """Keeps the bots from playing the player's seat of a daily game, which takes Expert long."""
    monkeypatch.setattr(BotLines, "work_out", lambda *_: None)


@pytest.fixture
def launch(prepared, qtbot, tmp_path, monkeypatch, reviewing_ahead, bots_playing_along):
    """Opens the real window. Pauses meant for people are jumped; clocks are, within `reach`."""
    # Beside other tests, a child that takes only idle time might never be given any.
    monkeypatch.setattr("trix_desktop.workers.process._put_last", lambda _: None)
    people = []

    def open_window(
        folder="home",
        seed=1,
        reach=5,
        network=LOOPBACK,
        size=(960, 640),
        firewall=NO_FIREWALL,
        **choices,
    ):
        ear, time = Ear(), JumpingTime(reach)
        world = EngineConfig(
            tmp_path / folder, rng=Random(seed), timekeeper=time, network=network, firewall=firewall
        )
        window = Window(Profiles(world.data_dir))
        window.resize(*size)  # First, or the home page would be built for two sizes.
        trix = Trix(window, {"language": "en", "reduced_motion": True} | choices)
        trix.start(world, ear)
        window.show()
        people.append(Person(trix, ear, time))
        people[-1].face_the_window()
        people[-1].wait_until(lambda: trix.home.summary)
        return people[-1]

    yield open_window
    for person in people:
        person.quit()
    prepared.sendPostedEvents(None, QEvent.Type.DeferredDelete)
