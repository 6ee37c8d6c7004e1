import re

import pytest

from tests.rules.test_record import REFUSED, REFUSED_IN_KINGDOMS, edited
from trix_desktop.storage import exchange
from trix_desktop.ui.panels.record import cause_of
from trix_desktop.ui.wording.screen_reader import spoken

_QUOTED = re.compile("\u2066.*?\u2069|JSON|UTF-")
"""What is quoted from the file, and the names of its formats."""


def refusal(file, content):
    file.write_bytes(content)
    with pytest.raises(exchange.Unusable) as raised:
        exchange.read(file, "abcd")
    return cause_of(raised.value)


def test_every_cause_of_a_refusal_is_told_in_arabic(launch, tmp_path):
    launch(language="ar")
    unforeseen = b'{"a": "\\q"}'
    for content in (*REFUSED.values(), *REFUSED_IN_KINGDOMS.values(), unforeseen):
        kind, cause = refusal(tmp_path / "game.trix", content).splitlines()
        assert not re.search("[A-Za-z]", _QUOTED.sub("", kind + cause)), cause


def test_a_cause_names_its_deal_its_play_its_card_and_its_seat_counted_from_1(launch, tmp_path):
    launch()
    assert spoken(refusal(tmp_path / "game.trix", edited(0, plays="3D 4C"))).splitlines() == [
        "The game in it breaks the rules.",
        "deal 1, play 2: 4 of clubs (4C) is illegal: seat 1 must follow diamonds",
    ]
