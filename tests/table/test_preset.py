"""A table with preset cards: no help at first, and the same answers to the same play."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games import SHORT_GAMES, random_game
from tests.presets import DAILY
from tests.tables import ME, Driver, fresh_game
from trix_desktop.bots.levels import Level
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.steps import steps
from trix_desktop.table.assistance import AskHint, CountCards, Undo
from trix_desktop.table.effects import AskBot
from trix_desktop.table.messages import Act, Phase, Ready
from trix_desktop.table.preset import as_before, choose_steadily
from trix_desktop.table.setup import Preset, with_bots


def preset_game(preset=None, rules=DAILY.rules):
    return replace(fresh_game(rules=rules, clock=None), preset=preset or DAILY.preset())


def play_on(driver, choose, until=lambda state: state.phase is Phase.GAME_OVER):
    while not until(state := driver.state):
        if (mine := state.decision_of(0)) and state.phase is Phase.DEAL_OVER:
            driver.request(Ready(mine.id))
        elif mine and state.view.actions[1:]:
            driver.request(Act(mine.id, choose(state.view)))
        elif mine and driver.table.next_deadline is None:
            driver.request(Act(mine.id, *state.view.actions))
        else:
            driver.step()
    return driver.saves[-1].game


def test_the_preset_cards_are_dealt_even_after_a_resume():
    def in_second_deal(state):
        return state.view.deal.number == 1 and state.view.deal.tricks

    saved = play_on(Driver(preset_game()), lambda view: view.actions[0], in_second_deal)
    saved = play_on(Driver(saved, seed=2), lambda view: view.actions[0])
    dealt = [(deal.dealer, deal.hands) for deal in saved.record.deals]
    assert dealt == [(deal.dealer, deal.hands) for deal in DAILY.preset().deals]


def test_only_practice_has_help():
    first = preset_game()
    driver = Driver(first).to_my_turn()
    assert not driver.state.may_assist
    for help_ in (AskHint(driver.my_turn.id), Undo(), CountCards()):
        assert driver.table.assist(0, help_, driver.now) == []
    assert Driver(replace(first, record=replace(first.record, assisted=True))).state.may_assist


def test_nothing_stands_in_for_a_late_bot():
    saved = replace(preset_game(), players=with_bots(ME, Level.EXPERT, Random(0)))
    driver = Driver(saved, bots_answer=False)
    driver.step()
    if driver.my_turn:
        driver.request(driver.my_act())
    [asked] = [effect for effect in driver.effects if isinstance(effect, AskBot)]
    assert asked.steady
    assert driver.table.next_deadline is None
    driver.table.answer(asked.decision, asked.view.actions[0])
    assert driver.table.next_deadline is not None


def test_easy_slips_the_same_way_in_the_same_position():
    game = random_game(1)
    views = [game.with_latest(deal).view(seat) for deal, seat, _ in steps(game.deal)][:12]
    first, again = ([choose_steadily(Level.EASY, view) for view in views] for _ in range(2))
    assert first == again


@pytest.mark.parametrize("rules", SHORT_GAMES, ids=lambda rules: rules.game)
def test_playing_as_the_sender_did_gives_the_senders_game(rules):
    sent = random_game(3, rules)
    record = record_of(sent)
    choices = (
        action
        for deal in sent.deals
        for before, seat, action in steps(deal)
        if seat == 0 and before.actions(0)[1:]
    )
    driver = Driver(preset_game(Preset("key", record.deals), rules), bots_answer=False)
    assert play_on(driver, lambda _: next(choices)).record.deals == record.deals


def test_the_bots_take_over_once_the_play_differs():
    sent = random_game(3)
    preset = Preset("key", record_of(sent).deals)
    before, seat, made = next(steps(sent.deal))
    other = next(action for action in before.actions(seat) if action != made)
    same, parted = before.act(seat, made), before.act(seat, other)
    assert as_before(preset, same, *same.to_act) == sent.deal.board.moves[1]
    assert as_before(preset, parted, *parted.to_act) is None
