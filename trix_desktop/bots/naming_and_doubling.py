"""Naming a contract, a redeal and doubling, by the networks' appraisal of a hand."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from trix_desktop.bots.lockstep import bits, doubling
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.lockstep.from_view import row_of
from trix_desktop.bots.lockstep.playing import shuffled
from trix_desktop.bots.lockstep.terms import terms_of
from trix_desktop.bots.trained_networks import brain_for
from trix_desktop.rules.cards import Cards
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.schedules import without
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View

_HANDS_TO_COME = 256


def worth_of_doubling(view: View, contract: Contract, answers: Sequence[Cards]) -> Array:
    """Returns the margin to expect after each answer."""
    rows, seats = np.zeros(len(answers), np.intp), np.full(len(answers), view.seat)
    doubled = np.array([bits.set_of(cards) for cards in answers])
    openings = doubling.openings(row_of(view, contract), rows, seats, doubled)
    return brain_for(contract).appraise(openings)


def worth_of_hand(view: View, contract: Contract) -> float:
    """Returns the margin to expect from this deal, before any doubling."""
    row = row_of(view, contract)
    row.turn = np.array([view.seat])
    return float(_worth_to_holder(row, contract)[0])


def worth_of_new_cards(view: View) -> Array:
    """Returns the margin that each seat can expect if the owner names afresh."""
    assert view.kingdom is not None
    assert view.deal.contract is not None
    rules, left = view.rules, view.kingdom.left
    to_owner = _worth_of(rules, (*left, view.deal.contract)) - _worth_of(rules, left)
    with_owner = [rules.sides.together(seat, view.deal.dealer) for seat in SEATS]
    return np.where(with_owner, to_owner, -to_owner / (len(rules.sides.seats) - 1))


def worth_of_keeping(view: View, named: str) -> float:
    """Returns the margin to expect from the rest of the kingdom, after this deal is `named`."""
    assert view.kingdom is not None
    return _worth_of(view.rules, without(view.kingdom.left, [named]))


def worth_of_names(view: View, hands: Array) -> Array:
    """Returns what each contract that was on offer was worth to the owner, the named one first.

    The rows of `hands` hold only the owner's hand, as it was dealt.
    """
    assert view.kingdom is not None
    assert view.deal.contract is not None
    rules, offered = view.rules, (view.deal.contract, *view.kingdom.left)
    worth = [
        _worth_to_owner(rules, key, hands, view.deal.dealer)
        + _worth_of(rules, without(offered, [key]))
        for key in dict.fromkeys(offered)
    ]
    return np.stack(worth, axis=1)


@cache
def _worth_of(rules: Rules, left: tuple[str, ...]) -> float:
    """Returns the worth of the contracts `left`, if each coming hand gets the best fit."""
    if not left:
        return 0
    uses = [_spread(rules, key) + _worth_of(rules, without(left, [key])) for key in left]
    return float(np.max(uses, axis=0).mean())


@cache
def _spread(rules: Rules, key: str) -> Array:
    """Returns a contract's worth to its owner, over the same random hands for every contract."""
    hands = shuffled(_HANDS_TO_COME, np.random.default_rng(0))
    hands[:, 1:] = 0
    return _worth_to_owner(rules, key, hands, 0)


def _worth_to_owner(rules: Rules, key: str, hands: Array, owner: Seat) -> Array:
    contract = rules.contract(key)
    terms, dealer = np.full(len(hands), terms_of(rules, contract)), np.full(len(hands), owner)
    return _worth_to_holder(family_of(contract).deals.dealt(terms, hands, dealer), contract)


def _worth_to_holder(deals: Deals, contract: Contract) -> Array:
    """Returns the margins for rows that hold only the hand of the seat to move."""
    appraise = brain_for(contract).appraise
    gains = np.fmax(doubling.gains(deals, appraise), 0)
    worth: Array = appraise(deals) + gains.sum(axis=(1, 2))
    return worth
