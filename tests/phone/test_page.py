"""One phone at a host's table: getting in, its hand, and getting back."""

from tests.engine.engines import until
from tests.phone.handset import SIDEWAYS, UPRIGHT, lan_name
from tests.phone.table_time import skip_until
from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import Continue, Host, Refresh
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import Phrase, Remove, Said, Say, Stage, Start
from trix_desktop.table.messages import Pause
from trix_desktop.table.setup import Player, Terms

THUMB = 44
# The longest run of pixels across each card's index at which a tap would reach that card.
REACH = """() => [...document.querySelectorAll(".held")].map((card) => {
  const { left, top, width, height } = card.getBoundingClientRect();
  const run = (length, point) => Array.from({ length }, (_, n) => point(n))
    .filter(([x, y]) => document.elementFromPoint(x, y) === card).length;
  return Math.min(
    run(width, (n) => [left + n, top + height * 0.3]),
    run(height, (n) => [left + width * 0.3, top + n]),
  );
})"""


def cards_held(host):
    return host.state.view.deal.hand_sizes[1]


def test_the_first_load_is_small_and_all_from_the_host_with_the_code_in_no_request(host, handset):
    lobby, phone, requests = host.host(), handset(), []
    phone.page.on("requestfinished", lambda request: requests.append(request))
    phone.join(lobby.addresses[0], lobby.code, "Lina")
    until(lambda: host.lobby.member_at(1))
    host.send(Start())
    until(lambda: phone.hand and sum(each.url.endswith(".wav") for each in requests) == 3)
    assert phone.page.evaluate("isSecureContext") is False
    origin = "http://" + lobby.addresses[0].replace("127.0.0.1", lan_name())
    fetched = [each for each in requests if not each.url.startswith("blob:")]
    assert all(each.url.startswith(origin) and lobby.code not in each.url for each in fetched)
    sizes = [each.sizes() for each in fetched]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"The first load is {total} bytes, in {len(fetched)} requests")
    assert 300_000 < total < 1_000_000


