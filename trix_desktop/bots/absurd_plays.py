"""Plays that a person calls absurd. Hard and Expert make none, whatever their figures say."""

from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import DECK, KING_OF_HEARTS, Card
from trix_desktop.rules.contracts import EACH_QUEEN, THE_KING, Avoid, Contract
from trix_desktop.rules.seats import after
from trix_desktop.rules.view import View


def absurd(view: View, contract: Contract) -> set[Card]:
    """Returns the legal cards that would be absurd to play. It is never all of them."""
    trick, seat = view.deal.trick, view.seat
    if not isinstance(contract, Avoid) or not trick.cards:
        return set()
    assert seat is not None
    cards = {action.card for action in view.actions if isinstance(action, Play)}
    if not (ducks := {card for card in cards if trick.with_card(card).winner != seat}):
        return set()
    dear = {c for each in (THE_KING, EACH_QUEEN) if each in contract.charges for c in each.cards}
    if view.rules.partners and trick.winner == after(seat, 2):
        # Whichever of the two takes it, the side pays for every card in it.
        least = max(contract.penalties.get(card, 0) for card in ducks)
        dearer = {card for card in cards if contract.penalties.get(card, 0) < least}
        return {card for card in dearer if _settled(view, card)}
    if KING_OF_HEARTS in ducks and contract.charges == (THE_KING,):
        partner_may_take = view.rules.partners and not _settled(view, KING_OF_HEARTS)
        return set() if partner_may_take else cards - {KING_OF_HEARTS}
    if KING_OF_HEARTS in dear.intersection(trick.cards):
        return cards - ducks
    return {c for c in cards - ducks if dear & {*trick.cards, c} and _settled(view, c)}


def _settled(view: View, card: Card) -> bool:
    """Returns whether, once `card` is played, nobody can take the trick from its winner."""
    deal, trick = view.deal, view.deal.trick.with_card(card)
    best = trick.winning_card
    assert best is not None
    seen = {*view.hand, *(each for earlier in (*deal.tricks, trick) for each in earlier.cards)}
    return trick.full or all(c in seen for c in DECK if c.suit is best.suit and c.rank > best.rank)
