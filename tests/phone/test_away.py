"""A phone that is put away, goes back, leaves, or loses its table."""

import json

from tests.engine.engines import until
from tests.engine.released_game import released_ticket, resume_released_game
from tests.net.client import CODE, served
from tests.phone.table_time import skip_until
from trix_desktop.net import limits
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import Start

SHORT = Rules("cc", partners=True, kingdoms=1)
PLAYING_CLIP = """() => {
  const clip = document.querySelector("video");
  return clip && !clip.paused && clip.currentTime > 0 && clip.offsetHeight === innerHeight;
}"""


def join_again(phone, code):
    phone.wait_for(".door")
    if phone.count("[name=code]"):
        phone.type("code", code)
    phone.press("join")


def test_a_page_beats_only_while_it_is_in_sight(host, handset):
    lobby, phone, beats = host.host(), handset(), []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda it: beats.append(it)))
    phone.page.clock.install()
    phone.join(lobby.addresses[0], lobby.code, "Lina").reads("Waiting for the host")
    beats.clear()
    phone.page.clock.run_for(2000)
    until(lambda: phone.count("p") and len(beats) >= 2)
    phone.put_away()
    until(lambda: not host.lobby.member_at(1).present)
    beats.clear()
    phone.page.clock.run_for(int(3000 * limits.NEAR.silence))
    phone.wait_for(".lobby")
    assert beats == []
    phone.take_up()
    until(lambda: host.lobby.member_at(1).present)


def test_on_return_the_cards_and_the_deal_that_were_missed_are_told_until_read(seated, host):
    phone = seated()
    host.play(lambda state: state.view.deal.number == 0)
    phone.put_away()
    until(lambda: host.state.away)
    host.play(lambda state: state.view.deal.number == 0 or len(state.view.hand) > 11)
    skip_until(
        host,
        lambda: host.my_turn and host.state.view.deal.number and len(host.state.view.hand) == 11,
    )
    phone.take_up()
    phone.reads("12 cards were played for you")
    phone.reads("King of Hearts has ended. Your score:")
    phone.page.reload()
    phone.reads("While you were away")
    until(lambda: all(phone.spot(f'.held[name="{card}"]') for card in phone.hand))
    phone.press("read")
    assert not phone.count(".notice")


def test_a_phone_locked_in_the_lobby_is_dealt_in_and_settles_a_game_it_never_saw(host, handset):
    lobby = host.host(stake=50, rules=SHORT)
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.press("sit")
    phone.reads("Waiting for the host")
    phone.put_away()
    until(lambda: not host.lobby.member_at(1).present)
    host.send(Start())
    host.play()
    skip_until(host, lambda: host.game_over)
    phone.take_up()
    phone.reads("Rematch")
    assert phone.chips == 1000 + host.state.settlement[1] != 1000


def test_the_screen_is_kept_awake_from_the_lobby_until_the_guest_leaves(host, handset):
    lobby = host.host()
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    until(lambda: phone.page.evaluate(PLAYING_CLIP))
    phone.press("menu")
    phone.leave("You can join again")
    until(lambda: phone.each("video", "paused") == ["true"] and len(host.lobby.members) == 1)

    secure = handset()
    secure.page.add_init_script(
        "navigator.wakeLock = { request: async (it) => (window.held = it) }"
    )
    secure.join(lobby.addresses[0], lobby.code, "Sami")
    until(lambda: secure.page.evaluate("window.held") == "screen")
    assert not secure.count("video")


def test_back_closes_a_panel_and_otherwise_asks_even_after_a_reload(seated, host):
    phone = seated()
    phone.page.on("dialog", lambda dialog: phone.faults.append(dialog.type))
    phone.press("scores")
    for _ in range(2):
        phone.back()
        until(lambda: not phone.count("#panel[open]") and phone.page.evaluate("history.state"))
        phone.page.reload()
        until(lambda: phone.question)
        phone.back()
        phone.reads("you pay 100 chips")
        until(lambda: phone.page.evaluate("history.state"))
    phone.press("abandon")
    until(lambda: host.state.left == (1,) and phone.count(".door"))
    assert phone.chips == 900
    phone.back()
    phone.page.wait_for_url("about:blank")


def test_leaving_a_host_that_has_gone_is_free_and_its_pictures_still_show(seated, host):
    phone, failed = seated(), []
    phone.page.on("requestfailed", lambda request: failed.append(request.url))
    host.quit()
    phone.reads("The host has gone")
    address = phone.page.url
    phone.page.goto("about:blank")
    phone.page.goto(address)
    phone.reads("The table cannot be reached")
    phone.press("scores")
    phone.reads("Penalty total")
    phone.press("close")
    phone.leave("costs you no chips")
    until(lambda: phone.each(".avatar", "naturalWidth").count("0") == 0)
    assert phone.chips == 1000
    assert set(failed) <= {address}


def test_leaving_a_host_that_turns_out_to_be_dead_is_paid_back(seated, host):
    phone = seated()
    phone.page.clock.install()
    phone.page.reload()
    until(lambda: phone.question)
    phone.press("menu")
    host.clock.running.clear()
    phone.leave("you pay 100 chips")
    phone.page.clock.run_for(8000)
    host.clock.running.set()
    assert phone.each(".purse") == ["1000 chips"]


