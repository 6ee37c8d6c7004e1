"""A seat's turn, as its bot sees it: the questions that ducking and grabbing both ask."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from trix_desktop.bots.aims import Aim
from trix_desktop.bots.counting import Count, by_suit
from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.rules.tricks import Trick
from trix_desktop.rules.view import View


@dataclass(frozen=True)
class Situation:
    view: View
    contract: Contract
    """The deal's, or one that the seat is thinking of naming."""
    count: Count

    @cached_property
    def aim(self) -> Aim:
        return Aim.of(self.view, self.contract)

    @property
    def trick(self) -> Trick:
        return self.view.deal.trick

    @cached_property
    def legal(self) -> Cards:
        return tuple(action.card for action in self.view.actions if isinstance(action, Play))

    @cached_property
    def holdings(self) -> Mapping[Suit, Cards]:
        """Returns the hand by suit, lowest card first."""
        return by_suit(self.view.hand)

    @cached_property
    def still_to_play(self) -> tuple[Seat, ...]:
        steps = range(1, len(SEATS) - len(self.trick.cards))
        return tuple(after(self.trick.turn, step) for step in steps)

    @cached_property
    def others(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat != self.view.seat)

    @cached_property
    def partners(self) -> tuple[Seat, ...]:
        """Returns the others on this seat's side."""
        side = next(side for side in self.view.sides if self.view.seat in side)
        return tuple(seat for seat in side if seat != self.view.seat)

    @cached_property
    def rivals_to_play(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.still_to_play if seat not in self.partners)

    @cached_property
    def stakes_out(self) -> Mapping[Suit, Cards]:
        """Returns the unseen cards that carry a stake."""
        return {suit: self.aim.counted(cards) for suit, cards in self.count.unseen.items()}

    def stakes_outside(self, suit: Suit) -> Cards:
        """Returns what a player who is void in `suit` might throw on it."""
        return tuple(c for other, cards in self.stakes_out.items() if other != suit for c in cards)

    def tops(self, card: Card) -> bool:
        """Returns whether `card` would be winning the trick as it lands."""
        best = self.trick.winning_card
        return best is None or (card.suit is best.suit and card.rank > best.rank)

    def kept(self, card: Card) -> Mapping[Suit, Cards]:
        """Returns the holdings once `card` is played."""
        rest = tuple(other for other in self.holdings[card.suit] if other is not card)
        return {**self.holdings, card.suit: rest}

    def left_out(self, suit: Suit, card: Card) -> int:
        """Returns about how many of `suit` the others will hold once this trick is over."""
        followers = len(self.still_to_play) if suit is (self.trick.suit or card.suit) else 0
        return max(len(self.count.unseen[suit]) - followers, 0)

    def on_the_table(self, card: Card) -> float:
        """Returns the stake of the trick with `card` in it."""
        return self.aim.per_trick + self.aim.stake((*self.trick.cards, card))

    def falls_to_us(self, card: Card) -> float:
        """Returns the chance that this side takes the trick, if the rest duck when they can."""
        trick, count = self.trick.with_card(card), self.count
        best = trick.winning_card
        assert best is not None
        later = self.still_to_play
        ours = trick.winner == self.view.seat or trick.winner in self.partners
        partners = [seat for seat in later if seat in self.partners]
        if not partners:
            return count.nobody_must_beat(best, later) if ours else 0
        all_duck = count.nobody_must_beat(best, later)
        partners_duck = count.nobody_must_beat(best, partners)
        rivals_duck = count.nobody_must_beat(best, self.rivals_to_play)
        # When both sides must go higher, either is as likely to be the highest.
        both_beat = 1 - rivals_duck - partners_duck + all_duck
        return rivals_duck - (0 if ours else all_duck) + both_beat / 2

    def forced_from_partner(self, card: Card) -> float:
        """Returns the stakes that a partner is likely to have to play to `card`'s suit."""
        count, suit = self.count, self.count.unseen[card.suit]
        return sum(
            self.aim.per_card[bare]
            * count.holds(seat, bare)
            * count.holds_none(seat, tuple(other for other in suit if other is not bare))
            for seat in self.still_to_play
            if seat in self.partners
            for bare in self.stakes_out[card.suit]
        )

    def to_come(self, card: Card) -> float:
        """Returns the stakes that the later rivals are likely to be able to drop under `card`."""
        count = self.count
        under, outside = self.aim.counted(count.below(card)), self.stakes_outside(card.suit)
        chances = 0.0
        for seat in self.rivals_to_play:
            void = count.holds_none(seat, count.unseen[card.suit])
            chances += self._heaviest_held(seat, under)
            chances += void * self._heaviest_held(seat, outside)
        return chances

    def _heaviest_held(self, seat: Seat, cards: Cards) -> float:
        """Returns the expected stake of the heaviest that `seat` holds of some unseen cards."""
        stakes, expected = self.aim.per_card, 0.0
        for lighter, size in pairwise(sorted({0, *(stakes[card] for card in cards)})):
            as_heavy = tuple(card for card in cards if stakes[card] >= size)
            expected += (size - lighter) * (1 - self.count.holds_none(seat, as_heavy))
        return expected
