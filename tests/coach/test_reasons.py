"""Every kind of reason is true of fresh playouts, and what it calls certain is certain."""

from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

from tests.coach.recount import recounted, stories
from tests.games import (
    CLASSIC,
    SHORT_GAMES,
    board,
    game_name,
    offered_a_redeal,
    plays,
    random_play,
    view_on_turn,
)
from trix_desktop.coach import comparison, playouts
from trix_desktop.coach.hints import hint
from trix_desktop.coach.reasons import Why
from trix_desktop.coach.reasons.finding import fallback, reasons
from trix_desktop.coach.reasons.proof import must_take
from trix_desktop.rules.actions import Double, Play
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import KING_OF_HEARTS, parse_cards
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.rules.view import build_view
from trix_desktop.ui.wording.coaching import sentence

WORLDS = 120
COMPLEX_PARTNERS = Rules.fitted("complex", {"partners": True, "kingdoms": 1})
SOURCES = {
    "complex": (
        COMPLEX_PARTNERS,
        ["complex"],
        "THIS_TRICK CARD_IN_TRICK NOW_OR_LATER TAKES_CARD KEPT_WINS KEPT_CATCHES OTHER_WINS"
        " THROWS_CARD TRICKS QUEENS DIAMONDS",
    ),
    "queens": (CLASSIC, ["queens"], "KEPT_COSTS OTHER_COSTS GETS_RID SCORES_MORE SAME_SCORE"),
    "trex": (STANDARD, ["trex"], "THIS_TRICK KEPT_WINS OTHER_WINS TRICKS FIRST_PLACE WINS_GAME"),
    "layout": (
        COMPLEX_PARTNERS,
        ["layout"],
        "OPENS_WAY BLOCKS FREES_PARTNER PASSES FIRST_PLACE LAST_PLACE",
    ),
    "doubling": (COMPLEX_PARTNERS, [Step.DOUBLING], "DOUBLE NO_DOUBLE"),
    "naming": (CLASSIC, [Step.NAMING], "SUITS_HAND CAN_WAIT"),
}
"""Where each kind is looked for: the rules, and the contracts or calls."""


def positions(rules, wanted):
    """Yields open positions of the `wanted` kinds from random play, in a shuffled order."""
    for seed in range(20):
        views = [game.view(seat) for game in random_play(seed, rules) for seat in game.to_act[:1]]
        Random(seed).shuffle(views)
        for view in views:
            kind = view.deal.contract if view.deal.step is Step.PLAYING else view.deal.step
            if kind in wanted and view.actions[1:] and not view.deal.decided:
                yield view


def all_reasons(view, actions=None):
    """Returns all that can be said for two of the choices, each against the other."""
    pair = playouts.play(view, actions or (view.actions[0], view.actions[-1]), WORLDS, look=1)
    swapped = {name: getattr(pair, name)[::-1] for name in ("actions", "points", "seats", "cards")}
    for each_way in (pair, replace(pair, **swapped)):
        for reason in reasons(each_way):
            yield from (reason, *reason.also)
        if view.deal.step is Step.PLAYING and (reason := fallback(each_way)):
            yield reason


def assert_true(view, *given):
    """Checks reasons about the same two choices, in playouts that they have not seen."""
    actions = given[0].better, given[0].worse
    fresh = dict(zip(actions, stories(view, actions, WORLDS), strict=True))
    for reason in given:
        _assert_figures(reason, fresh[reason.better], fresh[reason.worse])


def _assert_figures(reason, *fresh):
    """Holds each figure to four standard errors, and a certain one to every playout."""
    for figure, samples in zip(reason.figures, recounted(reason, *fresh), strict=False):
        is_chance = isinstance(samples[0], bool)
        if is_chance and figure in (0, 1):
            assert set(samples) == {bool(figure)}
        spread = max(pstdev(samples), sqrt(figure * (1 - figure)) if is_chance else 0)
        rounding = 0.02 if is_chance else 0.06 if isinstance(reason.better, Play) else 0.5
        allowed = 4 * spread * sqrt(2 / WORLDS) + rounding
        assert figure == pytest.approx(fmean(samples), abs=allowed), reason


@pytest.mark.parametrize(("rules", "wanted", "kinds"), SOURCES.values(), ids=SOURCES)
def test_each_kind_of_reason_is_true_of_fresh_playouts(rules, wanted, kinds):
    unchecked = {Why[name] for name in kinds.split()}
    for view in positions(rules, wanted):
        given = list(all_reasons(view))
        if unchecked & (met := {each.why for each in given}):
            assert_true(view, *given)
            unchecked -= met
        if not unchecked:
            break
    assert not unchecked


def test_a_reason_for_a_redeal_is_true_of_fresh_playouts():
    view = offered_a_redeal(0).view(0)
    given = list(all_reasons(view))
    assert {each.why for each in given} == {Why.NEW_CARDS}
    assert_true(view, *given)


def test_no_kind_with_figures_goes_unchecked():
    checked = {Why[name] for *_, kinds in SOURCES.values() for name in kinds.split()}
    assert set(Why) - checked == {Why.NEW_CARDS, Why.EQUAL_CARDS, Why.DECIDED}


