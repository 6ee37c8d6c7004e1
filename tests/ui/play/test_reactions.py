"""The bots' quips, reactions and flourishes, in the real window."""

import pytest

from tests.ui.person import Key
from trix_desktop.resources import ASSETS
from trix_desktop.table import banter
from trix_desktop.table.characters import CHARACTERS
from trix_desktop.table.messages import Phase
from trix_desktop.table.table_talk import Feat, Occasion, Reaction
from trix_desktop.ui.art.sounds import Sound
from trix_desktop.ui.scene.flourishes import flourishes


@pytest.fixture(autouse=True)
def chatty(monkeypatch):
    monkeypatch.setattr(banter, "CHANCES", dict.fromkeys(Occasion, 9))


def cues(me):
    return me.trix.controller.table.cues


def flying(me):
    return dict(cues(me).flourishes.playing.values())


def said(me):
    return {seat: text for seat, (text, _) in cues(me).speech.saying.items()}


def test_a_click_sends_coffee_across_the_table_and_a_bot_thanks_you_in_character(launch):
    me = launch(reduced_motion=False, clock=None)
    lines = CHARACTERS[me.sit_down().players[1].avatar].lines
    me.press("react:coffee")
    me.wait_until(lambda: "coffee" in flying(me))
    [cup] = flying(me)["coffee"]
    assert said(me) == {1: lines[Occasion.TREATED]}
    assert Sound.REACTION in dict(me.ear.heard)
    middle = me.view.places.centre.x()
    assert cup.sprite.pose.x < middle
    cup.place(60)
    assert cup.sprite.pose.x > middle
    me.click(me.state.view.actions[0].card)  # The pane that it flies on takes no clicks.
    me.wait_until(lambda: me.played)


def test_with_reduced_motion_a_key_shows_the_reaction_at_rest_and_a_bot_speaks_arabic(launch):
    me = launch(language="ar", clock=None)
    me.sit_down()
    me.key(Key.Key_1)
    me.wait_until(lambda: "rose" in flying(me))
    [rose] = flying(me)["rose"]
    start = rose.sprite.pose
    rose.place(1)
    assert (rose.sprite.pose, start.opacity) == (start, 1)
    assert not any(letter.isascii() and letter.isalpha() for letter in said(me)[1])


def test_quips_and_reactions_can_be_switched_off_and_the_king_still_sounds(launch):
    me = launch(quips=False, reactions=False, clock=None)
    me.sit_down()
    assert (said(me), me.button("react:rose")) == ({}, None)
    me.trix.settings.change(reactions=True)
    assert me.button("react:rose")
    me.play_until(lambda state: state.view.deal.scores)
    assert said(me) == {}
    assert Sound.SHEIKH in dict(me.ear.heard)


def test_every_highlight_has_a_motion_of_its_own_made_of_stickers_that_exist():
    motions = flourishes()
    assert set(motions) == {*Feat, "victory", "reaction"}
    assert len(set(motions.values())) == len(motions)
    pieces = [piece for each in motions.values() for piece in each]
    used = {piece.sticker for piece in pieces} - {""} | {*Reaction}
    assert used == {file.stem for file in (ASSETS / "stickers").glob("*.svg")}
    for piece in pieces:
        times = [frame.time for frame in piece.frames]
        assert times == sorted(set(times))
        assert piece.frames[0].opacity == piece.frames[-1].opacity == 0


def test_a_quip_on_the_last_trick_can_still_be_read_over_the_result(launch):
    me = launch(clock=None)
    state = me.sit_down(until=lambda state: state.phase is Phase.DEAL_OVER)
    speech = cues(me).speech
    speech.say(state, 1, "Oh!")
    assert speech.caption.isVisible()
    assert not speech.saying[1][1].item.isVisible()
    me.press("ready")
    me.wait_until(speech.caption.isHidden)
