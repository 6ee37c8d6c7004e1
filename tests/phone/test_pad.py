"""Writing on the score pad from phones."""

import socket

import pytest

from tests.engine.engines import until
from tests.pad.test_form import entry
from tests.pad.test_game import COMPLEX, TRIX, pad
from tests.ui.pad.pads import keep, let_phones_in, open_pad, press, sheet_of
from trix_desktop.rules.variants import STANDARD, Rules


@pytest.fixture
def at_the_pad(launch, handset, tmp_path):
    """Returns the person at the computer, and a phone for each name."""

    def gather(game, *names, **options):
        keep(tmp_path / "home", game)
        person = open_pad(launch(), "game:0")
        way_in = let_phones_in(person)
        phones = [handset(**options).join(way_in.addresses[0], way_in.code, name) for name in names]
        until(lambda: len(person.panel.phones.people) == len(names))
        person.press("done")
        return person, *phones

    return gather


def test_a_phone_is_refused_then_writes_corrects_removes_and_starts_the_next_game(at_the_pad):
    person, phone = at_the_pad(pad(TRIX, rules=Rules("complex", kingdoms=1)), "Lina")
    phone.reads("Hala's kingdom")
    press(phone, "contract:complex", "king=1", "key:3", "key:2")
    phone.reads("Queens add up to 5, but a deal has only 4.")
    assert not phone.count("[name=write]:enabled")
    press(phone, "key:1", "key:13")
    key = phone.tap('[name="key:4"]:enabled')
    for _ in range(2):
        phone.touch(key, after=0.2)
    press(phone, "doubled:KH", "doubler:KH=3", "write")
    phone.reads("First place: Sami")
    assert sheet_of(person).standing.points == (-65, -85, 40, 110)

    press(phone, "deal:0", "first=3", "write")
    until(lambda: sheet_of(person).lines[0].points == (50, 150, 100, 200))
    press(phone, "deal:0", "remove", "confirm")
    until(lambda: sheet_of(person).due == 0)
    press(phone, "contract:layout", "first=0", "second=1", "close")  # The answers are kept.
    press(phone, "contract:layout", "third=2", "write", "another", "first:3")
    phone.reads("Sami's kingdom")
    assert [line.entry for line in sheet_of(person).lines] == [None, None]


def test_a_sheet_of_standard_has_the_penalty_totals_that_decide_it(at_the_pad):
    _, phone = at_the_pad(pad(entry("king", king=3), rules=STANDARD), "Lina")
    phone.reads("Penalty total (lowest wins)")
    assert phone.each(".penalties") == ["0", "0", "0", "75"]


def test_two_phones_that_enter_one_deal_write_it_once(at_the_pad):
    person, lina, omar = at_the_pad(pad(COMPLEX, rules=Rules("complex")), "Lina", "Omar")
    for phone in (lina, omar):
        press(phone, "contract:layout", "first=0", "second=1", "third=2")
    omar.put_away()
    lina.press("write")
    lina.reads("Deal 3 of 8")
    omar.take_up()
    omar.reads("Deal 3 of 8")

    press(lina, "contract:layout", "first=0", "second=1", "third=2")
    press(omar, "contract:layout", "first=3", "second=1", "third=2", "write")
    lina.reads("Someone else has just written or changed this deal.")
    assert (sheet_of(person).due, sheet_of(person).lines[2].points[3]) == (3, 200)


def test_a_phone_comes_back_with_its_deal_when_the_computer_does(at_the_pad, launch):
    person, phone = at_the_pad(pad(), "Lina")
    way_in = person.trix.pages.front.phones
    press(phone, "contract:layout", "first=2", "second=1")
    phone.page.reload()
    phone.wait_for('[name="first=2"][aria-pressed=true]:enabled')
    person.quit()
    phone.reads("The pad is closed on its computer.")

    person = open_pad(launch(seed=2), "game:0")
    sheet_of(person)
    host, _, port = way_in.addresses[0].partition(":")
    with pytest.raises(ConnectionRefusedError):  # Nothing listens until phones are asked for.
        socket.create_connection((host, int(port)))
    assert let_phones_in(person).code == way_in.code
    press(phone, "third=0", "write")
    phone.reads("Deal 2 of 8")

    person.press("stop")
    phone.reads("The pad is closed on its computer.")
    assert let_phones_in(person).code != way_in.code
