"""A double tap does what one does, on every button that can be reached by tapping others."""

from tests.engine.engines import until
from tests.phone.every_button import COUNT_PRESSES, QUICKLY, tap_every_button
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import Said


def test_every_button_on_the_way_to_a_seat(host, handset):
    lobby = host.host(stake=50)
    phone = handset().scan(f"http://{lobby.addresses[0]}/#{lobby.code}")
    phone.wait_for(".door")
    assert {"avatar", "join"} <= tap_every_button(phone, last={"join"}, but_not_in={"lobby"})
    phone.wait_for(".lobby")
    tapped = tap_every_button(phone, last={"abandon"}, but_not_in={"door"})
    assert {"sit", "phrase", "muted", "abandon"} <= tapped
    assert len(host.all(Said)) == 1


def test_every_button_at_the_table(seated):
    phone = seated(Rules("cc", kingdoms=1))
    phone.play_until(lambda question: question == "double")
    assert {"scores", "double"} <= tap_every_button(phone, {"double"}, but_not_in={"menu", "chat"})


def test_a_double_tap_on_the_stake_leaves_the_guest_seated(host, handset):
    lobby = host.host(stake=50)
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    spot = phone.tap("[name=sit]")
    phone.wait_for("[name=stand]")
    phone.touch(spot, after=QUICKLY)
    phone.press("chat")
    phone.press("phrase:hello")
    until(lambda: host.all(Said))
    assert host.lobby.member_at(1).name == "Lina"


def test_a_triple_tap_plays_its_card_and_lifts_no_other(seated):
    phone = seated()
    card = phone.tap(".offered")
    phone.wait_for(".lifted")
    phone.touch(card, after=0.3)
    until(lambda: card["name"] not in phone.hand)
    phone.touch(card, after=0.3)
    assert (len(phone.hand), phone.count(".lifted")) == (12, 0)


def test_a_held_enter_presses_one_button_and_a_held_space_still_types(seated):
    phone = seated()
    phone.press("menu")
    phone.page.focus("[name=muted]")
    for _ in range(2):
        phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    assert phone.each("[name=muted]", "ariaChecked") == ["true"]
    phone.press("close")
    phone.press("chat")
    phone.press("line")
    for _ in range(3):
        phone.page.keyboard.down("Space")
    assert phone.page.input_value("[name=line]") == "   "


def test_a_tap_does_not_land_on_a_panel_that_has_just_opened_by_itself(seated, host):
    phone = seated()
    phone.page.evaluate(COUNT_PRESSES)
    phone.page.evaluate("performance.now = () => Number.MAX_VALUE")  # It opens as the tap comes.
    host.quit()
    phone.press("leave")
    assert (phone.count(".connection"), phone.page.evaluate("presses")) == (1, 0)


def test_taps_that_go_on_for_over_a_second_are_meant(seated):
    phone = seated()
    phone.press("menu")
    phone.page.evaluate(COUNT_PRESSES)
    spot = phone.tap("[name=muted]")
    for _ in range(3):
        phone.touch(spot, after=0.4)
    assert phone.page.evaluate("presses") == 2
