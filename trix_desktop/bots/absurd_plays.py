"""Plays that a person calls absurd. No level makes one, whatever its own judgement says.

Each kind is something that anyone at the table can see, and each leaves another card to play.
"""

from collections.abc import Callable, Mapping

from trix_desktop.bots.counting import Count
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.cards import KING_OF_HEARTS, Card, Cards
from trix_desktop.rules.contracts import EACH_QUEEN, THE_KING, Avoid, Contract, FirstOut
from trix_desktop.rules.view import View

_LATE = 6
"""Cards in the hand."""


def absurd(view: View, contract: Contract) -> set[Card]:
    """Returns the legal cards that would be absurd to play. It is never all of them."""
    situation = Situation(view, contract, Count.of(view))
    return set(situation.legal).difference(playable(situation))


def playable(situation: Situation) -> Cards:
    """Returns the legal cards that are not absurd. The earlier kinds have the first say."""
    left = set(situation.legal)
    if not situation.view.rules.lowest_signed_wins:
        for kind in _KINDS.get(type(situation.contract), ()):
            left = left - kind(situation, left) or left
    return tuple(card for card in situation.legal if card in left)


def _burdens_partner(situation: Situation, cards: set[Card]) -> set[Card]:
    """Whichever of the two takes a settled trick, the side pays for every card in it."""
    ducks = _ducks(situation, cards)
    if not ducks or situation.trick.winner not in situation.partners:
        return set()
    least = max(_cost(situation, card) for card in ducks)
    return {c for c in cards if _cost(situation, c) < least and _settled(situation, c)}


def _keeps_the_king(situation: Situation, cards: set[Card]) -> set[Card]:
    """Where other cards cost too, this holds only for the last to play."""
    dear, king = _dear(situation), KING_OF_HEARTS
    if king not in dear & _ducks(situation, cards) or _partner_may_take(situation, king):
        return set()
    if dear == {king}:
        return cards - {king}
    if situation.still_to_play:
        return set()
    doubled = any(shown.card is king for shown in situation.view.deal.doubled)
    return cards - ({king} if doubled else dear)


def _takes_a_penalty(situation: Situation, cards: set[Card]) -> set[Card]:
    trick, dear, ducks = situation.trick, _dear(situation), _ducks(situation, cards)
    if not ducks or trick.winner in situation.partners:
        return set()
    if KING_OF_HEARTS in dear.intersection(trick.cards):
        return cards - ducks
    return {c for c in cards - ducks if dear & {*trick.cards, c} and _settled(situation, c)}


def _leads_into_a_double(situation: Situation, cards: set[Card]) -> set[Card]:
    """A rival shows a doubled card, and can drop it under the highest that is left of its suit."""
    count = situation.count
    shown = {card for card, seat in count.holders.items() if seat not in situation.partners}
    over = {card for card in _sure_leads(situation, cards) if shown.intersection(count.below(card))}
    return over if _can_give_up_the_lead(situation, cards) else set()


def _leads_a_sure_penalty(situation: Situation, cards: set[Card]) -> set[Card]:
    """Late in a deal it can be right to pay for one's own card before more is thrown on it."""
    if len(situation.view.hand) > _LATE and _can_give_up_the_lead(situation, cards):
        return _sure_leads(situation, cards) & _dear(situation)
    return set()


def _leads_a_dead_suit(situation: Situation, cards: set[Card]) -> set[Card]:
    """Nobody can follow, so all three throw what they like, and the leader must lead again."""
    sure = _sure_leads(situation, cards)
    dead = {card for card in sure if not situation.count.unseen[card.suit]}
    return dead if cards - dead - (sure & _dear(situation)) else set()


def _lets_a_rival_out(situation: Situation, cards: set[Card]) -> set[Card]:
    """A rival's last card is a 2 that lies face up, and it waits for the 3."""
    deal = situation.view.deal
    rivals = (seat for seat in situation.others if seat not in situation.partners)
    last = [two for seat in rivals if deal.hand_sizes[seat] == 1 for two in deal.face_up[seat]]
    return {c for c in cards for two in last if c.suit is two.suit and c.rank == two.rank + 1}


_KINDS: Mapping[type, tuple[Callable[[Situation, set[Card]], set[Card]], ...]] = {
    Avoid: (
        _burdens_partner,
        _keeps_the_king,
        _takes_a_penalty,
        _leads_into_a_double,
        _leads_a_sure_penalty,
        _leads_a_dead_suit,
    ),
    FirstOut: (_lets_a_rival_out,),
}


def _ducks(situation: Situation, cards: set[Card]) -> set[Card]:
    return {card for card in cards if not situation.tops(card)}


def _dear(situation: Situation) -> set[Card]:
    """Returns the King and the queens, as far as they cost in this deal."""
    assert isinstance(situation.contract, Avoid)
    charges = situation.contract.charges
    return {card for each in (THE_KING, EACH_QUEEN) if each in charges for card in each.cards}


def _cost(situation: Situation, card: Card) -> int:
    assert isinstance(situation.contract, Avoid)
    return situation.contract.penalties.get(card, 0)


def _settled(situation: Situation, card: Card) -> bool:
    """Returns whether, once `card` is played, nobody can take the trick from its winner."""
    best = situation.trick.with_card(card).winning_card
    assert best is not None
    return not situation.still_to_play or not situation.count.above(best)


def _partner_may_take(situation: Situation, card: Card) -> bool:
    partners = set(situation.partners)
    if situation.trick.winner in partners:
        return True
    return bool(partners.intersection(situation.still_to_play)) and not _settled(situation, card)


def _sure_leads(situation: Situation, cards: set[Card]) -> set[Card]:
    return set() if situation.trick.cards else {c for c in cards if _settled(situation, c)}


def _can_give_up_the_lead(situation: Situation, cards: set[Card]) -> bool:
    """Returns whether one of `cards` can be beaten, and is not itself dear."""
    return any(map(situation.count.above, cards - _dear(situation)))
