"""Each kind of reason: a position where it is true, and a near one where it is not."""

from dataclasses import dataclass, replace

import pytest

from tests.games import CLASSIC, PARTNERS, SHORT_GAMES, board, game_name, random_play, view_on_turn
from trix_desktop.coach.reasons import Why
from trix_desktop.coach.reasons.finding import reason, reasons
from trix_desktop.rules.actions import Double, Name, Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Card, parse_cards
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.rules.view import build_view


@dataclass(frozen=True)
class At:
    """The seat on turn after `plays`, which seat 0 began. Only the cards that matter are held."""

    contract: str
    plays: str
    hand: str
    better: str
    worse: str
    rules: Rules = CLASSIC
    doubled: tuple[str, ...] = ()
    twos: tuple[Shown, ...] = ()

    def question(self):
        position = board(self.contract, self.plays, 0, self.rules, self.doubled)
        view = view_on_turn(position.with_twos(self.twos), self.hand)
        return view, Play(Card(self.better)), Play(Card(self.worse))


@dataclass(frozen=True)
class Doubling:
    hand: str
    better: str
    worse: str

    def question(self):
        view = build_view(0, _naming().named("queens"), 0, parse_cards(self.hand))
        return view, Double(parse_cards(self.better)), Double(parse_cards(self.worse))


@dataclass(frozen=True)
class Naming:
    hand: str
    better: str
    worse: str

    def question(self):
        return view_on_turn(_naming(), self.hand), Name(self.better), Name(self.worse)


def _naming():
    return Board.start(CLASSIC, 0, CLASSIC.schedule.contracts)


def trex(*position):
    return At("trex", *position, rules=STANDARD)


def layout(plays, hand, better, worse, **twos):
    shown = tuple(Shown(Card(f"2{suit}"), seat) for suit, seat in twos.items())
    return At("layout", plays, hand, better, worse, PARTNERS, twos=shown)


ALL_BUT_ONE_CLUB = "AC 2C 3C 4C KC 5C 6C 7C QC 8C 9C TC"
TWO_ROWS = "JS JC QS QC"

