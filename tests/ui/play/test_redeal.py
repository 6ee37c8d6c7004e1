"""A redeal in the real window."""

import pytest

from tests.games import BARE_KING, deal_a_bare_king_first
from tests.ui.misfits import misfits
from tests.ui.person import Key
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import parse_cards
from trix_desktop.table.messages import Phase, ThrownIn
from trix_desktop.ui.art import theme
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import spoken

HAND = parse_cards(BARE_KING)


@pytest.fixture
def asked(launch, monkeypatch):
    """The first deal has the bare king in one seat. Time stops once a hand is shown."""

    def sit_down(holder, **choices):
        deal_a_bare_king_first(monkeypatch, holder)
        me = launch(game="cc", redeal=True, reach=4, **choices)
        me.press("play")
        me.wait_until(lambda: me.button("keep") or me.state.view.deal.step is Step.THROWN_IN)
        return me

    return sit_down


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_click_shows_the_hand(asked, language):
    me = asked(0, language=language, size=theme.SMALLEST_WINDOW.toTuple(), text_percent=150)
    assert not list(misfits(me.trix))
    me.press("redeal")
    me.wait_until(lambda: me.state.view.deal.face_up[0] == HAND)
    assert me.note == spoken(narration.thrown_in(me.state, 0))


def test_enter_keeps_the_hand(asked):
    me = asked(0)
    assert "Your king of hearts has no guard" in me.text
    me.key(Key.Key_Return)
    me.wait_until(lambda: me.state.phase is Phase.DOUBLING)
    assert me.state.view.hand == HAND


def test_after_a_hint_enter_follows_it(asked):
    me = asked(0)
    me.key(Key.Key_I)
    me.wait_until(lambda: "Show your hand, and have the cards dealt again." in me.text)
    me.press("hint")
    me.key(Key.Key_Return)
    me.wait_until(lambda: me.state.phase is not Phase.REDEAL)
    assert me.state.view.deal.step is Step.THROWN_IN


def test_a_bots_hand_is_spread_on_the_table_and_read_out(asked):
    me = asked(3)
    assert all(me.view.places.clearing.contains(*me.view.cards.sprites[c].target[:2]) for c in HAND)
    assert me.note.endswith("shows this hand, so the cards are dealt again")
    assert "king of hearts" in narration.event(me.state, ThrownIn(3))
