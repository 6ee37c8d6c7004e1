"""Judges cards when tricks are wanted: win cheaply, cash winners, keep guards and long suits.

A card's merit is what it gains in this trick, plus the prospects of the hand that it leaves.
The constants for Trex are rounded from a tuning in which the bot played against itself.
"""

from functools import cache, partial

from trix_desktop.bots.situation import Situation
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.tricks import taken_by

# This trick.
_CASHING = 0.36
_MOST_CASHED = 3
_RIVALRY = 0.35
_FACE_VALUE = 0.017

# A card's prospects by its rank.
_TOP_CARD = 1.2
_EACH_CARD_ABOVE = 0.27
_EACH_GUARD_MISSING = 0.18
_SUIT_RUNS_OUT = 0.25

# Its prospects by the length of its suit.
_LONG_CARD = 0.92
_EACH_CARD_OUTLASTING = 0.34
_DRAWN_A_ROUND = 1.3  # From the longest of the other hands.

# When penalty cards are the prize, the others part with them only if they must.
_CATCHING = 0.3
_MOST_CAUGHT = 3


def sensible(situation: Situation, cards: Cards) -> Cards:
    """Leaves out what no player would do: spend a card where a lower one surely does the same."""

    def effect(card: Card) -> object:
        tops = situation.tops(card)
        if tops and situation.still_to_play:
            return card
        return card.suit, tops, situation.aim.stake([card])

    lowest = {effect(card): card for card in sorted(cards, reverse=True)}
    return tuple(sorted(lowest.values()))


def merits(situation: Situation, cards: Cards) -> dict[Card, float]:
    # Most suits are the same whichever card is played.
    suit_prospects = cache(partial(_suit_prospects, situation))
    result = {}
    for card in cards:
        kept = situation.kept(card)
        prospects = sum(suit_prospects(kept[suit], situation.left_out(suit, card)) for suit in kept)
        result[card] = _gain(situation, card) + prospects
    return result


def _gain(situation: Situation, card: Card) -> float:
    count = situation.count
    if situation.tops(card):
        takes = count.nobody_can_beat(card, situation.still_to_play)
        # The taker leads again, and so cashes top cards before anyone can be rid of the suit.
        winners = sum(not count.above(other) for other in situation.view.hand if other is not card)
        worth = situation.on_the_table(card) + _CATCHING * situation.to_come(card)
        gain = takes * (worth + _CASHING * min(winners, _MOST_CASHED) * situation.aim.per_trick)
    else:
        takes, gain = 0, -_conceded(situation)
    # Ties in Trex go to face value, which the card adds to whoever takes it.
    return gain + _FACE_VALUE * card.rank * (2 * takes - 1) * situation.aim.per_trick


def _conceded(situation: Situation) -> float:
    """Bonuses go by rank, so a trick hurts most when it goes to a player on the same number."""
    trick, tricks = situation.trick, situation.view.deal.tricks
    assert trick.winner is not None
    assert trick.winning_card is not None
    holds = situation.count.nobody_can_beat(trick.winning_card, situation.still_to_play)
    gap = abs(len(taken_by(trick.turn, tricks)) - len(taken_by(trick.winner, tricks)))
    return _RIVALRY * situation.aim.per_trick * holds / (1 + gap)


def _suit_prospects(situation: Situation, holding: Cards, left: int) -> float:
    """Returns what a holding is likely to take later, with `left` of its suit in other hands."""
    aim, count = situation.aim, situation.count
    prospects = 0.0
    for guards, card in enumerate(holding):
        above = len(count.above(card))
        # The higher cards of the holding go first, and each draws a round.
        outlasting = max(left - _DRAWN_A_ROUND * (len(holding) - 1 - guards), 0)
        by_rank = _EACH_CARD_ABOVE**above * _EACH_GUARD_MISSING ** max(above - guards, 0)
        by_rank *= _TOP_CARD if outlasting else _TOP_CARD * _SUIT_RUNS_OUT
        by_length = _LONG_CARD * _EACH_CARD_OUTLASTING**outlasting
        caught = min(aim.stake(count.below(card)), _MOST_CAUGHT)
        thrown = min(aim.stake(situation.stakes_outside(card.suit)), 1)
        worth = aim.per_trick + aim.stake([card]) + _CATCHING * (caught + _CATCHING * thrown)
        prospects += max(by_rank, by_length) * worth
    return prospects
