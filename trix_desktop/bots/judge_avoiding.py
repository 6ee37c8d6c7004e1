"""Judges cards when tricks are dangerous: duck, shed danger, make voids, keep a way off the lead.

A card's merit falls with what it risks in this trick, and with the danger of the hand it leaves.
The constants are rounded from a tuning in which the bot played against itself.
"""

from collections.abc import Mapping
from functools import cache, partial
from math import prod

from trix_desktop.bots.situation import Situation
from trix_desktop.rules.cards import Card, Cards, Suit

_MOST_THROWN = 3  # One card from each of the other players.

# This trick.
_FEAR_OF_THE_UNSEEN = 2.6  # Above 1, because the later players are looking for the chance.
_STUCK_ON_LEAD = 0.28
_FLUSHING_OUT = 0.08

# What a later trick would cost.
_HOLDING_A_PENALTY = 0.35
_TAKING_OWN_PENALTY = 0.5
_TAKING_THROWN_PENALTY = 1.1

# How likely a card is to be needed, and then to take the trick.
_EACH_GUARD = 0.6
_SUIT_LENGTH = 1.5  # The cards out at which an unguarded card is needed half of the time.
_SUIT_LENGTH_A_GUARD = 15
_BANNED_SUIT = 0.45
_STEEPNESS = 1.15
_STEEPNESS_A_GUARD = 0.35

# How much of a hand's danger can be thrown away on a short suit.
_VOID_RELIEF = 0.62
_EACH_CARD_KEPT = 0.2


def sensible(situation: Situation, cards: Cards) -> Cards:
    """Leaves out adding a penalty to a partner's trick, and topping one that can be ducked."""
    aim, trick = situation.aim, situation.trick
    if trick.winner in situation.partners:
        cards = tuple(card for card in cards if not aim.counted([card])) or cards
        if not situation.still_to_play:
            return cards  # The trick goes to this side, whichever partner takes it.
    ducks = tuple(card for card in cards if not situation.tops(card))
    if not ducks:
        return cards
    if not any(situation.stakes_out.values()) and len(aim.counted(situation.view.hand)) == 1:
        # Whoever can be rid of the last penalty card has nothing more to think about.
        cards = aim.counted(ducks) or cards
    return tuple(c for c in cards if not situation.tops(c) or not aim.stake((*trick.cards, c)))


def merits(situation: Situation, cards: Cards) -> dict[Card, float]:
    # Most suits are the same whichever card is played.
    suit_danger = cache(partial(_suit_danger, situation))
    result = {}
    for card in cards:
        kept = situation.kept(card)
        left = {suit: situation.left_out(suit, card) for suit in kept}
        danger = sum(suit_danger(kept[suit], left[suit]) for suit in kept)
        relief = prod(1 - _relief(kept[suit], left[suit]) for suit in kept)
        risk = (
            _risk(situation, card, kept, left)
            if situation.tops(card)
            else _partners_risk(situation, card)
        )
        result[card] = -risk - danger * relief
    return result


def hand_danger(situation: Situation) -> float:
    """Returns what the whole hand is likely to cost, before the first lead."""
    suits = [
        (cards, len(situation.count.unseen[suit])) for suit, cards in situation.holdings.items()
    ]
    danger = sum(_suit_danger(situation, holding, left) for holding, left in suits)
    return danger * prod(1 - _relief(holding, left) for holding, left in suits)


def _partners_risk(situation: Situation, card: Card) -> float:
    """Returns what a card that ducks is likely to cost, through the trick falling to a partner."""
    count, winner, best = situation.count, situation.trick.winner, situation.trick.winning_card
    assert best is not None
    if winner in situation.partners:
        takes = count.nobody_must_beat(best, situation.still_to_play)
        to_come = _FEAR_OF_THE_UNSEEN * situation.to_come(best)
        return takes * (situation.on_the_table(card) + to_come)
    later = [seat for seat in situation.still_to_play if seat in situation.partners]
    return (1 - count.nobody_must_beat(best, later)) * situation.on_the_table(card) if later else 0


def _risk(
    situation: Situation, card: Card, kept: Mapping[Suit, Cards], left: Mapping[Suit, int]
) -> float:
    """Returns what a card that tops the trick is likely to cost."""
    aim = situation.aim
    takes = situation.count.nobody_must_beat(card, situation.still_to_play)
    cost = situation.on_the_table(card) + _FEAR_OF_THE_UNSEEN * situation.to_come(card)

    # The taker must lead again, and best gets off the lead with the lowest card of a live suit.
    exits = [
        _height(situation, holding[0])
        for suit, holding in kept.items()
        if holding and left[suit] and not _banned(situation, suit)
    ]
    live = aim.stake(c for cards in (*kept.values(), *situation.stakes_out.values()) for c in cards)
    at_risk = min(live + _MOST_THROWN * aim.per_trick, _MOST_THROWN)
    cost += _STUCK_ON_LEAD * at_risk * min(exits, default=1) ** 2

    # A low lead makes others play their penalty cards while it is safe.
    flushed = 0 if situation.trick.cards else aim.stake(situation.stakes_out[card.suit])
    return takes * cost - (1 - takes) * _FLUSHING_OUT * min(flushed, _MOST_THROWN)


def _suit_danger(situation: Situation, holding: Cards, left: int) -> float:
    """Returns what a holding is likely to cost later, with `left` of its suit in other hands."""
    aim = situation.aim
    danger = _HOLDING_A_PENALTY * aim.stake(holding)
    if not holding or not left:
        return danger  # Nobody else can lead this suit.
    suit = holding[0].suit
    thrown = min(aim.stake(situation.stakes_outside(suit)), _MOST_THROWN)
    cost_of_any = aim.per_trick + _TAKING_THROWN_PENALTY * thrown
    for guards, card in enumerate(holding):
        # The lower cards go first, so each of them makes it less likely that this one is needed.
        needed = _EACH_GUARD**guards * left / (left + _SUIT_LENGTH + _SUIT_LENGTH_A_GUARD * guards)
        if _banned(situation, suit):
            needed *= _BANNED_SUIT
        takes = _height(situation, card) ** (_STEEPNESS + _STEEPNESS_A_GUARD * guards)
        cost = cost_of_any + _TAKING_OWN_PENALTY * aim.stake([card])
        danger += needed * takes * cost
    return danger


def _relief(holding: Cards, left: int) -> float:
    """Returns the share of a hand's danger that can be thrown away on a short suit."""
    return _VOID_RELIEF * _EACH_CARD_KEPT ** len(holding) * left / (left + 2)


def _height(situation: Situation, card: Card) -> float:
    """Returns 0 for the lowest card left in its suit, and 1 for the highest."""
    return len(situation.count.below(card)) / len(situation.count.unseen[card.suit])


def _banned(situation: Situation, suit: Suit) -> bool:
    return suit is situation.contract.banned_lead(situation.view.deal.tricks)
