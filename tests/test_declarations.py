"""Whatever is not made from a house rule's or a contract's declaration must keep up with it."""

import argparse
import re
import xml.etree.ElementTree as ET
from enum import Enum
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from msgspec import structs

from tools.training import syllabus
from trix_desktop.bots import judge_naming
from trix_desktop.bots.lockstep.families import FAMILIES
from trix_desktop.bots.lockstep.terms import terms_of
from trix_desktop.cli import rules_flags
from trix_desktop.rules.actions import Name
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.house_rules import HOUSE_RULES, HouseRules
from trix_desktop.rules.variants import CONTRACTS, GAMES, Rules, every_house
from trix_desktop.rules.view import build_view
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.wording import contracts, games

ROOT = Path(__file__).parent.parent
every_rule = pytest.mark.parametrize("key", HOUSE_RULES)
every_contract = pytest.mark.parametrize("key", CONTRACTS)


def row_of_the_docs(pattern, page="docs/guide/rules.md"):
    found = re.search(rf"^\| {pattern} \|.*", (ROOT / page).read_text("utf-8"), re.M)
    assert found, f"{page} has no row for {pattern}"
    return found[0]


def flag_for(key, value):
    flag = key.replace("_", "-")
    if isinstance(value, bool):
        return [f"--{flag}" if value else f"--no-{flag}"]
    return [f"--{flag}", str(value)]


@pytest.mark.parametrize("field", structs.fields(HouseRules), ids=lambda field: field.name)
def test_a_rule_words_every_value_of_its_type_and_its_default_first(field):
    kind, rule = get_args(field.type)
    values = (False, True) if kind is bool else get_args(kind) or list(kind)
    assert (set(rule.values), rule.usual) == (set(values), field.default)
    assert all(word or not isinstance(value, bool | Enum) for value, word in rule.values.items())
    assert set(rule.games) <= set(GAMES)
    assert all(value in HOUSE_RULES[other].values for other, value in rule.idle_under.items())


@every_rule
def test_a_rule_is_in_arabic(key):
    catalogue, rule = ET.parse(ROOT / "i18n/trix_ar.ts"), HOUSE_RULES[key]
    messages = catalogue.iterfind("context[name='games']/message")
    arabic = {each.findtext("source") for each in messages if each.findtext("translation")}
    missing = {rule.title, rule.meaning, *filter(None, rule.values.values())} - arabic
    assert not missing, "run tools/translate.py and fill in i18n/trix_ar.ts"


@every_rule
def test_the_docs_give_each_value_of_a_rule_and_its_flag(key):
    assert row_of_the_docs(HOUSE_RULES[key].title)
    row = row_of_the_docs(f"`{key}`", "docs/reference/commands.md")
    usual, *others = HOUSE_RULES[key].values
    assert all(f"`{str(value).lower()}`" in row for value in (usual, *others))
    assert f"`{flag_for(key, others[0])[0]}" in row


@every_rule
def test_a_rule_has_a_flag_and_is_remembered(key, tmp_path):
    parser, game = argparse.ArgumentParser(), HOUSE_RULES[key].games[0]
    rules_flags.configure(parser)
    for value in list(HOUSE_RULES[key].values)[1:]:
        chosen = Rules(game, **{key: value})
        assert (
            rules_flags.read(parser.parse_args(["--game", game, *flag_for(key, value)])) == chosen
        )
        Settings(tmp_path).change(game=game, **{key: value})
        assert Settings(tmp_path).now.rules == chosen


def test_a_rule_that_makes_no_difference_is_not_listed():
    idle = {"doubling": "off", "own_double": "plain", "show_twos": False}
    rules = rules_flags.read(argparse.Namespace(game="classic", **idle))
    assert games.house_rules_line(rules) == "Doubling: None"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_words_and_a_row_in_the_docs(game):
    assert row_of_the_docs(rf"{games.name(game)} \| `{game}`")


@every_contract
def test_a_contract_has_words_on_both_screens_and_a_row_in_the_docs(key):
    assert contracts.present(key).name
    assert contracts.detail(key)
    assert row_of_the_docs(rf"[^|]+ \| `{key}` \| (?:[−+]|All)[^|]*")
    phone = (ROOT / "assets/phone/words/contracts.js").read_text("utf-8")
    assert re.search(rf"^ +{key}: ", phone, re.M), "assets/phone/words/contracts.js lacks it"


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].kingdoms])
def test_normal_can_judge_each_contract_that_may_be_named(game):
    rules = Rules(game)
    view = build_view(0, Board(rules, 0, rules.schedule.contracts), 0, DECK[::4])
    assert set(judge_naming.merits(view)) == set(map(Name, view.contracts))


def test_the_trainer_practises_every_contract_of_every_game():
    rng = np.random.default_rng(0)
    practised = {each.contracts: set(syllabus.deal(each, 2000, rng).terms) for each in FAMILIES}
    for rules in (next(every_house(game)) for game in GAMES):
        for contract in rules.schedule.contracts:
            assert terms_of(rules, contract) in practised[type(contract)], contract.key
