import pytest

from tests.games import SHORT_GAMES, UNUSUAL, game_name, random_game, random_play
from trix_desktop.rules.board import Step
from trix_desktop.rules.replay import record_of
from trix_desktop.table.messages import Phase
from trix_desktop.table.timeline import Timeline


@pytest.mark.parametrize("rules", [*UNUSUAL, SHORT_GAMES[1]], ids=game_name)
def test_every_decision_has_a_moment_that_looks_as_it_did(rules):
    games = list(random_play(1, rules))
    timeline = Timeline(record_of(games[-1]))
    for game in games:
        board = game.deal.board
        for seat in game.to_act:
            if len(game.deal.actions(seat)) > 1:
                index = timeline.before(game.deal.number, board.step, len(board.plays), seat)
                assert timeline.game_at(index).view(seat) == game.view(seat)
    assert timeline.game_at(-1) == games[-1]


def test_a_trick_rests_before_it_is_gathered_and_is_stepped_over_whole():
    timeline = Timeline(record_of(random_game(1)))
    phases = [moment.phase for moment in timeline.moments[:6]]
    assert phases == [*[Phase.PLAYING] * 4, Phase.FULL_TRICK, Phase.PLAYING]
    assert [timeline.by_round(at, 1) for at in (0, 4, 5)] == [5, 5, 10]
    assert [timeline.by_round(at, -1) for at in (0, 5, 7)] == [0, 0, 5]
    second, last = timeline.before(1), len(timeline.moments) - 1
    assert [timeline.by_deal(at, 1) for at in (0, last - 3, last)] == [second, last, last]
    assert [timeline.by_deal(at, -1) for at in (second, second + 9)] == [0, second]


def test_an_answer_that_was_still_sealed_is_never_shown():
    game = next(
        game for game in random_play(1, SHORT_GAMES[2]) if any(game.deal.sealed) and game.to_act
    )
    last = Timeline(record_of(game)).moments[-1].deal
    assert (last.board.step, last.board.doubled, any(last.sealed)) == (Step.DOUBLING, (), False)
