"""Makes one row from a seat's view. It has that seat's hand and no other."""

from itertools import accumulate

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NO_CARD, NUMBERS, ONLY
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.lockstep.layout import LayoutDeals
from trix_desktop.bots.lockstep.terms import terms_of
from trix_desktop.bots.lockstep.tricks import TrexDeals, TrickDeals
from trix_desktop.rules.actions import Play
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.view import DealView, View


def row_of(view: View, contract: Contract) -> Deals:
    """Builds one row from a view, under the deal's own `contract` or one that might be named.

    Before the play, the dealer is to move, whoever is being asked.
    """
    deal, hands = view.deal, np.zeros((1, 4), np.uint64)
    hands[0, view.seat] = bits.set_of(view.hand)
    terms = np.array([terms_of(view.rules, contract)])
    row = family_of(contract).deals.dealt(terms, hands, np.array([deal.dealer]))
    row.points[0] = points_of(deal.scores)
    if public := deal.layout.twos if deal.layout else deal.doubled:
        shown = np.zeros_like(hands)
        for each in public:
            shown[0, each.seat] |= ONLY[NUMBERS[each.card]]
        row.show(shown)
    if isinstance(row, LayoutDeals) and deal.layout and deal.layout.turns:
        _lay(row, deal)
    elif isinstance(row, TrickDeals) and (deal.tricks or deal.trick.cards):
        _play(row, deal)
    if row.moves and deal.turn is not None:
        row.turn = np.array([deal.turn])
    return row


def moves_of(deal: DealView) -> list[tuple[Seat, int]]:
    """Returns the seat and the card of each move so far. A pass is NO_CARD."""
    if deal.layout:
        turns = deal.layout.turns
        return [
            (t.seat, NUMBERS[t.move.card] if isinstance(t.move, Play) else NO_CARD) for t in turns
        ]
    tricks = (*deal.tricks, deal.trick)
    return [(seat, NUMBERS[card]) for trick in tricks for seat, card in trick.plays()]


def _lay(row: LayoutDeals, deal: DealView) -> None:
    seats, cards = np.array(moves_of(deal)).T
    *laid, row.gone[0] = accumulate(ONLY[cards], np.bitwise_or, initial=bits.NOTHING)
    row.watch(seats[None], np.array([laid]), cards[None])
    row.moves = len(cards)


def _play(row: TrickDeals, deal: DealView) -> None:
    plays, best = [], NO_CARD
    for trick in (*deal.tricks, deal.trick):
        best = NO_CARD
        for seat, card in trick.plays():
            number = NUMBERS[card]
            plays.append((seat, best, number))
            if best == NO_CARD or (card.suit is trick.suit and number > best):
                best = number
        if trick.full:
            row.tricks[0, trick.winner] += 1
            if isinstance(row, TrexDeals):
                row.faces[0, trick.winner] += sum(card.rank for card in trick.cards)
    seats, bests, cards = np.array(plays).T[:, None]
    row.watch(seats, bests, cards)
    row.moves, row.gone = len(plays), np.bitwise_or.reduce(ONLY[cards], axis=1)
    trick = deal.trick
    row.trick[0], row.best[0] = bits.set_of(trick.cards), best
    row.leader = np.array([trick.leader])
    row.winner = np.array([trick.leader if trick.winner is None else trick.winner])
