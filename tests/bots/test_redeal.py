"""A redeal, for each level, the bot protocol, the arena and the coach."""

from random import Random

import pytest

from tests.games import BARE_KING, offered_a_redeal
from trix_desktop.bots import arena
from trix_desktop.bots.levels import Level, choose
from trix_desktop.bots.protocol import read_answer, read_position, write_answer, write_position
from trix_desktop.coach.hints import hint
from trix_desktop.coach.review import review_deal
from trix_desktop.errors import BadInput
from trix_desktop.rules.actions import Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import Rules


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("contract", "hand", "show"),
    [
        ("complex", BARE_KING, True),
        ("complex", "2C 3C 4C 5C 6C 7C 8C KH 2S 3S 4S 5S 6S", False),
        ("layout", "2C 3C AC 2D 4D AD 2H 3H AH 2S 3S 4S AS", True),
    ],
)
def test_each_level_gives_up_a_bad_hand_and_keeps_a_good_one(level, contract, hand, show):
    assert choose(level, offered_a_redeal(2, hand, contract).view(2), Random(0)) == Redeal(show)


def test_a_position_asks_for_a_redeal_only_where_there_is_one():
    view = offered_a_redeal(1).view(1)
    line = write_position(view)
    assert b'"step":"redeal"' in line
    assert read_position(line) == view
    assert [write_answer(action) for action in view.actions] == ["-", "redeal"]
    assert read_answer("Redeal\n", Step.REDEAL) == Redeal(True)
    with pytest.raises(BadInput, match="this contract has no redeal"):
        read_position(line.replace(b',"redeal":true', b""))


def test_in_the_arena_a_redeal_changes_the_cards_of_no_other_deal():
    def hands_seen(redealing):
        seen, thrown_in = {}, set()

        def entrant(questions):
            actions = [view.actions[-1 if redealing else 0] for view, _ in questions]
            for (view, _), action in zip(questions, actions, strict=True):
                if action == Redeal(True):
                    thrown_in.add(view.deal.number)
                seen.update(enumerate(line.hands for line in view.sheet))
            return actions

        match = arena.Match("a", "a", Rules("cc", kingdoms=2, redeal=True), seed=0)
        [result] = arena.play(match, [0], entrant, entrant)
        assert result.edges == {"complex": 0}
        return seen, thrown_in

    (kept, _), (changed, thrown_in) = hands_seen(False), hands_seen(True)
    assert {number for number in kept if kept[number] != changed[number]} == thrown_in == {1}


def test_the_coach_advises_it_and_faults_a_bad_hand_that_was_kept():
    game = offered_a_redeal(1)
    advice = hint(game.view(1), worlds=16)
    assert (advice.action, advice.margin > 20) == (Redeal(True), True)
    for seat in game.to_act:
        game = game.act(seat, Redeal(False))
    review = review_deal(record_of(game), 0, 1, worlds=16)
    [decision] = review.decisions
    assert review.dealt - review.loss == pytest.approx(decision.verdict.expected, abs=60)
    assert (decision.verdict.best, decision.verdict.grade.faulty) == (Redeal(True), True)
