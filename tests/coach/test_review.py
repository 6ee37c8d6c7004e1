"""Hints and reviews. The search is the real one, but for whole games, where it would be slow."""

from itertools import pairwise
from random import Random

import msgspec
import pytest

from tests.games import (
    SHORT_GAMES,
    board,
    game_name,
    plays,
    random_game,
    random_play,
    view_on_turn,
    with_hidden_cards_reshuffled,
)
from trix_desktop.bots import expert
from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach import comparison
from trix_desktop.coach.findings import DealReview, Grade, Review
from trix_desktop.coach.hints import hint
from trix_desktop.coach.judging import judge
from trix_desktop.coach.outlook import course, turning_point
from trix_desktop.coach.reasons import Why
from trix_desktop.coach.review import review_deal, reviewing
from trix_desktop.coach.seat_turns import before
from trix_desktop.coach.usual_points import usual
from trix_desktop.rules.actions import Double, Name, Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import STANDARD

FEW = 8
EVERY_GAME = pytest.mark.parametrize("rules", [STANDARD, *SHORT_GAMES], ids=game_name)


def test_taking_the_king_with_a_safe_duck_in_hand_is_a_blunder_of_75():
    view = view_on_turn(board("king", "9S KH 4S"), "3S QS 2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H")
    duck, take = plays("3S QS")
    verdict = judge(view, take, FEW)
    assert (verdict.best, verdict.loss, verdict.error) == (duck, 75, 0)
    assert (verdict.grade, verdict.reason.why) == (Grade.BLUNDER, Why.CARD_IN_TRICK)
    assert verdict.reason.figures == (0, 1)
    assert hint(view, FEW).reason == verdict.reason


@pytest.mark.parametrize(
    ("played", "spades"),
    [("9S", "3S"), ("9S", "3S 4S"), ("AS KH 2S 4S 9S", "3S QS")],
    ids=["forced", "equivalent", "decided"],
)
def test_only_a_real_choice_is_judged(played, spades):
    view = view_on_turn(board("king", played), spades + " 2C 3C")
    assert judge(view, view.actions[0], FEW) is None
    assert hint(view, FEW).action in view.actions


@EVERY_GAME
def test_reshuffling_the_unseen_cards_changes_neither_a_hint_nor_a_loss(rules):
    rng, kinds = Random(1), set()
    waiting = [game for game in random_play(2, rules) if game.to_act]
    choosing = [game for game in waiting if game.deal.actions(game.to_act[0])[1:]]
    first_calls = {game.deal.board.step: game for game in reversed(choosing)}
    first_calls.pop(Step.PLAYING)
    cards = {game.deal.number: game for game in choosing if len(game.deal.board.moves) < 30}
    for game in [*first_calls.values(), *rng.sample(list(cards.values()), 2)]:
        seat = game.to_act[0]
        other = with_hidden_cards_reshuffled(game, seat, rng)
        made = rng.choice(game.deal.actions(seat))
        assert hint(other.view(seat), FEW) == hint(game.view(seat), FEW)
        assert judge(other.view(seat), made, FEW) == judge(game.view(seat), made, FEW)
        kinds.add(type(made))
    assert Play in kinds
    assert (Double in kinds) == (rules != STANDARD)


def test_records_that_differ_only_in_unseen_cards_get_the_same_review():
    game = list(random_play(4))[8]
    other = with_hidden_cards_reshuffled(game, 1, Random(3))
    assert other.deal.dealt != game.deal.dealt
    first, second = (review_deal(record_of(each), 0, 1, FEW) for each in (game, other))
    assert first.decisions
    assert first == second


@EVERY_GAME
def test_the_hint_the_review_and_expert_agree(rules, monkeypatch):
    monkeypatch.setattr(expert, "_ROUNDS", (4, 4))
    monkeypatch.setattr(comparison, "WORLDS", FEW)
    views = [game.view(seat) for game in random_play(3, rules) for seat in game.to_act]
    open_ones = [view for view in views if comparison.is_real_choice(view)]
    of_each_kind = {(view.deal.step, view.deal.layout is None): view for view in open_ones[::-1]}
    for seed, view in enumerate([*of_each_kind.values(), open_ones[-1]]):
        chosen = choose(Level.EXPERT, view, Random(seed))
        assert hint(view, FEW).action == chosen
        assert judge(view, chosen, FEW).grade is Grade.BEST
        assert judge(view, view.actions[-1], FEW).best == chosen