# The position, the fields of its reason, and the change that makes the reason false.
CASES = {
    Why.SPARE_PARTNER: (
        At("queens", "AC 2C", "QS 3S", "3S", "QS", PARTNERS),
        {"seat": 0},
        {"plays": "2C AC"},
    ),
    Why.TAKES_PENALTY: (
        At("king", "9S KH 4S", "3S QS", "3S", "QS"),
        {"card": "KH"},
        {"plays": "9S QH 4S"},
    ),
    Why.RISKS_PENALTY: (
        At("king", "9S KH", "3S QS", "3S", "QS"),
        {"card": "KH"},
        {"hand": "3S QS KS AS"},
    ),
    Why.DUMP_PENALTY: (At("queens", "KS", "3S QS", "QS", "3S"), {}, {"plays": "JS"}),
    Why.VOID_BEHIND: (
        At("king", "AC 2C 3C 2D", "9C 5S", "5S", "9C"),
        {"card": "KH", "seat": 3},
        {"doubled": ("", "KH")},
    ),
    Why.PENALTY_UNDER: (
        At("queens", "9S", "3S AS", "3S", "AS"),
        {"card": "QS"},
        {"plays": "9S 2S 4S"},
    ),
    Why.OWN_PENALTY: (At("queens", "9S", "3S QS", "3S", "QS"), {}, {"plays": "KS"}),
    Why.DEAD_SUIT: (
        At("king", ALL_BUT_ONE_CLUB, "JC 5S", "5S", "JC"),
        {},
        {"plays": "AC 2C 3C 4C"},
    ),
    Why.TAKES_TRICK: (At("ltoosh", "9S", "3S AS", "3S", "AS"), {}, {"contract": "king"}),
    Why.TAKES_LEAD: (At("king", "9S 2S 4S", "3S JS", "3S", "JS"), {}, {"plays": "9S 2S"}),
    Why.FREE_TRICK: (At("king", "9S 2S 4S", "3S AS", "AS", "3S"), {}, {"contract": "ltoosh"}),
    Why.WIN_HIGH: (At("ltoosh", "9S 2S 4S", "TS AS", "AS", "TS"), {}, {"plays": "9S 2S"}),
    Why.SHED_CATCHER: (
        At("king", "9S", "AH AC", "AH", "AC"),
        {"card": "KH"},
        {"hand": "AH KH AC"},
    ),
    Why.DUCK_HIGH: (At("ltoosh", "TS", "3S 9S", "9S", "3S"), {}, {"plays": "8S"}),
    Why.STAY_UNDER: (At("ltoosh", "8S", "3S 9S", "3S", "9S"), {}, {"plays": "2S"}),
    Why.SURE_EXIT: (At("ltoosh", "", "2S 3S 9C", "3S", "9C"), {}, {"hand": "3S 9C"}),
    Why.KEEP_GUARD: (
        At("queens", "9D", "4S QS 9C", "9C", "4S"),
        {"card": "QS"},
        {"hand": "2S 3S 4S 5S QS 9C"},
    ),
    Why.MAKE_VOID: (At("king", "9D", "4S 5S 9C", "9C", "4S"), {}, {"hand": "4S 5S 8C 9C"}),
    Why.FLUSH_OUT: (
        At("queens", "", "4S 9C", "4S", "9C"),
        {"card": "QS"},
        {"hand": "4S AS 9C"},
    ),
    Why.EARLY_HIGH: (
        At("king", "", "4S AS", "AS", "4S"),
        {"counts": (11,)},
        {"plays": "KS 2S 3S 5S"},
    ),
    Why.KEEP_EXIT: (At("ltoosh", "9D", "2S 9C", "9C", "2S"), {}, {"hand": "3S 9C", "worse": "3S"}),
    Why.SHED_HIGH: (
        At("ltoosh", "9D", "5S 9C", "9C", "5S"),
        {"counts": (7, 3)},
        {"hand": "5S 2C 3C 4C 5C 9C"},
    ),
    Why.PLAY_LOW: (
        At("ltoosh", "", "5S 9C", "5S", "9C"),
        {"counts": (3, 7)},
        {"hand": "5S 2C 3C 4C 5C 9C"},
    ),
    Why.SHORT_SUIT: (
        At("king", "9D", "5S 6S 7C 8C 9C", "6S", "9C"),
        {"counts": (2, 3)},
        {"hand": "5S 6S 8C 9C"},
    ),
    Why.KEEP_DUCKER: (At("king", "9D", "5S 8H", "5S", "8H"), {"card": "KH"}, {"hand": "5S 8H KH"}),
    Why.SPEND_HIGH: (At("queens", "9S 2S", "3S AS", "AS", "3S"), {}, {"plays": "9S QS"}),
    Why.WIN_CHEAP: (trex("9S 2S 4S", "TS AS", "TS", "AS"), {}, {"plays": "9S 2S"}),
    Why.SURE_TRICK: (trex("9S", "TS AS", "AS", "TS"), {}, {"plays": "9S 2S 4S"}),
    Why.WASTES_WINNER: (
        trex("9D", "AS 4C", "4C", "AS"),
        {},
        {"hand": "KS 4C", "worse": "KS"},
    ),
    Why.LOSE_CHEAP: (trex("KS", "3S QS", "3S", "QS"), {}, {"plays": "JS"}),
    Why.CONTEST: (trex("9S", "3S QS", "QS", "3S"), {}, {"plays": "KS"}),
    Why.GUARD_HONOUR: (
        trex("9D", "3S KS 4C", "4C", "3S"),
        {"card": "KS"},
        {"hand": "2S 3S KS 4C"},
    ),
    Why.HIGHER_OUT: (trex("9S", "3S KS", "3S", "KS"), {"card": "AS"}, {"plays": "9S 2S 4S"}),
    Why.LONG_SUIT: (
        trex("", "3S 4S 5S 6S 9S 4C", "3S", "4C"),
        {"counts": (5, 8)},
        {"hand": "3S 4S 4C"},
    ),
    Why.KEEP_LENGTH: (
        trex("9D", "3S 4S 5S 6S 9S 4C", "4C", "3S"),
        {"counts": (5, 8)},
        {"hand": "3S 4S 4C"},
    ),
    Why.WINNER_CAN_WAIT: (trex("", "3S KS AS", "3S", "KS"), {}, {"hand": "3S KS"}),
    Why.KEEP_STRONGER: (
        trex("9D", "5S JC", "5S", "JC"),
        {"counts": (9, 3)},
        {"hand": "5S 6S 7S 8S 9S TS JS JC"},
    ),
    Why.PARTNERS_TWO: (
        layout(TWO_ROWS, "TS TC", "TS", "TC", S=2),
        {"card": "2S", "seat": 2},
        {"twos": (Shown(Card("2S"), 1),)},
    ),
    Why.RIVALS_TWO: (
        layout(TWO_ROWS, "TS TC", "TS", "TC", C=3),
        {"card": "2C", "seat": 3},
        {"twos": (Shown(Card("2C"), 2),)},
    ),
    Why.OPEN_OWN_WAY: (
        layout(TWO_ROWS, "TS 8S 3S TC", "TS", "TC"),
        {"card": "3S", "counts": (5,)},
        {"hand": "TS 9S TC"},
    ),
    Why.HOLD_BLOCK: (
        layout(TWO_ROWS, "KS TC", "KS", "TC"),
        {"counts": (8,)},
        {"hand": "KS TC 4C"},
    ),
    Why.OPENS_NOTHING: (
        layout(TWO_ROWS, "TS 9S TC", "TS", "TC"),
        {"card": "9C"},
        {"hand": "TS 8S TC"},
    ),
    Why.SPARE_TURN: (
        layout("JS JC QS KS", "AS TC", "TC", "AS"),
        {},
        {"plays": TWO_ROWS, "hand": "KS TC", "worse": "KS"},
    ),
    Why.WELL_GUARDED: (
        Doubling("2S 5S 7S 9S QS", "QS", ""),
        {"card": "QS", "counts": (4,)},
        {"hand": "2S 5S QS KS AS"},
    ),
    Why.QUICK_DISCARD: (
        Doubling("2S QS 4C 2D 3D 2H 3H", "QS", ""),
        {"card": "QS", "counts": (1,)},
        {"hand": "QS 3C 4C 2D 3D 2H 3H"},
    ),
    Why.THINLY_GUARDED: (
        Doubling("2S QS", "", "QS"),
        {"card": "QS", "counts": (1,)},
        {"hand": "2S 3S 4S QS"},
    ),
    Why.EXPOSED_HEART: (
        Naming("5H AH", "queens", "king"),
        {"card": "AH", "counts": (1,)},
        {"hand": "2H 3H 5H AH"},
    ),
    Why.FAR_CARDS: (
        Naming("2C 2D 3H 4S", "ltoosh", "layout"),
        {"counts": (4,)},
        {"hand": "2C 2D 3H 5S"},
    ),
    Why.HIGH_DIAMONDS: (
        Naming("9D KD AD", "king", "diamonds"),
        {"counts": (3,)},
        {"hand": "8D KD AD"},
    ),
    Why.HIGH_CARDS: (
        Naming("AC KC QD AS", "layout", "ltoosh"),
        {"counts": (4,)},
        {"better": "queens"},
    ),
    Why.NEAR_CARDS: (
        Naming("2C JD TH", "layout", "king"),
        {"counts": (1,)},
        {"hand": "2C 3D 4H"},
    ),
    Why.NO_TOP_HEART: (Naming("QH 2C", "king", "layout"), {}, {"hand": "AH 2C"}),
    Why.LOW_DIAMONDS: (
        Naming("2D 3D 9D", "diamonds", "king"),
        {"counts": (1,)},
        {"hand": "2D 9D TD"},
    ),
    Why.LOW_CARDS: (
        Naming("2C 3D QS", "ltoosh", "layout"),
        {"counts": (1,)},
        {"hand": "AC KD QS"},
    ),
}


