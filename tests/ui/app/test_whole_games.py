import math

from tests.ui.person import Key
from trix_desktop.table.messages import Phase
from trix_desktop.ui.art.sounds import Sound
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken


def test_a_whole_game_by_mouse_in_english(launch):
    me = launch()
    me.press("options")
    me.press("stake:50")
    me.press("done")
    me.press("play")
    end = me.play_to_the_end()

    assert [sum(line.points) for line in end.view.sheet] == [-75, -100, -130, 500]
    assert "Penalty total\n(lowest wins)" in me.text
    for total in end.view.standing.penalty_totals:
        assert spoken(words.number(total)) in me.text.splitlines()
    assert me.summary.chips == 1000 + end.settlement[0]
    assert {Sound.DEAL, Sound.PLAY, Sound.TAKE, Sound.SHEIKH} <= {s for s, _ in me.ear.heard}

    me.press("again")
    me.wait_until(lambda: me.state.game_id != end.game_id)
    assert me.state.view.deal.contract == "king"


def test_a_whole_game_by_keyboard_in_arabic(launch):
    me = launch(language="ar", arabic_digits=True)
    me.key(Key.Key_Return)
    while True:
        me.wait_until(lambda: me.over or me.is_awaited)
        if me.over:
            break
        decision = me.state.decisions
        if me.state.phase is Phase.PLAYING:
            assert me.note == "دورك"
            me.key(Key.Key_Up)
        me.key(Key.Key_Return)
        me.wait_until(lambda decision=decision: me.state.decisions != decision)

    assert "مجموع الغرامات" in me.text
    assert not any(character.isascii() and character.isalnum() for character in me.text)
    assert me.window.isRightToLeft()
    me.key(*[Key.Key_Backtab] * 3, Key.Key_Space)  # Past Review and Share, to Home.
    me.wait_until(lambda: me.button("play"))


def test_a_whole_game_on_timeouts_alone(launch):
    me = launch(reach=math.inf)
    remarks = []
    me.view.remarked.connect(remarks.append)
    me.press("play")
    me.wait_until(lambda: me.over)

    assert len(remarks) == 48  # Each deal's last card plays itself.
    assert all(remark.startswith("Time ran out, so the") for remark in remarks)
    assert me.state.view.finished
    assert me.summary.unfinished is None
