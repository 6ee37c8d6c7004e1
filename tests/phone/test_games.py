"""Whole games on a phone, beside the real window."""

from collections import Counter
from dataclasses import replace
from random import Random

import zxingcpp
from PySide6.QtGui import QImage

from tests.engine.engines import until
from tests.phone.every_button import tap_every_button
from tests.phone.handset import SIDEWAYS
from tests.phone.table_time import GOOD_HAND
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import Sit, Start
from trix_desktop.table.timing import FAST
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.scores import explain
from trix_desktop.ui.wording.screen_reader import spoken


def figures(texts):
    return [int(text.replace("−", "-")) for text in texts]


def test_the_qr_code_in_a_screenshot_of_the_lobby_leads_to_a_seat(launch, handset):
    host = launch("host")
    host.host()
    host.wait_until(lambda: host.button("start"))
    screenshot = host.window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    [found] = zxingcpp.read_barcodes(screenshot)

    phone = handset().scan(found.text)
    phone.type("name", "Lina")
    assert not phone.count("[name=code]")
    phone.press("join")
    phone.reads("Waiting for the host to start.")
    host.wait_until(lambda: host.lobby.member_at(1))
    assert host.lobby.member_at(1).name == "Lina"
    assert host.lobby.code not in phone.page.url


def test_a_standard_game_in_arabic_beside_a_desktop_guest_and_a_bot(launch, handset):
    host = launch("host", name="Hala", stake=50)
    guest = launch("guest", seed=2, name="Ghassan")
    lobby = host.host()
    guest.join(lobby)
    host.wait_until(lambda: host.lobby.member_at(1))
    phone = handset("ar-SY").join(lobby.addresses[0], lobby.code, "ليلى")
    phone.reads("الرهان: 50 فيشة")
    assert phone.each("html", "dir") == ["rtl"]
    phone.press("sit")
    host.start_with(3)
    phone.reads("شيخ الكبة")
    # The table does not mirror: the next player, a bot here, is on the right.
    [left], [right] = (phone.each(f".seat.{side}", "offsetLeft") for side in ("left", "right"))
    assert int(left) < int(right)
    assert phone.each(".left .name") == ["Ghassan"]

    phone.play_to_the_end(host, guest)
    host.wait_until(lambda: host.over and guest.over)
    end = host.state
    assert [player.level is None for player in end.players] == [True, True, True, False]
    dealt = [card for line in end.view.sheet for card in line.hands[2]]
    # The last trick of each deal plays itself.
    untapped = Counter(dealt) - Counter(parse_cards(" ".join(phone.played)))
    assert (len(phone.played), untapped.total()) == (len(dealt) - 4, 4)
    sums = figures(phone.each(".standings .own > :is(.points, .penalties)"))
    assert sums == [end.view.standing.points[2], end.view.standing.penalty_totals[2]]
    phone.press("scores")
    assert figures(phone.each(".figure")) == [n for line in end.view.sheet for n in line.points]

    phone.press("close")
    phone.wait_for(".standings")
    assert phone.each(".purse")[0].startswith(f"{1000 + end.settlement[2]} ")
    assert {"again", "figure"} <= tap_every_button(phone, {"again"}, but_not_in={"menu", "chat"})


def test_a_complex_partners_kingdom_in_english_sideways_and_its_rematch(window, handset, launch):
    launch()  # For the desktop's English, to compare with.
    host = window("Hala", pace=replace(FAST, result=600), rng=Random(GOOD_HAND))
    lobby = host.host(clock=600, rules=Rules("complex", partners=True, kingdoms=1))
    phone = handset("en-GB", SIDEWAYS).join(lobby.addresses[0], lobby.code, "Lina")
    until(lambda: host.lobby.member_at(1))
    host.send(Start())
    host.play()

    phone.play_until(lambda question: question == "double")
    held = phone.each(".offered", "name")
    assert held
    assert phone.each(".top .status") == ["Partner, Easy"]
    assert phone.each(".scoreboard .side") == ["Us", "Them"]
    assert not phone.count(".plate .points, .plate .place")
    phone.play_until(lambda _: len(phone.hand) == 11)
    assert {str(each.card) for each in host.state.view.deal.doubled if each.seat == 1} == set(held)
    phone.play_until(lambda question: question and host.state.view.deal.turn == 1)
    phone.press("last_trick")
    last = host.state.view.deal.tricks[-1]
    assert phone.each(".last .card", "ariaLabel") == [
        spoken(words.card_name(c)) for c in last.cards
    ]
    phone.press("turn")

    phone.play_until(lambda question: question and phone.count(".laid") > 12)
    rows = host.state.view.deal.layout.rows
    assert set(phone.each(".laid", "name")) == {str(card) for row in rows for card in row.cards}
    assert set(phone.each(".slot", "name")) == {str(card) for row in rows for card in row.ends}
    phone.press("plaque")
    phone.reads("A jack opens its suit's row")
    assert phone.each(".contract li > span") == ["Kingdoms", "Twos in Trix", "Redeal"]
    phone.press("close")
    fitting = phone.tap(".slot.lit")["name"]
    until(lambda: fitting in phone.each(".laid", "name"))
    running = host.state.view.running.points
    assert figures(phone.each(".scoreboard .total")) == [running[1], running[0]]

    phone.play_to_the_end()
    end = until(lambda: host.game_over and host.state)
    assert [line.contract for line in end.view.sheet] == ["complex", "layout"]
    assert phone.each(".standings .place") == ["Won", "Lost"]
    phone.press("scores")
    for number, line in enumerate(end.view.sheet):
        phone.press(f"figure:{number}:1")
        [said] = phone.each(".explanation")
        assert said.split()[2:] == spoken(explain(line.scores, (1, 3))).split()
    phone.press("close")

    host.play(lambda _: False)
    phone.press("again")
    phone.reads("A rematch is waiting for Hala.")
    host.send(Sit(0))
    until(lambda: host.state.game_id != end.game_id and len(phone.hand) == 13)
    assert not phone.count(".standings")
