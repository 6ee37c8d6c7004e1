from random import Random

import pytest

from tests.bots.commands import python
from tests.games import random_play
from trix_desktop.bots.entrants import BotFailure, enter

GAME = next(random_play(0))
VIEW = GAME.view(GAME.to_act[0])
PATIENT = 60


def ask(command, timeout=PATIENT):
    with enter(command, timeout) as bot:
        return bot([(VIEW, Random(0))])[0]


def test_a_command_may_spell_its_card_as_people_do():
    action = VIEW.actions[0]
    assert ask(python(f"input(); print(' {str(action.card).lower()} ')")) == action


FAILURES = {
    "is not a bot (easy, normal, hard, expert, random) or a program": "master",
    "cannot start: the command is empty": " ",
    "stopped without answering (status 1): no weights": python("raise SystemExit('no weights')"),
    "answered 'hello', which is not a card": python("input(); print('hello')"),
    "which is illegal, to {": python(f"input(); print('{GAME.deal.hands[VIEW.seat - 1][0]}')"),
    "xxx', which is not a card": python("while True: print('x' * 999, end='')"),
}


@pytest.mark.parametrize("cause", FAILURES)
def test_a_command_that_fails_is_named_with_the_cause(cause):
    with pytest.raises(BotFailure) as raised:
        ask(FAILURES[cause])
    assert cause in str(raised.value)


def test_a_command_that_hangs_is_given_up_on():
    with pytest.raises(BotFailure, match=r"gave no answer in 0\.05 seconds"):
        ask(python("input(); input()"), timeout=0.05)
