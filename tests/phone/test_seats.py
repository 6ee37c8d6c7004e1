"""Getting a seat: the lobby's terms, lent seats, and a rematch that does not wait."""

from tests.engine.engines import until
from tests.net.client import CODE, Client, served
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import GiveSeat, SetTerms, Start
from trix_desktop.table.setup import Terms


def test_new_terms_are_pointed_out_and_accepted_again(host, handset):
    lobby = host.host(stake=50)
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.reads("You need 100 chips to sit down.")
    phone.press("sit")
    until(lambda: host.lobby.member_at(1))
    host.send(SetTerms(Terms(Rules("complex", partners=True), None, 50)))
    phone.reads("The terms have changed. Accept them again to play.")
    phone.press("sit")
    until(lambda: host.lobby.member_at(1).agreed and not phone.count(".notice"))


def test_a_phone_that_slept_through_new_terms_is_told_why_it_watches(host, handset):
    lobby = host.host(stake=50)
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.press("sit")
    phone.wait_for("[name=stand]")
    phone.put_away()
    host.send(SetTerms(Terms(stake=100)))
    host.send(Start())
    until(lambda: host.state)
    phone.take_up()
    phone.reads("The game began before you had accepted its terms.")


def test_a_guest_in_another_browser_asks_the_host_and_borrows_for_no_chips(seated, host, handset):
    first, lobby = seated(), host.lobby
    hand = first.hand
    first.put_away()
    until(lambda: host.state.away)
    second = handset().join(lobby.addresses[0], lobby.code, "Lina")
    second.reads("To play, ask Hala to give you a seat.")
    assert second.each(".right .status") == ["Away"]
    host.send(GiveSeat(2, host.lobby.members[-1].id))
    second.reads("when this deal ends")
    host.send(GiveSeat(1, host.lobby.members[-1].id))
    second.reads("This seat is lent to you")
    assert second.hand == hand
    notice, opposite = (second.page.locator(each).bounding_box() for each in (".notice", ".top"))
    assert notice["y"] + notice["height"] <= opposite["y"] + 1
    second.press("menu")
    second.press("leave")
    second.reads("costs you no chips")
    first.take_up()
    second.press("cancel")
    second.reads("The seat has gone back to its player.")
    second.press("menu")
    second.leave("You can join again")
    assert (first.chips, second.chips) == (1000, 1000)


def test_at_a_served_table_a_lone_player_takes_a_seat_back_and_gives_one(handset):
    with served("--players", "1", "--clock", "0") as (_, address):
        with Client(address) as first:
            first.enter(name="Lina").sit().until(lambda: first.decision)
        lina = handset().join(address, CODE, "Lina")
        lina.reads("Waiting for the players to come back")
        lina.tap(".option.absent")
        until(lambda: len(lina.hand) == 13)

        with Client(address) as sami:
            sami.enter(name="Sami", watch=True)
            lina.reads("Here with no seat: Sami")
            lina.press("give")
            lina.reads("Which seat does Sami take?")
            lina.press(f"seat:{sami.me['id']}:1")
            sami.until(lambda: 1 in (sami.me["seat"], sami.me["promised"]))


def test_a_served_rematch_starts_without_someone_and_one_who_left_is_marked(handset):
    flags = "--players", "2", "--game", "cc", "--kingdoms", "1", "--clock", "0"
    with served(*flags) as (_, address), Client(address) as sami:
        phone = handset().join(address, CODE, "Lina")
        phone.reads("Waiting for 1 more player.")
        sami.enter(name="Sami").sit().until(lambda: sami.state)
        sami.send(type="leave")
        phone.reads("Has left")
        with Client(address) as lina_again:
            phone.put_away()
            lina_again.token = phone.page.evaluate("JSON.parse(localStorage.trix).ticket.token")
            lina_again.way = "seat"
            lina_again.enter()
            lina_again.until(lambda: lina_again.state)
            while not lina_again.state["view"]["finished"]:
                lina_again.answer() if lina_again.decision else lina_again.read()
            sami.enter().expect("update")
            if sami.decision:
                sami.send(type="ready", decision=sami.decision)
            lina_again.play_to_the_end()
        phone.take_up()
        phone.press("again")
        phone.reads("A rematch is waiting for Sami.")
        phone.press("start")
        until(lambda: len(phone.hand) == 13)
