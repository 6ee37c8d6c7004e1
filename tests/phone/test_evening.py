"""The evening's standings, on a phone."""

import pytest

from tests.engine.engines import until
from trix_desktop.table.lobby import NewEvening, Start


@pytest.mark.deals(1)
def test_a_latecomer_sees_the_standings_opens_them_and_sees_them_cleared(host, handset):
    lobby = host.host()
    host.send(Start())
    host.play()
    [line] = until(lambda: host.lobby.evening).lines
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.reads("The evening, after 1 game")
    assert phone.each(".leader > b") == ["Hala", f"{line.stars:g}"]
    phone.press("evening")
    phone.reads("3 stars for first place")
    assert phone.each(".evening tbody td")[:2] == ["1", str(line.wins)]
    host.send(NewEvening())
    until(lambda: not phone.count(".evening, .leader"))
