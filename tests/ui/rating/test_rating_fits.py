"""The rating's screens, through the checker of test_small_windows.py."""

from contextlib import closing

import pytest

from tests.ratings import keep_measured, losing
from tests.ui.app.test_small_windows import LOOKS, Inspector, named
from tests.ui.rating.test_rating_page import answer, keep_two_mistakes, open_rating
from trix_desktop.rules.variants import CONTRACTS
from trix_desktop.storage.store import Store
from trix_desktop.ui.review import drill


@pytest.mark.parametrize("look", LOOKS, ids=named)
def test_the_rating_and_its_drill_fit(look, launch, tmp_path, monkeypatch):
    monkeypatch.setattr(drill, "WORLDS", 16)
    with closing(Store(tmp_path / "home", print)) as store:
        keep_two_mistakes(store)
        keep_measured(store, *[tuple(losing(0.1, contract) for contract in CONTRACTS)] * 2)
    inspector = Inspector(launch, look)
    me = inspector.open()
    open_rating(me)
    inspector.look(me, "rating")
    inspector.press(me, "drill")
    answer(me, lambda verdict: verdict.made)
    me.wait_until(lambda: not me.trix.pages.findChild(drill.Drill).unchecked, 90)
    inspector.look(me, "drill-answer")
    inspector.check()
