"""What the table, a deal's result and the standings say of the score, and of the contract."""

import pytest
from msgspec.structs import replace

from tests.games import HOUSES, game_name, random_game
from tests.tables import fresh_game
from tests.ui.person import Key
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.scores import RankBonus
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import Player
from trix_desktop.ui.panels.contract import ContractPanel
from trix_desktop.ui.panels.last_trick import LastTrickPanel
from trix_desktop.ui.panels.results import StandingsPanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.wording.result import breakdown, outcome, tie_notes
from trix_desktop.ui.wording.scores import explain, final_place
from trix_desktop.ui.wording.screen_reader import spoken

PAIRS = Rules("cc", kingdoms=1, partners=True)


def ended(rules, seat=0, **last_deal):
    """Returns the end of a game, with these changes to its last line on the sheet."""
    view = random_game(1, rules).view(seat)
    view = replace(view, sheet=(*view.sheet[:-1], replace(view.sheet[-1], **last_deal)))
    players = tuple(map(Player, "ABCD", SEATS))
    return State.on_show("", players, fresh_game().terms, Phase.GAME_OVER, view)


def plates(me):
    return [me.view.signs.showing["plate", side] for side in TableSide]


def test_partners_have_one_scoreboard_and_no_points_or_places_on_their_plates(launch):
    me = launch(game="cc", partners=True)
    view = me.sit_down(lambda state: state.view.deal.number and state.view.deal.scores).view
    us, them = me.view.signs.showing["scoreboard"]
    assert (us.name, them.name) == ("Us", "Them")
    for seat, side in enumerate((us, them)):
        assert side.total == view.running.points[seat] == view.sheet[0].points[seat] + side.in_deal
    assert {(plate.points, plate.place) for plate in plates(me)} == {(None, "")}
    assert "this deal" in me.button("scoreboard").accessibleDescription()
    me.press("scoreboard")
    me.wait_for_panel(SheetPanel)
    assert not {"1st", "2nd", "Won", "Lost"} & set(me.text.splitlines())


def test_nobody_has_a_place_until_the_scores_differ_and_the_result_leads_on(launch):
    me = launch()
    me.sit_down()
    assert {plate.place for plate in plates(me)} == {""}
    me.play_until(lambda state: state.phase is Phase.DEAL_OVER)
    assert sorted(plate.place for plate in plates(me)) == ["1st", "1st", "1st", "4th"]
    assert spoken(outcome(me.state)) in me.text
    for name, kind in (("see_last_trick", LastTrickPanel), ("see_scores", SheetPanel)):
        me.press(name)
        me.wait_for_panel(kind)
        me.press("close")
    me.press("ready")
    me.wait_until(lambda: me.state.view.deal.number == 1)


def test_a_side_wins_loses_or_draws(launch):
    launch()
    assert [final_place((1, 2, 1, 2), seat, True) for seat in (0, 1)] == ["Won", "Lost"]
    assert final_place((1, 1, 1, 1), 0, True) == "Draw"
    titles = {StandingsPanel(ended(PAIRS, seat), None).title() for seat in (0, 1)}
    assert titles == {"We win!", "They win"}


def test_the_outcome_of_a_deal_is_told_from_the_viewers_side(launch):
    launch()
    for rules, seat, points, said in (
        (STANDARD, 0, (-75, 0, 0, 0), "This deal costs you 75 points"),
        (STANDARD, 1, (-75, 0, 0, 0), "This deal costs you nothing"),
        (STANDARD, 1, (50, 200, 100, 150), "You gain 200 points"),
        (STANDARD, None, (50, 200, 100, 150), "Best in this deal: B"),
        (PAIRS, 2, (-100, -400, -100, -400), "The deal is ours, by 300"),
        (PAIRS, 3, (-100, -400, -100, -400), "The deal is theirs, by 300"),
        (PAIRS, 3, (-250, -250, -250, -250), "The deal is level"),
    ):
        assert spoken(outcome(ended(rules, seat, points=points))) == said


@pytest.mark.parametrize("rules", HOUSES[1::2], ids=game_name)
def test_each_column_of_the_grid_adds_up_to_its_seats_points(prepared, rules):
    for line in random_game(3, rules).view(None).sheet:
        if line.contract != "trex":  # Its bonuses are not a sum, and stand at the head of the grid.
            columns = zip(*(each.cells for each in breakdown(line.scores)), strict=True)
            assert (
                tuple(sum(cell.points for cell in filter(None, c)) for c in columns) == line.shares
            )


def test_a_tie_in_trex_says_what_broke_it(launch):
    launch()
    ranks = (200, 1, 7, 230), (100, 3, 3, 73), (150, 2, 3, 113), (50, 4, 0, 0)
    scores = tuple(RankBonus(seat, *rank) for seat, rank in enumerate(ranks))
    assert [spoken(note) for note in tie_notes(ended(STANDARD, scores=scores))] == [
        "A tie in tricks (C, B) was broken by the face value of the cards taken: 113 against 73."
    ]
    assert spoken(explain(scores, [1])).endswith("broken by face value: 73 against 113)")
    level = tuple(replace(each, face_value=93) for each in scores)
    assert "shares the bonus" in tie_notes(ended(STANDARD, scores=level))[0]


def test_the_plaque_gives_the_contracts_rules_as_this_table_plays_them(launch):
    me = launch(game="cc", complex_lead_ban=True, doubling=Doubling.OFF)
    me.sit_down()
    me.press("plaque")
    me.wait_for_panel(ContractPanel)
    lines = me.text.splitlines()
    assert {"Avoid all four penalties at once", "Only after the king"} <= set(lines)
    assert HOUSE_RULES["complex_lead_ban"].meaning in lines
    assert "costs its taker twice" not in me.text
    me.key(Key.Key_K)
    me.wait_until(lambda: me.panel is None)


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_a_house_rule_is_listed_under_every_contract_that_it_changes(key):
    rule = HOUSE_RULES[key]
    for game in rule.games:
        for value in rule.values:
            usual, changed = (
                rules.schedule.contracts for rules in (Rules(game), Rules(game, **{key: value}))
            )
            assert all(rule.bears_on([each.key]) for each in set(changed) - set(usual))
