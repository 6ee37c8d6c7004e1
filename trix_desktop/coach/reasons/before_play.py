"""Reasons before the first card: for doubling, for naming a contract and for a redeal."""

import numpy as np
from msgspec.structs import replace

from trix_desktop.coach.playouts import Playouts
from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.coach.reasons.in_tricks import PlayedTricks
from trix_desktop.coach.reasons.measures import average, chance
from trix_desktop.coach.usual_points import usual
from trix_desktop.rules.actions import Double, Name, Redeal


def for_doubling(pair: Playouts, better: Double, worse: Double) -> Reason:
    """Tells who takes each card that either answer doubles."""
    tricks, side, each_card = PlayedTricks(pair), pair.side, []
    for card in better.cards:
        theirs = chance(np.isin(tricks.taker_of(card)[0], pair.rivals))
        each_card.append(Reason(Why.DOUBLE, better, worse, (theirs,), card, pair.rivals, side))
    for card in worse.cards:
        if card not in better.cards:
            ours = tuple(map(chance, np.isin(tricks.taker_of(card), side)))
            each_card.append(Reason(Why.NO_DOUBLE, better, worse, ours, card, side, side))
    return replace(each_card[0], also=tuple(each_card[1:]))


def for_naming(pair: Playouts, better: Name, worse: Name) -> Reason:
    """Sets what the hand scores in each contract beside what is usual there.

    The better contract may be the worse fit, if the other gains more by waiting for its hand.
    """
    scores = [round(each) for each in pair.scores.mean(axis=1).tolist()]
    usuals = [round(usual(pair.view.rules, each.contract)) for each in (better, worse)]
    fits = scores[0] - usuals[0] >= scores[1] - usuals[1]
    why = Why.SUITS_HAND if fits else Why.CAN_WAIT
    return Reason(why, better, worse, (*scores, *usuals), side=pair.side)


def for_a_redeal(pair: Playouts, better: Redeal, worse: Redeal) -> Reason:
    return Reason(Why.NEW_CARDS, better, worse, tuple(map(average, pair.scores)), side=pair.side)