def test_a_review_stored_by_version_1_is_read_without_its_reasons():
    play = msgspec.to_builtins(plays("QS")[0])
    reason = {"why": "void_behind", "better": play, "worse": play, "card": "KH", "seat": 2}
    verdict = {"made": play, "best": play, "expected": -20, "loss": 12.5, "reason": reason}
    deal = {"number": 0, "contract": "king", "usual": -18.75, "dealt": -9, "points": -75}
    deal["decisions"] = [{"deal": 0, "play": 3, "verdict": verdict | {"grade": "mistake"}}]
    review = msgspec.json.decode(msgspec.json.encode({"seat": 0, "deals": [deal]}), type=Review)
    assert (review.loss_in("king"), review.faults[0].verdict.reason) == (12.5, None)


@EVERY_GAME
def test_a_review_covers_a_seats_choices_and_accounts_for_its_result(rules, truth):
    truth({}, noise=20)
    game = random_game(1, rules)
    seat, record = game.deals[0].board.dealer, record_of(game)
    review = Review(seat, tuple(review_deal(record, n, seat, 4) for n in range(len(game.deals))))
    for decision in review.decisions:
        offered = before(game, seat, decision).deal.actions(seat)
        assert {decision.verdict.made, decision.verdict.best} <= set(offered)
    kinds = {type(decision.verdict.made) for decision in review.decisions}
    assert (Name in kinds) == (rules.game in ("classic", "complex"))
    assert review.split.result == game.standing.points[seat]
    assert review.split.choices == -round(review.loss) < 0
    line = course(review)
    assert round(line[0].points) == review.split.usual
    assert line[-1].points == game.standing.points[seat]
    assert [each.decision for each in line if each.decision] == list(review.decisions)
    for earlier, later in pairwise(line):
        if later.decision in review.faults:
            assert earlier.points - later.points == pytest.approx(later.decision.verdict.loss)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review


def test_cards_that_the_clock_played_are_left_out(truth):
    truth({}, noise=20)
    game = random_game(1)
    first, *others = review_deal(record_of(game), 1, 0, 4).decisions
    timed_out = record_of(game, auto=[(1, first.play)])
    assert review_deal(timed_out, 1, 0, 4).decisions == tuple(others)


def test_calls_that_the_clock_made_are_left_out(truth):
    truth({}, noise=20)
    game = random_game(355, SHORT_GAMES[1])
    owner = game.deal.board.dealer
    number = next(n for n, line in enumerate(game.sheet) if line.contract == "complex")

    def judged(*auto):
        record = record_of(game, auto=auto)
        deals = (review_deal(record, n, owner, 4) for n in {0, number})
        return {type(each.verdict.made) for deal in deals for each in deal.decisions}

    assert judged() == {Name, Double, Play}
    assert judged((0, (Step.NAMING, owner))) == {Double, Play}
    assert judged((number, (Step.DOUBLING, owner))) == {Name, Play}
    assert judged((number, (Step.DOUBLING, owner ^ 1))) == {Name, Double, Play}
    # A record from before calls were marked, of a player who was away throughout.
    assert judged(*((n, index) for n in (0, 1) for index in range(52))) == set()


def test_progress_rises_to_the_whole(truth):
    truth({})
    shares = list(reviewing(record_of(random_game(1)), 0, 0, 4))
    assert shares == sorted(set(shares))
    assert shares[-1] == 1


@pytest.mark.parametrize("rules", SHORT_GAMES, ids=game_name)
def test_the_usual_points_of_a_kingdom_are_a_sides_share_of_its_sum(rules):
    whole = sum(usual(rules, each.key) for each in rules.schedule.contracts)
    assert whole == (-250 if rules.game == "cc" else 0)


def test_the_game_turns_in_the_deal_that_ends_furthest_from_the_usual():
    king = DealReview(0, "king", usual=-18.75, dealt=-10, points=-75, decisions=())
    trex = DealReview(1, "trex", usual=125, dealt=130, points=150, decisions=())
    assert turning_point(Review(0, (king, trex))) is king
