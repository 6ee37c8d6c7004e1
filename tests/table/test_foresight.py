"""What the table foresees for an Expert is what that Expert is then asked."""

from random import Random

import pytest

from tests.tables import ME, Driver
from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.board import Step
from trix_desktop.rules.variants import Rules
from trix_desktop.table.effects import AskBot
from trix_desktop.table.messages import Act, Phase
from trix_desktop.table.setup import Player, Terms, with_bots
from trix_desktop.table.table import new_game


def table_of(players, game):
    saved = new_game(players, Terms(Rules(game), clock=None), Random(3))
    return Driver(saved, bots_answer=False)


@pytest.mark.parametrize("game", ["classic", "complex", "cc"])
def test_every_real_question_to_an_expert_is_foreseen_before_it_is_asked(game):
    driver = table_of(with_bots(ME, Level.EXPERT, Random(0)), game)
    foreseen, steps = [], set()
    while driver.state.phase is not Phase.DEAL_OVER:
        foreseen += driver.table.foreseen
        state = driver.state
        if (mine := state.decision_of(0)) and state.view.actions:
            effects = driver.request(Act(mine.id, choose(Level.NORMAL, state.view, Random(0))))
        else:
            effects = driver.step()
        for ask in (each for each in effects if isinstance(each, AskBot)):
            if len(ask.view.actions) > 1 and not ask.view.deal.decided:
                assert ask.view in foreseen
                steps.add(ask.view.deal.step)
            driver.table.answer(ask.decision, choose(Level.NORMAL, ask.view, Random(0)))
    assert Step.PLAYING in steps
    assert game != "cc" or Step.DOUBLING in steps
    assert all(view.seat != 0 for view in foreseen)


def test_among_several_people_nothing_is_foreseen_from_a_persons_hand():
    expert = Player("Expert", 1, Level.EXPERT)
    driver = table_of((ME, expert, Player("You", 2), expert), "standard")
    while (turn := driver.state.view.deal.turn) % 2 or driver.state.phase is not Phase.PLAYING:
        for ask in (each for each in driver.step() if isinstance(each, AskBot)):
            driver.table.answer(ask.decision, ask.view.actions[0])
    assert len(driver.table.state(turn, driver.now).view.actions) > 1
    assert driver.table.foreseen == []