def found(position, why):
    view, better, worse = position.question()
    assert {better, worse} <= set(view.actions)
    return next((each for each in reasons(view, better, worse) if each.why is why), None)


@pytest.mark.parametrize("why", Why)
def test_a_reason_is_given_where_it_is_true(why):
    position, fields, _ = CASES[why]
    given = found(position, why)
    card = given.card and str(given.card)
    expected = {"card": None, "seat": None, "counts": ()} | fields
    assert {"card": card, "seat": given.seat, "counts": given.counts} == expected


@pytest.mark.parametrize("why", Why)
def test_a_reason_is_withheld_where_it_is_not(why):
    position, _, change = CASES[why]
    assert found(replace(position, **change), why) is None


@pytest.mark.parametrize(
    ("why", "position"),
    [
        (Why.PLAY_LOW, At("ltoosh", "AC 3C 4C 5C KC 6C 7C 8C", "9C TC JC QC 5D", "QC", "5D")),
        (Why.SHED_HIGH, At("ltoosh", "AC 3C 4C 5C KC 6C 7C 8C 9S", "9C TC JC QC 5D", "5D", "QC")),
        (Why.TAKES_LEAD, At("king", "9S KH 4S", "3S JS", "3S", "JS")),
    ],
    ids=["a master lead", "a master kept", "the last penalty ends the deal"],
)
def test_a_reason_is_withheld_where_its_counts_would_mislead(why, position):
    assert found(position, why) is None


