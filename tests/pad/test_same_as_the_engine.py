"""The pad is told of random games as people would tell it, and must score as the engine did."""

from random import Random

import pytest

from tests.games import HOUSES, game_name, random_game
from tests.rules.test_invariants import PRINTED
from trix_desktop.pad.form import PLACES, fill_in
from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.pad.messages import LEVEL, Draft, Entry, Kind, Written
from trix_desktop.rules.cards import KING_OF_HEARTS, QUEEN, Suit
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.layout import Layout
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.sides import PARTNERS
from trix_desktop.rules.variants import GAMES, Rules

NAMES = ("Lina", "Omar", "Hala", "Sami")
SCORING = [
    Rules(game, kingdoms=1, partners=partners, own_double=own)
    for game in ("classic", "cc")
    for partners in (False, True)
    for own in OwnDouble
]
"""Every combination of the house rules that change how a deal is scored."""


def what_was_seen(board):
    """Returns the answer to anything that might be asked, from the cards and never the scores."""
    if isinstance(board.play, Layout):
        return dict(zip(PLACES, board.play.out, strict=True))
    tricks = {card: trick for trick in board.tricks for card in trick.cards}
    taken = [[card for card in tricks if tricks[card].winner == seat] for seat in SEATS]
    values = [sum(card.rank for card in cards) for cards in taken]
    seen = {"king": tricks[KING_OF_HEARTS].winner} if KING_OF_HEARTS in tricks else {}
    for seat, cards in enumerate(taken):
        seen[f"queens:{seat}"] = sum(card.rank == QUEEN for card in cards)
        seen[f"diamonds:{seat}"] = sum(card.suit is Suit.DIAMONDS for card in cards)
        seen[f"tricks:{seat}"] = len(cards) // len(SEATS)
        for other in SEATS:
            higher = seat if values[seat] > values[other] else other
            seen[f"higher:{seat}:{other}"] = LEVEL if values[seat] == values[other] else higher
    for topic in ("queens", "diamonds", "tricks"):
        for one, other in PARTNERS.seats:
            seen[f"{topic}:{one}+{other}"] = seen[f"{topic}:{one}"] + seen[f"{topic}:{other}"]
    for shown in board.doubled:
        card, trick = shown.card, tricks[shown.card]
        seen |= {f"doubled:{card}": 1, f"doubler:{card}": shown.seat}
        seen |= {f"taker:{card}": trick.winner, f"leader:{card}": trick.leader}
    return seen


def told(rules, contract, seen, rng):
    """Answers the open blanks in any order. The truth is never refused, nor wrongly filled in."""
    answers = {}
    while True:
        form = fill_in(rules, Entry(contract, answers))
        assert form.fault is None
        blanks = [blank for question in form.questions for blank in question.blanks]
        if not (rules.partners and contract == "layout"):  # A side's own order does not matter.
            assert all(blank.value == seen[blank.key] for blank in blanks if blank.follows)
        asked = [blank.key for blank in blanks if blank.value is None and blank.key in seen]
        if not asked:
            return form.entry
        key = rng.choice(asked)
        answers[key] = seen[key]


def check(rules, seed):
    played, rng = random_game(seed, rules), Random(seed)
    pad = PadGame("game", 0, Setup(NAMES, rules, played.sheet[0].dealer))
    for deal, result in zip(played.deals, played.sheet, strict=True):
        line = pad.sheet().lines[pad.sheet().due]
        assert (line.dealer, line.kingdom) == (result.dealer, result.kingdom)
        assert set(line.on_offer) == {each.key for each in deal.board.on_offer}
        entry = told(rules, result.contract, what_was_seen(deal.board), rng)
        pad, reply = pad.hear(Draft("game", line.number, entry, write=True))
        assert reply == Written(deal.number)
    sheet = pad.sheet()
    assert [line.points for line in sheet.lines] == [result.points for result in played.sheet]
    assert (sheet.standing, sheet.due) == (played.standing, None)


@pytest.mark.parametrize("rules", HOUSES + SCORING, ids=game_name)
def test_the_pad_scores_random_games_as_the_engine_does(rules):
    for seed in range(20 if rules.game == "standard" else 4):
        check(rules, seed)


@pytest.mark.parametrize("game", GAMES)
def test_the_pad_follows_a_whole_game_through_its_kingdoms(game):
    check(Rules(game), seed=99)


@pytest.mark.parametrize("rules", [Rules(game) for game in GAMES], ids=game_name)
def test_whatever_is_answered_the_pad_gives_a_reason_or_the_contracts_printed_total(rules):
    rng, scored = Random(1), 0
    for contract in [each.key for each in rules.schedule.contracts] * 40:
        form = fill_in(rules, Entry(contract, {}))
        while not (form.fault or form.points):
            needed = [each for each in form.questions if each.kind is not Kind.TICKS]
            open_blanks = [(b, each) for each in needed for b in each.blanks if b.value is None]
            blank, question = rng.choice(open_blanks)
            answers = form.entry.answers | {blank.key: rng.choice(question.options[:6])}
            form = fill_in(rules, Entry(contract, answers))
        if form.points:
            scored += 1
            assert sum(form.points) == PRINTED.get(contract, 200 + 150 + 100 + 50)
    assert scored
