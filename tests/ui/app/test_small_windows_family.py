"""The evening's standings and the family's table fit a small laptop too."""

from contextlib import closing

from msgspec.structs import replace
from PySide6.QtWidgets import QScrollArea

from tests.archives import keep, played
from tests.family import keep_results, many_results, standings
from tests.ui.app.test_small_windows import CLASSIC, STANDARD, inspector, show
from trix_desktop.storage.store import Store
from trix_desktop.table.lobby import Stage

__all__ = ["inspector"]


def test_the_family_table_fits(inspector, tmp_path):
    keep_results(tmp_path / "home", *many_results(40))
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, CLASSIC, played(1, guest="Lina"))
    me = inspector.open()
    me.press("more")
    me.press("family")
    me.wait_until(lambda: me.trix.pages.front.table.answer)
    inspector.look(me, "family")
    inspector.panel(me, "names")
    inspector.check()


def test_the_hosts_lobby_has_room_for_the_evening_without_scrolling(launch):
    me = launch(stake=50)
    lobby = me.host()
    me.trix.controller.lan.hear(replace(lobby, evening=standings(lobby.you)), None)
    bar = me.panel.findChild(QScrollArea, "scroll").verticalScrollBar()
    me.wait_until(lambda: me.button("evening"))
    me.window.grab()  # This lays it out.
    assert bar.maximum() == 0


def test_the_evening_fits_in_the_lobby_and_under_the_final_standings(inspector):
    me = inspector.open(stake=50, clock=None)
    lobby = replace(me.host(), evening=standings(me.lobby.you))
    me.trix.controller.lan.hear(lobby, None)
    inspector.look(me, "evening-lobby")
    inspector.press(me, "evening")
    me.press("close")
    me.start_with(1)
    me.play_until(lambda _: True)
    me.trix.controller.table.show_lobby(replace(lobby, stage=Stage.FINISHED))
    show(me, STANDARD, -1)
    inspector.look(me, "evening-standings")
    inspector.check()
