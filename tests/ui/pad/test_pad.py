"""Keeping the score of a game with real cards, in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.pad.test_form import entry
from tests.pad.test_game import COMPLEX, NAMES, TRIX, pad
from tests.ui.pad.pads import keep, let_phones_in, open_pad, press, sheet_of
from tests.ui.person import Key
from trix_desktop.rules.variants import Rules


def reads(person, text):
    person.wait_until(lambda: text in person.text)


def type_quickly(person, keys):
    """Types at the native window, where repeated presses are filtered."""
    for key in keys:
        QTest.keyClick(person.window.windowHandle(), key, Qt.KeyboardModifier.NoModifier, 20)


def test_a_game_is_set_up_written_by_pointer_and_by_keys_and_followed_by_another(launch):
    person = open_pad(launch(name="Lina"), "new", "known:0")
    for seat, name in enumerate(("Omar", "Hala", "omar"), start=1):
        person.type(f"name:{seat}", name)
    press(person, "game:complex", "first:1", "house_rules", "kingdoms:1", "start")
    assert "Two players have the same name" in person.text
    person.type("name:3", "Sami")
    person.press("start")
    assert sheet_of(person).names == NAMES
    assert "Omar's kingdom" in person.text

    press(person, "contract:layout", "first=2", "second=0", "close")  # The answers are kept.
    press(person, "contract:layout", "third=3", "write")
    assert sheet_of(person).standing.points == (150, 50, 200, 100)
    assert not person.button("contract:layout")

    person.press("contract:complex")
    type_quickly(person, "232")
    assert "Queens add up to 5, but a deal has only 4." in person.text
    assert not person.button("write")
    type_quickly(person, "1" + "11" + "1")
    person.key(Key.Key_Space)
    type_quickly(person, "0" + "14")
    assert "Tricks add up to 14, but a deal has only 13." in person.text
    type_quickly(person, "533")
    person.key(Key.Key_Return)
    assert sheet_of(person).standing.points == (-110, -105, 155, 60)
    assert "First place: Hala" in person.text

    finished = sheet_of(person).game
    press(person, "another", "start")
    person.wait_until(lambda: sheet_of(person).game != finished)
    assert (sheet_of(person).names, sheet_of(person).due) == (NAMES, 0)


def test_any_deal_is_corrected_or_removed_and_each_is_on_the_disk_once_shown(launch, tmp_path):
    kingdom = [entry("king", king=0), entry("queens", queens=[4]), entry("ltoosh", tricks=[13])]
    kingdom += [entry("diamonds", diamonds=[13]), TRIX]
    keep(tmp_path / "home", pad(*kingdom, kingdom[0], rules=Rules("classic")))
    person = open_pad(launch(), "game:0", "kingdom:0", "deal:2", "tricks:0", "key:9", "key:4")
    person.press("write")
    assert sheet_of(person).lines[2].points == (-135, -60, 0, 0)
    press(person, "deal:1", "remove", "confirm")
    person.wait_until(lambda: sheet_of(person).due == 1)
    assert "Hala's kingdom" in person.text
    assert sheet_of(person).lines[1].on_offer == ("queens",)

    # The first window is still open, so it has had no chance to save on its way out.
    after_a_crash = open_pad(launch(), "game:0")
    assert sheet_of(after_a_crash) == sheet_of(person)
    press(after_a_crash, "back", "delete:0", "confirm")
    reads(after_a_crash, "Playing with real cards?")


def test_a_deal_that_another_copy_writes_meanwhile_is_not_written_twice(launch, tmp_path):
    keep(tmp_path / "home", pad())
    person = open_pad(launch(), "game:0", "contract:layout", "first=0", "second=1", "third=2")
    keep(tmp_path / "home", pad(TRIX))
    person.press("write")
    assert sheet_of(person).due == 1

    press(person, "contract:complex", "king=0", "key:4", "key:13", "key:13")
    keep(tmp_path / "home", pad(TRIX, COMPLEX))
    person.press("write")
    reads(person, "Someone else has just written or changed this deal.")
    assert person.button("write").accessibleName() == "Replace it"
    person.press("write")
    assert (sheet_of(person).due, sheet_of(person).lines[1].points) == (2, (-500, 0, 0, 0))


def test_the_players_and_rules_are_put_right_only_so_that_the_deals_fit(launch, tmp_path):
    keep(tmp_path / "home", pad(TRIX, COMPLEX))
    person = open_pad(launch(), "game:0", "setup", "game:cc", "start")
    assert "do not fit those rules" in person.text
    press(person, "game:complex", "partners:True", "first:0", "start")
    person.wait_until(lambda: sheet_of(person).rules.partners)
    assert sheet_of(person).standing.points == (300, -300, 300, -300)
    assert "Omar's kingdom" in person.text


def test_the_sheet_fills_the_rooms_screen_until_esc_or_until_it_is_closed(launch, tmp_path):
    keep(tmp_path / "home", pad())
    person = open_pad(launch(), "game:0", "room_screen")
    assert person.window.isFullScreen()
    QTest.keyClick(person.trix.pages.front, Key.Key_Escape)
    assert (person.window.isFullScreen(), sheet_of(person).due) == (False, 0)
    press(person, "room_screen", "back")
    assert not person.window.isFullScreen()


def test_the_pads_code_in_the_join_dialog_says_what_it_is_for(launch, tmp_path):
    keep(tmp_path / "home", pad())
    phones = let_phones_in(open_pad(launch(), "game:0"))
    guest = launch("elsewhere")
    guest.press("join")
    guest.type("address", phones.addresses[0])
    guest.type("code", phones.code)
    guest.press("enter")
    reads(guest, "That code is for a score pad")


def test_the_familys_names_are_offered_for_a_new_game(launch, tmp_path):
    finished = {"rules": Rules("complex", kingdoms=1), "names": ("Teta", "Jiddo", "", "")}
    games = [pad(game_id="b", started=2), pad(game_id="c", started=3)]
    keep(tmp_path / "home", pad(TRIX, COMPLEX, started=1, **finished), *games)
    person = open_pad(launch(), "new", "known:0", "known:4", "start")
    assert sheet_of(person).names[0] in ("Teta", "Jiddo")