def test_the_most_telling_reason_comes_first():
    assert reason(*CASES[Why.TAKES_PENALTY][0].question()).why is Why.TAKES_PENALTY


def test_there_is_no_reason_once_the_deal_is_decided():
    position = At("king", "AS KH 2S 3S 9C", "3C AC", "3C", "AC", STANDARD)
    assert reason(*position.question()) is None


SURE_WINNER = {
    Why.TAKES_PENALTY: "worse",
    Why.TAKES_TRICK: "worse",
    Why.TAKES_LEAD: "worse",
    Why.DEAD_SUIT: "worse",
    Why.WIN_HIGH: "worse",
    Why.FREE_TRICK: "better",
    Why.WIN_CHEAP: "better",
    Why.SURE_TRICK: "better",
}
SURE_LOSER = {
    Why.RISKS_PENALTY: "better",
    Why.DUMP_PENALTY: "better",
    Why.SHED_CATCHER: "better",
    Why.DUCK_HIGH: "better",
    Why.STAY_UNDER: "better",
    Why.SURE_EXIT: "better",
    Why.WASTES_WINNER: "worse",
    Why.LOSE_CHEAP: "worse",
    Why.CONTEST: "worse",
}
STILL_OUT = {
    Why.VOID_BEHIND,
    Why.PENALTY_UNDER,
    Why.SHED_CATCHER,
    Why.FLUSH_OUT,
    Why.HIGHER_OUT,
    Why.KEEP_DUCKER,
}


def winners(deal, seat, action):
    """Who may take the trick, with the real hands, however the later seats follow."""
    trick = deal.board.trick.with_card(action.card)
    tricks = [trick]
    for later in [(seat + step) % 4 for step in range(1, 5 - len(trick.cards))]:
        hand = deal.hands[later]
        following = [card for card in hand if card.suit is trick.suit] or hand
        tricks = [each.with_card(c) for each in tricks for c in (following[0], following[-1])]
    return {each.winner for each in tricks}


@pytest.mark.parametrize("rules", [STANDARD, *SHORT_GAMES], ids=game_name)
def test_what_a_reason_calls_certain_is_true_of_the_hidden_hands(rules):
    checked = 0
    for game in random_play(5, rules):
        if len(game.to_act) != 1:
            continue
        (seat,), deal = game.to_act, game.deal
        view, out = game.view(seat), {c for s in range(4) if s != seat for c in deal.hands[s]}
        for better, worse in zip(view.actions, reversed(view.actions), strict=True):
            for each in reasons(view, better, worse) if better != worse else ():
                checked += 1
                if each.why in SURE_WINNER:
                    assert winners(deal, seat, getattr(each, SURE_WINNER[each.why])) == {seat}
                if each.why in SURE_LOSER:
                    assert seat not in winners(deal, seat, getattr(each, SURE_LOSER[each.why]))
                if each.why in STILL_OUT:
                    assert each.card in out
                if each.why is Why.VOID_BEHIND:
                    assert all(card.suit is not worse.card.suit for card in deal.hands[each.seat])
    assert checked > 100