def takers(deal, card):
    """Returns who can take the trick, with the real hands, however the later seats follow."""
    trick = deal.board.trick.with_card(card)
    hands = [deal.hands[(trick.turn + step) % 4] for step in range(4 - len(trick.cards))]
    options = [[c for c in hand if c.suit is trick.suit] or hand[:1] for hand in hands]
    for cards in product(*options):
        full = trick
        for each in cards:
            full = full.with_card(each)
        yield full.winner


@pytest.mark.parametrize("rules", [STANDARD, *SHORT_GAMES], ids=game_name)
def test_what_is_called_certain_is_true_of_the_hidden_hands(rules):
    proved = []
    for game in random_play(5, rules):
        if game.to_act and game.deal.board.step is Step.PLAYING:
            view = game.view(game.to_act[0])
            for action in () if view.deal.layout else view.actions[:2]:
                possible = set(takers(game.deal, action.card))
                for seat in SEATS:
                    proved.append(proof := must_take(view, action.card, (seat,)))
                    assert proof is None or (possible == {seat} if proof else seat not in possible)
    assert set(proved) == {True, False, None}


def test_what_happened_in_every_world_is_still_not_called_certain():
    # The 3 takes the trick only if the leader holds all the other spades, which may be so.
    position = board("ltoosh", "2S", rules=CLASSIC)
    view = view_on_turn(position, "3S AS 2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H")
    pair = playouts.play(view, plays("3S AS"), WORLDS, look=1)
    low, high = next(each for each in reasons(pair) if each.why is Why.THIS_TRICK).figures
    assert (low, high) == (0.001, 1)


def compared(view, better, worse):
    *_, last = comparison.looks(view, better, worse, WORLDS)
    return last


def said(reason):
    return sentence(reason, lambda seat: f"Seat {seat}")


def test_a_doubled_king_is_not_called_safe_while_the_partner_may_take_it():
    position = board("complex", "JD 4D", 0, COMPLEX_PARTNERS, ("", "", "KH", ""))
    view = view_on_turn(position, "2C 5C 7C 9C KC 3H 6H 8H KH 3S 6S 9S JS")
    assert_true(view, hint(view, WORLDS).reason)
    given = list(all_reasons(view, plays("KH KC")))
    about_the_king = [each for each in given if each.card is KING_OF_HEARTS]
    assert about_the_king
    assert_true(view, *given)
    for reason in about_the_king:
        assert all(0 < figure < 1 for figure in reason.figures)
        assert not {"safe", "safely", "sure", "never"} & set(
            said(reason).replace("almost never", "").replace(".", "").split()
        )


def test_a_king_is_thrown_on_the_partners_3_because_the_last_rival_will_probably_overtake():
    position = board("complex", "3S 2S", 0, COMPLEX_PARTNERS, ("", "", "KH", ""))
    view = view_on_turn(position, "2C 5C 7C 9C KC 3D 5D 6D 8D 9D QH KH AH")
    reason = compared(view, *plays("KH 2C")).reason()
    assert (reason.why, reason.card, reason.seats) == (Why.NOW_OR_LATER, KING_OF_HEARTS, (3,))
    assert 0.8 < reason.figures[0] < 1
    assert said(reason).startswith("If the king of hearts goes now, Seat 3 takes it ")
    assert_true(view, reason)


def test_advice_on_doubling_explains_each_card_that_it_doubles_and_each_that_it_does_not():
    hand = parse_cards("2C 3C QD KD AD 2H 3H 4H 5H 6H QH KH 2S")
    naming = Board.start(COMPLEX_PARTNERS, 0, COMPLEX_PARTNERS.schedule.contracts)
    asking = naming.named("complex").with_redeal()
    view = build_view(0, asking, asking.to_act[0], hand)
    hinted = hint(view, WORLDS).reason
    assert {each.card for each in (hinted, *hinted.also)} == set(view.doublable)
    reason = compared(view, Double(parse_cards("QH KH")), Double(view.doublable)).reason()
    parts = reason, *reason.also
    assert [(each.why, str(each.card)) for each in parts] == [
        (Why.DOUBLE, "QH"),
        (Why.DOUBLE, "KH"),
        (Why.NO_DOUBLE, "QD"),
    ]
    assert_true(view, *parts)
    for name in ("queen of hearts", "king of hearts", "queen of diamonds"):
        assert name in said(reason)


@pytest.mark.parametrize(
    ("played", "why"), [("9S", Why.EQUAL_CARDS), ("AS KH 2S 5S 9S", Why.DECIDED)]
)
def test_a_hint_says_so_where_nothing_hangs_on_the_choice(played, why):
    assert hint(view_on_turn(board("king", played), "3S 4S 2C 3C"), 8).reason.why is why


def test_throwing_a_well_guarded_king_is_explained_by_who_takes_it():
    view = view_on_turn(board("king", "8D QD 3D"), "2H 3H 4H 5H 6H 7H 8H 9H TH QH KH 2S 3S")
    given = hint(view, worlds=40)
    assert given.action == Play(KING_OF_HEARTS)
    assert (
        said(given.reason) == "It is a safe chance: a rival takes the king of hearts for certain."
    )
