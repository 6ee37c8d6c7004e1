"""Games for tests: random ones, recorded ones, and positions written as a player would."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from trix_desktop.rules.actions import Name, Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import DECK, parse_cards
from trix_desktop.rules.deal import shuffled_hands
from trix_desktop.rules.doubling import Doubling, Shown
from trix_desktop.rules.game import Game
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.notation import parse_move
from trix_desktop.rules.seats import HAND_SIZE, SEATS
from trix_desktop.rules.variants import GAMES, STANDARD, Rules, every_house
from trix_desktop.rules.view import build_view


def _recorded(name):
    lines = (Path(__file__).parent / "data" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


RECORDED, RECORDED_KINGDOMS = _recorded("standard"), _recorded("kingdoms")
"""Games of random play and their results, from a separate implementation of the rules."""

CLASSIC, PARTNERS = Rules("classic"), Rules("classic", partners=True)
SHORT_GAMES = [
    Rules("classic", kingdoms=1, doubling=Doubling.OPEN, forced_discard=True),
    Rules("complex", kingdoms=1, partners=True),
    Rules("cc", kingdoms=1),
]
"""Between them they have every kingdom contract, both kinds of doubling and both kinds of side."""


def _short_houses(game):
    return [rules for rules in every_house(game) if rules.in_effect.get("kingdoms", 1) == 1]


def _covering(game):
    """Returns the usual rules, and then the fewest others that give every value an effect."""
    usual, *others = _short_houses(game)
    chosen, seen = [usual], set(usual.in_effect.items())
    while unseen := [rules for rules in others if rules.in_effect.items() - seen]:
        chosen.append(max(unseen, key=lambda rules: len(rules.in_effect.items() - seen)))
        seen |= chosen[-1].in_effect.items()
    return chosen


def _alone(key, value):
    """Returns the shortest game in which this value has an effect, with the least else changed."""
    houses = (rules for game in GAMES for rules in _short_houses(game))
    fitting = (rules for rules in houses if rules.in_effect.get(key) == value)
    return min(fitting, key=lambda rules: len(rules.house_rules))


HOUSES = [rules for game in GAMES for rules in _covering(game)]
"""Every game and contract under every value of each of its house rules, for one kingdom."""
UNUSUAL = [_covering(game)[1] for game in GAMES]
"""For slower tests: each game under its most unusual rules."""
EACH_RULE = {
    f"{key}={value}": _alone(key, value)
    for key, rule in HOUSE_RULES.items()
    for value in rule.values
    if value != rule.usual and key != "kingdoms"
}
"""One departure from the usual at a time, so that a failure names it."""


def game_name(rules):
    return "-".join([rules.game, *(f"{key}={value}" for key, value in rules.house_rules.items())])


def random_play(seed, rules=STANDARD):
    """Yields a game after each dealing and each action of random legal play."""
    rng, game = Random(seed), Game(rules)
    while not game.finished:
        if game.between_deals:
            game = game.with_shuffled_deal(rng)
        else:
            seat = rng.choice(game.to_act) if game.to_act[1:] else game.to_act[0]
            game = game.act(seat, rng.choice(game.deal.actions(seat)))
        yield game


def random_game(seed, rules=STANDARD):
    return list(random_play(seed, rules))[-1]


def turns(games, rules=STANDARD):
    """Returns every decision in some games of random play, as the game and the seat to act."""
    for seed in range(games):
        for game in random_play(seed, rules):
            for seat in game.to_act:
                yield game, seat


def with_hidden_cards_reshuffled(game, viewer, rng):
    """Returns the same game as far as `viewer` can tell: other hands, and other sealed answers."""
    deal, others = game.deal, [seat for seat in SEATS if seat != viewer]
    if game.between_deals:
        return game
    face_up = deal.board.face_up
    hidden = [card for seat in others for card in deal.hands[seat] if card not in face_up[seat]]
    rng.shuffle(hidden)
    hands, dealt, sealed = list(deal.hands), list(deal.dealt), list(deal.sealed)
    for seat in others:
        drawn = [hidden.pop() for _ in deal.hands[seat][len(face_up[seat]) :]]
        hands[seat], sealed[seat] = tuple(sorted([*drawn, *face_up[seat]])), None
        played = set(deal.dealt[seat]) - set(deal.hands[seat])
        dealt[seat] = tuple(sorted({*played, *hands[seat]}))
    secrets = {"dealt": tuple(dealt), "hands": tuple(hands), "sealed": tuple(sealed)}
    return game.with_latest(replace(deal, **secrets))


def dealt(rules, *holdings):
    """Returns a first deal in which each seat holds the cards given, and seat 0 deals."""
    hands = [list(parse_cards(cards)) for cards in (*holdings, *[""] * len(SEATS))[: len(SEATS)]]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    for hand in hands:
        hand += [rest.pop(0) for _ in range(HAND_SIZE - len(hand))]
    return Game(rules).with_deal(hands, 0)


def board(contract, plays="", dealer=0, rules=STANDARD, doubled=()):
    """`doubled` has the cards that each seat doubled."""
    result = Board(rules, dealer, (rules.contract(contract),)).named(contract).with_redeal()
    shown = [Shown(card, seat) for seat, cards in enumerate(doubled) for card in parse_cards(cards)]
    while result.asked:
        result = result.with_doubles(each for each in shown if each.seat in result.to_act)
    for word in plays.split():
        result = result.after(parse_move(word))
    return result


def view_on_turn(position, hand):
    return build_view(0, position, position.turn, tuple(sorted(parse_cards(hand))))


def plays(cards):
    return tuple(Play(card) for card in parse_cards(cards))


BARE_KING = "2C 3C AC 9D JD QD KD AD KH TS QS KS AS"
"""A hand that allows a redeal in Complex, and that any player would be glad to lose."""


def offered_a_redeal(holder, hand=BARE_KING, contract="complex", game="complex", **house):
    """Seat 0 owns the kingdom and has named the contract, and the `holder` has that hand."""
    holdings = ["7H", "", "", ""]
    holdings[holder] = hand
    return dealt(Rules(game, redeal=True, **house), *holdings).act(0, Name(contract))


def deal_a_bare_king_first(monkeypatch, holder):
    """Stacks the next shuffle, and no later one."""
    hands, shuffle = offered_a_redeal(1).deal.hands, shuffled_hands
    first = [hands[1 - holder :] + hands[: 1 - holder]]
    monkeypatch.setattr(
        "trix_desktop.rules.game.shuffled_hands", lambda rng: first.pop() if first else shuffle(rng)
    )
