"""Games for tests: random ones, recorded ones, and positions written as a player would."""

import json
from pathlib import Path
from random import Random

from trix_desktop.rules.actions import Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.contracts import CONTRACTS
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import STANDARD

RECORDED = [
    json.loads(line)
    for line in (Path(__file__).parent / "data" / "standard.jsonl").read_text().splitlines()
]
"""Games of random play and their results, from a separate implementation of the rules."""


def random_play(seed, rules=STANDARD):
    """Yields a game after each dealing and each card of random legal play."""
    rng, game = Random(seed), Game(rules)
    while not game.finished:
        if game.between_deals:
            game = game.with_shuffled_deal(rng)
        else:
            seat = game.to_act[0]
            game = game.act(seat, rng.choice(game.deal.actions(seat)))
        yield game


def random_game(seed, rules=STANDARD):
    return list(random_play(seed, rules))[-1]


def with_hidden_cards_reshuffled(game, viewer, rng):
    """The same game as far as `viewer` can tell, with the other hands' cards changed about."""
    deal, others = game.deal, [seat for seat in SEATS if seat != viewer]
    hidden = [card for seat in others for card in deal.hands[seat]]
    rng.shuffle(hidden)
    hands, dealt = list(deal.hands), list(deal.dealt)
    for seat in others:
        hands[seat] = tuple(sorted(hidden.pop() for _ in deal.hands[seat]))
        played = set(deal.dealt[seat]) - set(deal.hands[seat])
        dealt[seat] = tuple(sorted({*played, *hands[seat]}))
    return Game(game.rules, (*game.deals[:-1], Deal(tuple(dealt), tuple(hands), deal.board)))


def board(contract, plays="", dealer=0):
    result = Board.start(CONTRACTS[contract], dealer)
    for card in parse_cards(plays):
        result = result.with_card(card)
    return result


def plays(cards):
    return tuple(Play(card) for card in parse_cards(cards))
