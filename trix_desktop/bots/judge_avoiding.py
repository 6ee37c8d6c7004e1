"""Judges cards when tricks are dangerous: duck, shed danger, make voids, keep a way off the lead.

A card's merit falls with what it risks in this trick, and with the danger of the hand it leaves.
The constants are rounded from a fit to what the search finds each card to cost, in every contract,
alone and with partners. So a difference in merit is roughly a difference in stakes lost.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from math import prod

from trix_desktop.bots.situation import Situation
from trix_desktop.rules.cards import Card, Cards, Suit

# This trick.
_DROPPED_BY_RIVALS = 0.65  # Below 1, because such a card might have cost something later anyway.
_FORCED_FROM_PARTNER = 0.8
_STUCK_ON_LEAD = 0.18
_FLUSHING_OUT = 0.11
_MOST_FLUSHED = 3  # One card from each of the other players.

# What a later trick would cost.
_HOLDING_A_PENALTY = 0.46
_TAKING_A_TRICK = 2.35  # Above 1, because one trick tends to bring the next.
_TAKING_OWN_PENALTY = 1.2
_CATCHING_A_PENALTY = 0.73
_TAKING_THROWN_PENALTY = 0.46
_MOST_TAKEN = 6

# How likely a card is to be needed, and then to take the trick.
_EACH_GUARD = 0.68
_SUIT_LENGTH = 1.8  # The cards out at which an unguarded card is needed half of the time.
_SUIT_LENGTH_A_GUARD = 8
_BANNED_SUIT = 0.5
_STEEPNESS = 0.8
_STEEPNESS_A_GUARD = 0.5

# How much of a hand's danger can be thrown away on a short suit.
_VOID_RELIEF = 0.39
_EACH_CARD_KEPT = 0.74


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
    wins_a_lead = cache(partial(situation.count.nobody_must_beat, seats=situation.others))
    result = {}
    for card in cards:
        kept = situation.kept(card)
        left = {suit: situation.left_out(suit, card) for suit in kept}
        cost = _this_trick(situation, card) + _danger(situation, kept, left, suit_danger)
        if situation.tops(card):
            # The taker must lead again, and best gets away with the lowest card of a live suit.
            live = (suit for suit in kept if left[suit] and not _banned(situation, suit))
            stuck = min((wins_a_lead(kept[suit][0]) for suit in live if kept[suit]), default=1)
            takes = situation.count.nobody_must_beat(card, situation.still_to_play)
            cost += _STUCK_ON_LEAD * takes * stuck**2 * _left_to_lose(situation, card)
        result[card] = -cost
    return result


def hand_danger(situation: Situation) -> float:
    """Returns what the whole hand is likely to cost, before the first lead."""
    left = {suit: len(cards) for suit, cards in situation.count.unseen.items()}
    return _danger(situation, situation.holdings, left, partial(_suit_danger, situation))


def _this_trick(situation: Situation, card: Card) -> float:
    """Returns what the trick is likely to cost this side, with `card` in it."""
    trick = situation.trick.with_card(card)
    assert trick.winning_card is not None
    if not (ours := situation.falls_to_us(card)) and situation.trick.cards:
        return 0
    stake = situation.on_the_table(card)
    stake += _DROPPED_BY_RIVALS * situation.to_come(trick.winning_card)
    stake += _FORCED_FROM_PARTNER * situation.forced_from_partner(trick.winning_card)
    if situation.trick.cards:
        return ours * stake
    # A low lead makes rivals play their penalty cards while it is safe.
    holders, out = situation.count.holders, situation.stakes_out[card.suit]
    flushed = situation.aim.stake(c for c in out if holders.get(c) not in situation.partners)
    return ours * stake - (1 - ours) * _FLUSHING_OUT * min(flushed, _MOST_FLUSHED)


def _left_to_lose(situation: Situation, card: Card) -> float:
    """Returns the stakes of all the tricks after the one that `card` is played to."""
    aim, hand = situation.aim, situation.view.hand
    out = sum(map(aim.stake, situation.stakes_out.values()))
    return out + aim.stake(hand) - aim.stake([card]) + aim.per_trick * (len(hand) - 1)


def _danger(
    situation: Situation,
    hand: Mapping[Suit, Cards],
    left: Mapping[Suit, int],
    suit_danger: Callable[[Cards, int], float],
) -> float:
    """Returns what a hand is likely to cost later, with `left` of each suit in other hands."""
    taken = sum(suit_danger(hand[suit], left[suit]) for suit in hand)
    taken *= prod(1 - _relief(hand[suit], left[suit]) for suit in hand)
    # The hope of a later chance to throw a penalty card is no reason to pass this one by.
    return taken + _HOLDING_A_PENALTY * sum(map(situation.aim.stake, hand.values()))


def _suit_danger(situation: Situation, holding: Cards, left: int) -> float:
    """Returns the cost of the tricks that a holding is likely to take."""
    if not holding or not left:
        return 0  # Nobody else can lead this suit.
    aim, suit, danger = situation.aim, holding[0].suit, 0.0
    thrown = min(aim.stake(situation.stakes_outside(suit)), _MOST_TAKEN)
    cost_of_any = _TAKING_A_TRICK * aim.per_trick + _TAKING_THROWN_PENALTY * thrown
    banned = _BANNED_SUIT if _banned(situation, suit) else 1
    for guards, card in enumerate(holding):
        # The lower cards go first, so each of them makes it less likely that this one is needed.
        needed = _EACH_GUARD**guards * left / (left + _SUIT_LENGTH + _SUIT_LENGTH_A_GUARD * guards)
        below = situation.count.below(card)
        height = len(below) / len(situation.count.unseen[suit])
        takes = height ** (_STEEPNESS + _STEEPNESS_A_GUARD * guards)
        cost = cost_of_any + _TAKING_OWN_PENALTY * aim.stake([card])
        cost += _CATCHING_A_PENALTY * min(aim.stake(below), _MOST_TAKEN)
        danger += banned * needed * takes * cost
    return danger


def _relief(holding: Cards, left: int) -> float:
    """Returns the share of a hand's danger that can be thrown away on a short suit."""
    return _VOID_RELIEF * _EACH_CARD_KEPT ** len(holding) * left / (left + 2)


def _banned(situation: Situation, suit: Suit) -> bool:
    return suit is situation.contract.banned_lead(situation.view.deal.tricks)
