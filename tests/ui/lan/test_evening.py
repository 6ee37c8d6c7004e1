"""The evening's standings, in the real windows."""

from contextlib import closing

import pytest

from trix_desktop.storage.store import Store
from trix_desktop.ui.panels.evening import EveningPanel
from trix_desktop.ui.selftest.driver import play_together


@pytest.mark.deals(1)
def test_an_evening_is_shown_to_both_outlasts_its_table_and_is_cleared_by_the_host(
    launch, tmp_path
):
    host, guest = launch("host", name="Hala"), launch("guest", seed=2, name="Ghassan")
    guest.join(host.host())
    host.start_with(2)
    play_together(host, guest)
    for person in (host, guest):
        person.press("evening")
        person.wait_for_panel(EveningPanel)
        assert {"The evening, after 1 game", "Hala", "Ghassan"} <= {*person.text.splitlines()}
        assert bool(person.button("new_evening")) == (person is host)
        person.quit()

    # This time the guest hosts, and both have new keys.
    host, guest = launch("guest", seed=3, name="Ghassan"), launch("host", seed=4, name="Hala")
    host.press("more")
    host.press("family")
    host.wait_until(lambda: host.button("person:hala"))
    host.press("back")
    guest.join(host.host())
    guest.press("evening")
    host.press("evening")
    host.press("new_evening")
    host.press("confirm")
    guest.wait_until(lambda: guest.button("stand") and not guest.button("evening"))

    for person in (guest, host):
        person.quit()
    for folder in ("host", "guest"):
        with closing(Store(tmp_path / folder, print)) as store:
            assert store.latest_evening() is None
