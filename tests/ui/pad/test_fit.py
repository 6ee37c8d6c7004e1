"""Every screen of the score pad fits a small laptop, as in tests/ui/app/test_small_windows.py."""

import pytest

from tests.pad.test_form import entry
from tests.pad.test_game import TRIX, pad
from tests.ui.app.test_small_windows import LONG_NAME, LOOKS, Inspector, named
from tests.ui.pad.pads import keep, let_phones_in, open_pad, press
from trix_desktop.rules.variants import STANDARD, Rules

NAMES = (LONG_NAME, "عبد الرحمن", "Hala", "سامي")
KINGDOM = (
    entry("king", king=1, doubled_KH=1, doubler_KH=3),
    entry("queens", queens=[2, 1, 0]),
    TRIX,
    entry("diamonds", diamonds=[5, 0, 7]),
    entry("ltoosh", tricks=[1, 11, 1]),
)
POOLED = entry("complex", king=1, **{"queens:0+2": 0, "diamonds:0+2": 0, "tricks:0+2": 0})
GAMES = [
    pad(
        *KINGDOM,
        *KINGDOM,
        KINGDOM[0],
        rules=Rules("classic"),
        game_id="a",
        started=3e8,
        names=NAMES,
    ),
    pad(
        *[POOLED] * 7,
        rules=Rules("cc", partners=True, redeal=True),
        game_id="b",
        started=2e8,
        names=NAMES,
    ),
    pad(
        entry("king", king=0),
        KINGDOM[1],
        KINGDOM[3],
        entry("trex", tricks=[7, 6]),
        rules=STANDARD,
        game_id="c",
        started=1e8,
        names=NAMES,
    ),
]


@pytest.mark.parametrize("look", LOOKS, ids=named)
def test_every_screen_of_the_pad_fits(launch, tmp_path, look):
    keep(tmp_path / "home", *GAMES)
    inspector = Inspector(launch, look)
    person = open_pad(inspector.open())

    def look_at(screen, *names, shown="back"):
        press(person, *names)
        person.wait_until(lambda: person.button(shown))
        inspector.look(person, f"pad-{screen}")

    look_at("games", shown="game:0")
    look_at("classic", "game:0", shown="phones")
    look_at("correction", "deal:10", shown="remove")
    look_at("setup", "close", "setup", shown="start")
    look_at("partners", "close", "back", "game:1", shown="phones")
    let_phones_in(person)
    look_at("phones", shown="stop")
    look_at("code", "done")
    doubles = "doubled:KH", "doubler:KH=0", "doubled:QD"
    look_at("complex", "contract:complex", "king=1", *doubles, "key:3", "key:2", shown="close")
    look_at("standard", "close", "back", "game:2", shown="another")
    inspector.check()
