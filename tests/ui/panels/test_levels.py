"""Choosing the bots' levels."""

from trix_desktop.bots.levels import Level
from trix_desktop.table.lobby import SetBot
from trix_desktop.ui.settings.preferences import FILE_NAME, Settings


def test_each_seat_has_its_own_level_with_a_line_on_how_it_plays(launch):
    me = launch()
    for name in ("options", "level:hard", "level:by_seat", "level1:easy", "level3:normal"):
        me.press(name)
    for line in ("Easy: Forgets", "Normal: Counts", "Hard: Plays by instinct", "No bot ever sees"):
        assert line in me.text
    assert "Expert:" not in me.text
    me.quit()
    state = launch().sit_down()
    assert [each.level for each in state.players] == [None, Level.EASY, Level.HARD, Level.NORMAL]


def test_normal_stands_for_a_level_that_the_rules_do_not_offer_and_the_choice_is_kept(launch):
    me = launch(level=Level.EXPERT)
    for name in ("options", "house_rules", "lowest_signed_wins:True"):
        me.press(name)
    assert me.button("level:normal").isChecked()
    assert me.button("level:hard") is me.button("level:expert") is None
    me.press("lowest_signed_wins:False")
    assert me.button("level:expert").isChecked()
    me.press("lowest_signed_wins:True")
    me.press("done")
    assert {each.level for each in me.sit_down().players} == {None, Level.NORMAL}


def test_a_lobby_seats_no_level_that_its_rules_do_not_offer(launch):
    me = launch(level=Level.HARD, lowest_signed_wins=True)
    assert set(me.host().bots) == {Level.NORMAL}
    assert me.button("bot1:expert") is None
    me.panel.requested.emit(SetBot(1, Level.EXPERT))
    me.press("bot2:easy")
    me.wait_until(lambda: me.lobby.bots[2] is Level.EASY)
    assert me.lobby.bots[1] is Level.NORMAL


def test_settings_with_one_level_or_with_damaged_seats_still_open(qapp, tmp_path):
    old = '[General]\nlevel=\\"easy\\"\n'
    for index, text in enumerate((old, old + 'seat_levels=[\\"hard\\"]\n')):
        (folder := tmp_path / str(index)).mkdir()
        (folder / FILE_NAME).write_text(text)
        assert Settings(folder).now.levels == (Level.EASY,) * 3