def test_a_phone_with_no_network_says_so_and_keeps_its_line_of_chat(seated, host):
    phone = seated()
    phone.press("chat")
    phone.put_away()
    phone.context.set_offline(True)
    phone.take_up()
    phone.reads("This phone is offline")
    phone.type("line", "Coming")
    phone.press("send")
    phone.reads("Not sent yet")
    phone.press("close")
    phone.reads("Your seat is kept")
    phone.context.set_offline(False)
    phone.wait_for(".offered")
    phone.press("chat")
    until(lambda: phone.each(".log li") == ["Lina: Coming"])


def test_another_table_at_the_address_shows_the_scores_and_costs_no_seat(handset, tmp_path):
    phone, flags = handset(), ["--players", "1", "--stake", "50", "--clock", "0"]
    with served(*flags, folder=tmp_path) as (_, address):
        phone.join(address, CODE, "Lina").press("sit")
        phone.wait_for(".offered")
        hand, port = phone.hand, ["--port", address.partition(":")[2]]
    with served(*port, "--players", "2"):
        phone.reads("join it to get your seat back. Your chips have not moved.")
        phone.page.reload()
        phone.reads("Penalty total")
        phone.press("go_on")
        join_again(phone, CODE)
        phone.reads("Waiting for 1 more player.")
    with served(*flags, *port, folder=tmp_path):
        phone.press("go_on")
        join_again(phone, CODE)
        until(lambda: phone.question and phone.hand == hand)
        phone.press("menu")
        assert phone.chips == 1000
        phone.leave("you pay 100 chips")


def test_a_table_hears_of_a_leaving_once_the_phone_has_a_network_again(seated, host):
    phone = seated()
    phone.put_away()
    phone.context.set_offline(True)
    phone.take_up()
    phone.reads("This phone is offline")
    phone.leave("costs you no chips")
    assert until(lambda: host.state.away) != host.state.left
    phone.context.set_offline(False)
    until(lambda: host.state.left == (1,))
    assert phone.chips == 1000


def test_someone_who_leaves_and_comes_back_has_their_seat_and_pays_only_once(seated, host):
    phone = seated(SHORT)
    phone.press("menu")
    phone.leave("you pay 50 chips")
    until(lambda: host.state.left == (1,))
    join_again(phone, host.lobby.code)
    phone.reads("You left this game, so it moves no more of your chips.")
    until(lambda: not host.state.away and phone.hand)
    phone.put_away()
    skip_until(host, lambda: host.game_over)
    phone.take_up()
    phone.wait_for(".standings")
    assert not {"pay", "collect", "moves"} & set(phone.page.inner_text("body").split())
    assert (phone.chips, len(host.lobby.members)) == (950, 2)


def test_a_restarted_trix_serve_gives_the_seat_back_or_says_that_it_cannot(handset, tmp_path):
    phone, flags = handset(), ["--players", "1", "--stake", "50", "--clock", "0"]
    with served(*flags, folder=tmp_path) as (_, address):
        phone.join(address, CODE, "Lina").wait_for("[name=sit]")
        [file] = tmp_path.glob("served/*.json")
        before_the_game = file.read_bytes()
        phone.press("sit")
        phone.wait_for(".offered")
        hand = phone.hand
    flags += ["--port", address.partition(":")[2]]
    phone.reads("The host has gone")
    with served(*flags, folder=tmp_path):
        until(lambda: phone.question and phone.hand == hand)
    file.write_bytes(before_the_game)
    with served(*flags, folder=tmp_path):
        phone.reads("Your game is no longer at this table")
        phone.page.reload()
        phone.reads("Penalty total")
        phone.press("go_on")
        phone.press("menu")
        phone.leave("You can join again")
    assert phone.chips == 1000


def test_what_the_first_release_kept_opens_whole_and_gets_its_seat(window, handset, tmp_path):
    ticket, game = released_ticket(tmp_path, "Lina")
    host = resume_released_game(window, tmp_path)
    old = {
        "name": "Lina",
        "avatar": 5,
        "language": "ar",
        "arabicDigits": True,
        "fourColours": True,
        "highCardsFirst": True,
        "muted": True,
        "muteChat": True,
        "winnings": 250,
        "staked": [{"id": game, "seat": 1}],
        "settled": ["0" * 32],
    }
    stored = {"table": ticket.venue.id, "token": ticket.token, "code": ticket.venue.code}
    phone = handset().scan(f"http://{host.lobby.addresses[0]}/")
    phone.page.evaluate(
        "(old) => { localStorage.trix = old }", json.dumps(old | {"ticket": stored})
    )
    for _ in range(2):  # First by the old token, and then by the key that has taken its place.
        host.lobby = None
        phone.page.reload()
        until(lambda: phone.count(".lobby") and host.lobby and host.lobby.member_at(1).present)
    host.send(Start())
    until(lambda: phone.hand)
    now = json.loads(phone.page.evaluate("localStorage.trix"))
    assert {key: now[key] for key in old} == old
    assert now["ticket"]["token"] != ticket.token
    phone.press("menu")
    phone.leave("١٠٠")
    assert phone.chips == 1150