def test_the_short_address_asks_for_the_code_and_says_what_is_wrong_with_it(host, handset):
    lobby = host.host()
    phone = handset().scan(f"http://{lobby.addresses[0]}")
    for code, told in (
        ("12", "The code is the six digits"),
        (f"{(int(lobby.code) + 1) % 10**6:06}", "Wrong code."),
        (lobby.code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")), "Waiting for the host"),
    ):
        phone.type("code", code)
        phone.press("join")
        phone.reads(told)

    host.send(Remove(until(lambda: host.lobby.member_at(1)).id))
    phone.reads("The host has removed you")
    phone.press("language")
    phone.reads("أخرجك المضيف")
    phone.page.reload()
    phone.reads("لعبة الورق")


def test_names_and_chat_made_of_html_stay_text(window, handset):
    name, line = "<img src=x id=bad>", '<b id="bad">{name}</b><script>alert(1)</script>$&'
    host = window("Hala")
    host.person = Player("<i id=bad>$&{name}", 0)
    lobby = host.host()
    phone = handset().join(lobby.addresses[0], lobby.code, name)
    until(lambda: host.lobby.member_at(1))
    phone.reads(name)
    host.send(Start())
    phone.wait_for(".held")
    assert phone.each(".bottom .name, .left .name") == [host.person.name, name]

    host.send(Say(line))
    phone.reads(line)
    phone.press("chat")
    phone.type("line", line)
    phone.press("send")
    until(lambda: phone.each(".log li") == [f"{name}: {line}", f"{host.person.name}: {line}"])
    phone.press("phrase:thanks")
    until(lambda: Phrase.THANKS in [said.phrase for said in host.all(Said)])
    assert not phone.count("#bad")
    refused = "() => { try { document.body.innerHTML = '<p>' } catch (e) { return e.name } }"
    assert phone.page.evaluate(refused) == "TypeError"
    phone.count("p")
    assert all("TrustedHTML" in fault for fault in phone.faults)
    phone.faults.clear()


def test_each_of_thirteen_cards_is_a_thumb_wide_and_a_slip_plays_none(seated, host):
    phone = seated()
    for screen in (SIDEWAYS, {"width": 412, "height": 915}, UPRIGHT):
        phone.page.set_viewport_size(screen)
        until(lambda: min(phone.page.evaluate(REACH)) >= THUMB)
    assert len(phone.hand) == 13

    phone.tap(".dim")
    phone.reads("You must follow")
    card = phone.tap(".offered")
    phone.touch(card, after=0.1)  # A bounce.
    until(lambda: phone.each(".lifted", "name") == [card["name"]])
    phone.touch(card, rises=(40, 120, 200))  # A swipe onto the felt.
    phone.press("chat")
    phone.press("phrase:oops")
    until(lambda: host.all(Said))
    assert cards_held(host) == 13

    phone.touch(card)
    until(lambda: cards_held(host) == 12 and card["name"] not in phone.hand)


def test_a_reload_mid_trick_a_lock_and_a_new_tab_each_return_to_the_seat(seated, host):
    phone = seated(reduced_motion="no-preference")
    hand, trick = phone.hand, [str(card) for card in host.state.view.deal.trick.cards]
    assert trick
    host.send(Pause(True))  # Or the stand-in could play while a slow machine reloads.
    phone.reads("The host has paused the game")

    def is_back():
        shown = phone.hand == hand and phone.each(".sprite:not(.held)", "name") == trick
        return shown and host.lobby.member_at(1).present

    phone.page.reload()
    until(is_back)

    phone.put_away()
    until(lambda: not host.lobby.member_at(1).present)
    phone.take_up()
    until(is_back)

    first = phone.page
    phone.open_tab()
    phone.scan(first.url)
    until(is_back)
    until(lambda: "another window" in first.inner_text("#screen"))
    first.close()

    host.send(Pause(False))
    phone.answer(until(lambda: phone.question))
    until(lambda: cards_held(host) == 12 and not host.state.away)
    assert len(host.lobby.members) == 2
    until(lambda: not {*trick, *phone.played} & set(phone.each(".sprite", "name")))


def test_a_host_that_goes_silent_is_noticed_and_called_again(host, handset):
    lobby, phone = host.host(), handset()
    phone.page.clock.install()
    phone.join(lobby.addresses[0], lobby.code, "Lina").reads("Waiting for the host")
    host.clock.running.clear()

    def noticed():
        phone.page.clock.run_for(1000)
        return phone.count(".connection")

    until(noticed)
    phone.reads("The table cannot be reached")
    host.clock.running.set()
    until(lambda: not phone.count(".connection"))
    assert phone.each(".own .name") == ["Lina"]
    host.quit()
    phone.reads("This table is over")


def test_a_phone_goes_back_to_its_seat_when_the_host_resumes(seated, host, window):
    phone = seated()
    hand = phone.hand
    host.quit()
    phone.reads("If the host comes back")
    again = window("Hala")
    again.send(Refresh())
    again.send(Continue(until(lambda: again.summary).unfinished))
    until(lambda: again.state and phone.question and not phone.count(".connection"))
    assert phone.hand == hand


def test_abandoning_a_staked_game_is_asked_about_and_costs_last_place(seated):
    phone = seated()
    phone.press("menu")
    phone.press("leave")
    phone.reads("you pay 100 chips")
    phone.press("abandon")
    phone.page.reload()
    phone.wait_for(".door")
    assert (phone.each(".purse"), phone.each("[name=name]", "value")) == (["900 chips"], ["Lina"])


def test_a_phone_that_slept_through_the_end_settles_when_it_wakes_in_the_next_game(seated, host):
    phone = seated(Rules("cc", partners=True, kingdoms=1))
    phone.put_away()
    end = skip_until(host, lambda: host.game_over and host.state)
    host.play(lambda _: False)
    host.send(Start())
    until(lambda: host.lobby.stage is Stage.PLAYING)
    phone.take_up()
    phone.reads("Your game ended while you were away. You")
    phone.page.reload()  # The table sends the result again, and it must not count again.
    phone.wait_for(".offer")
    phone.press("menu")
    assert end.settlement[1] != 0
    assert phone.each(".purse") == [f"{1000 + end.settlement[1]} chips"]


def test_a_phone_tops_up_and_plays_at_a_table_whose_host_has_no_seat(host, handset):
    host.send(Host(host.person, "Home", Level.HARD, Terms(clock=None, stake=50), seated=False))
    lobby, phone = until(lambda: host.lobby), handset()
    phone.page.add_init_script("""localStorage.trix ??= '{"winnings": -950, "ticket": 7}'""")
    phone.join(lobby.addresses[0], lobby.code, "Lina").reads("You do not have enough chips")
    assert phone.each("[name=sit]", "disabled") == ["true"]
    assert phone.each(".people .name") == [*["Computer"] * 4, "Lina"]
    phone.reads("Hard")
    phone.press("top_up")
    phone.press("sit")
    until(lambda: host.lobby.member_at(0))
    host.send(Start())
    until(lambda: len(phone.hand) == 13)
    assert host.state.view.hand == ()


def test_a_change_of_language_at_the_table_leaves_the_page_the_size_of_the_screen(seated):
    phone = seated(Rules("cc", kingdoms=1))
    for name in ("chat", "phrase:hello", "double", "menu", "language", "arabicDigits"):
        phone.press(name)
    assert phone.each("#panel", "offsetWidth") == [str(UPRIGHT["width"])]


def test_in_arabic_the_top_seats_doubled_cards_are_on_the_screen(seated):
    phone = seated(Rules("cc", kingdoms=1), language="ar")
    phone.play_until(lambda _: phone.count(".top .shown"))
    box = phone.page.locator(".top .shown").bounding_box()
    assert 0 <= box["x"] <= UPRIGHT["width"] - box["width"]


def test_a_card_sets_off_before_the_table_answers(seated, host):
    phone = seated()
    card = phone.question
    phone.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    phone.answer(card)
    assert (len(phone.hand), phone.count(f'[name="{card}"]')) == (12, 1)
    assert cards_held(host) == 13
