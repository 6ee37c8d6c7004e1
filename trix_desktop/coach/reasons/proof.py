"""What is certain about the trick on the table, however the unseen cards lie."""

from trix_desktop.bots.counting import Count
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.rules.view import View


def must_take(view: View, card: Card, seats: tuple[Seat, ...]) -> bool | None:
    """Returns whether one of `seats` takes the trick after `card`, or None if that is open."""
    takers = _possible_takers(view, card)
    if takers.isdisjoint(seats):
        return False
    return True if takers.issubset(seats) else None


def _possible_takers(view: View, card: Card) -> set[Seat]:
    """Returns every seat that could take the trick. It errs only by naming too many."""
    count, trick = Count.of(view), view.deal.trick.with_card(card)
    best, winner = trick.winning_card, trick.winner
    assert best is not None
    assert winner is not None
    later = {after(trick.turn, step) for step in range(len(SEATS) - len(trick.cards))}

    def holders(cards: Cards) -> set[Seat]:
        return {
            seat
            for seat in count.hand_sizes
            for each in cards
            if count.holders.get(each, seat) == seat and (seat, each.suit) not in count.voids
        }

    cannot_duck = later - holders(count.below(best))
    overtaken = any(holders((each,)) <= cannot_duck for each in count.above(best))
    return (later & holders(count.above(best))) | (set() if overtaken else {winner})
