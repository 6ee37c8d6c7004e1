import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from tests.ui.person import LEFT, OWNS_FIRST, Key
from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import DECK, Card
from trix_desktop.rules.scores import DoubleGain, Penalty, TrickPenalty
from trix_desktop.table.messages import Phase
from trix_desktop.ui.art.cards import Look
from trix_desktop.ui.scene.arrange import arrange
from trix_desktop.ui.scene.geometry import Geometry, TableSide, side_of
from trix_desktop.ui.selftest.driver import play_together
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.scores import explain
from trix_desktop.ui.wording.screen_reader import spoken

STEPS = {
    "naming": lambda state: state.phase is Phase.NAMING,
    "doubling": lambda state: state.phase is Phase.DOUBLING,
    "layout": lambda state: state.view.deal.layout and len(state.view.deal.moves) > 8,
}


def test_a_whole_classic_game_alone_in_english(launch):
    me = launch(stake=10)
    me.press("game:classic")
    me.press("play")
    end = me.play_to_the_end()
    assert [line.kingdom for line in end.view.sheet] == sorted([0, 1, 2, 3] * 5)
    assert {"Kingdom 4", "(highest wins)"} <= set(me.text.splitlines())
    assert me.summary.chips == 1000 + end.settlement[0]


def test_a_whole_complex_partners_game_over_loopback_in_arabic(launch):
    host = launch("host", language="ar", game="complex", partners=True, doubling="open", stake=50)
    guest = launch("guest", language="ar", seed=2)
    guest.join(host.host())
    assert "كومبلكس  |  شراكة" in guest.text
    assert "التدبيل: مفتوح بالدور" in guest.text
    host.start_with(2)
    play_together(host, guest)
    assert len(guest.state.view.sheet) == 8
    assert guest.state.view.sheet == host.state.view.sheet
    assert {"لنا", "لهم"} <= set(guest.text.splitlines())
    assert host.summary.chips - 1000 == 1000 - guest.summary.chips == host.state.settlement[0]


def test_house_rules_are_folded_away_remembered_and_kept_across_games(launch):
    me = launch()
    me.press("options")
    me.press("game:cc")
    assert me.button("kingdoms:1") is None
    for name in ("house_rules", "kingdoms:1", "doubling:off", "game:standard", "done"):
        me.press(name)
    me.quit()
    me = launch()
    me.press("game:cc")
    assert me.sit_down().terms.rules.house_rules == {"kingdoms": 1, "doubling": "off"}


def test_the_owner_names_a_contract_by_keyboard_and_sees_the_used_ones_marked(launch):
    me = launch(game="classic", seed=OWNS_FIRST)
    first = me.sit_down(STEPS["naming"])
    assert len(me.view.picker.hand) == 13
    me.key(Key.Key_Down, Key.Key_Return)
    me.wait_until(lambda: me.state.view.deal.contract)
    assert me.state.view.deal.contract == first.view.contracts[1] == "queens"
    assert "Queens" not in me.view.signs.showing["plaque"].kingdom[1]
    me.play_until(lambda state: STEPS["naming"](state) and state.view.kingdom.used)
    used = me.trix.controller.table.prompt.findChild(QAbstractButton, "contract:queens")
    assert (used.isEnabled(), used.text().endswith("played")) == (False, True)


def test_doubling_is_card_by_card_and_a_doubled_card_lies_face_up_at_its_seat(launch):
    me = launch(game="cc")
    asked = me.sit_down(lambda state: len(state.view.doublable) > 1).view
    kept, doubled = asked.doublable[:2]
    me.click(next(card for card in asked.hand if card not in asked.doublable))
    assert me.note == "That card cannot be doubled"
    me.click(kept)
    me.press(f"double:{doubled}")
    me.press(f"double:{kept}")
    assert me.button("double").text() == "Double 1 card"
    me.press("double")
    me.wait_until(lambda: me.state.view.deal.doubled and me.state.phase is Phase.PLAYING)
    assert me.state.view.deal.face_up[0] == (doubled,)

    state = me.play_until(lambda state: any(state.view.deal.face_up[1:]))
    placed = arrange(state, me.view.places, me.view.picker, None)
    for seat in (1, 2, 3):
        for card in state.view.deal.face_up[seat]:
            assert (placed[card].pose.facing, Look.DOUBLED in placed[card].look) == (1, True)
            assert (
                abs(placed[card].pose.x - me.view.places.plate(side_of(seat, 0)).center().x()) < 200
            )
            assert f"shows the {words.card_name(card)}" in narration.seat(state, seat)


def test_the_layout_marks_its_open_ends_and_passes_and_explains_a_card_that_does_not_fit(launch):
    me = launch(game="complex")
    state = me.sit_down(
        lambda s: s.view.deal.layout and any(s.view.deal.layout.passed) and s.view.refusals
    )
    layout, showing = state.view.deal.layout, me.view.signs.showing
    ends, _ = showing["rows"]
    assert set(ends) == {card for row in layout.rows for card in row.ends}
    assert showing["plate", side_of(layout.passed[-1], 0)].status.text == "Pass"
    assert words.card_name(ends[0]) in narration.middle(state)
    me.click(next(iter(state.view.refusals)))
    assert me.note == "Play a jack, or a card at the end of its row"

    _, (fitting, *_) = showing["rows"]
    slot = me.view.places.laid_card(fitting)
    QTest.mouseClick(me.view.viewport(), LEFT, pos=QPoint(slot.x, slot.y))
    me.wait_until(lambda: Play(fitting) in me.state.view.deal.moves)


@pytest.mark.parametrize("text_percent", [100, 150])
def test_the_layout_fits_between_the_seats_in_the_smallest_window(text_percent):
    places = Geometry(QSize(960, 640), text_percent)
    for pose in map(places.laid_card, DECK):
        assert places.plate(TableSide.LEFT).right() < pose.x - pose.width / 2
        assert places.plate(TableSide.TOP).bottom() < pose.y - pose.width * 0.7
        assert pose.y + pose.width * 0.7 < places.prompt.y() - 13
    assert places.laid_card(Card("3C")).x - places.laid_card(Card("2C")).x >= 26


@pytest.mark.parametrize("step", STEPS)
def test_closing_the_window_at_any_step_resumes_exactly(launch, step):
    me = launch(game="complex", partners=True)
    before = me.sit_down(STEPS[step])
    me.quit()
    me = launch(seed=2)
    me.press("continue")
    me.wait_until(lambda: me.is_awaited)
    assert (me.state.phase, me.state.view) == (before.phase, before.view)
    assert me.trix.controller.table.prompt.isVisible() == (step != "layout")


def test_the_sheet_explains_a_figure_on_request(launch):
    me = launch(game="cc", partners=True)
    line = me.sit_down(lambda state: state.view.deal.number == 1).view.sheet[0]
    me.press("scores")
    assert {"Us", "Them"} <= set(me.text.splitlines())
    me.press("figure:0:1")
    assert f"Complex, Them: {spoken(explain(line.scores, (1, 3)))}" in me.text


def test_an_explanation_counts_like_lines_together(launch):
    launch()
    scores = (
        TrickPenalty(1, -15),
        Penalty(1, -50, Card("QS"), "queens", doubled=True),
        DoubleGain(0, 25, Card("QS")),
        TrickPenalty(1, -15),
    )
    said = [spoken(explain(scores, [seat])).replace("\u00a0", " ") for seat in range(3)]
    assert said == [
        "gain on the doubled queen of spades +25",
        "doubled queen of spades −50, 2 tricks −30",
        "nothing taken",
    ]
