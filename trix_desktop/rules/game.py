"""A whole game, with every hand in it. Players and bots get only a `view` of it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from trix_desktop.rules.actions import Action
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Hands
from trix_desktop.rules.deal import Deal, shuffled_hands
from trix_desktop.rules.schedules import Contracts
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.rules.variants import Rules, Standing
from trix_desktop.rules.view import DealResult, View, build_view, total


@dataclass(frozen=True)
class Game:
    rules: Rules
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        """Returns the latest deal."""
        return self.deals[-1]

    @property
    def thrown_in(self) -> bool:
        """Returns whether a hand has been shown for a redeal, so that the next deal replaces it."""
        return bool(self.deals and self.deal.board.thrown_in)

    @property
    def between_deals(self) -> bool:
        return not self.deals or self.deal.board.finished or self.thrown_in

    @property
    def finished(self) -> bool:
        return len(self.deals) == self.rules.schedule.deal_count and self.deal.board.finished

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """Returns the seats that the game waits for."""
        return self.deal.to_act if self.deals else ()

    @property
    def next_on_offer(self) -> Contracts:
        """Returns the contracts that the next deal may be played for."""
        return self.rules.schedule.on_offer([deal.board.contract for deal in self._kept])

    @cached_property
    def sheet(self) -> tuple[DealResult, ...]:
        return tuple(deal.result for deal in self.deals if deal.board.finished)

    @property
    def standing(self) -> Standing:
        """Returns the standing over the finished deals."""
        return self.rules.standing(total(self.sheet))

    def next_dealer(self, hands: Hands) -> Seat | None:
        """Returns the next deal's dealer with these hands, or None if the dealer is drawn."""
        if not self._kept:
            return self.rules.schedule.first_dealer(hands)
        return self.rules.schedule.dealer(len(self._kept), self.deals[0].board.dealer)

    def with_deal(self, hands: Hands, dealer: Seat) -> "Game":
        hands = tuple(tuple(sorted(hand)) for hand in hands)
        board = Board.start(self.rules, dealer, self.next_on_offer)
        return Game(self.rules, (*self._kept, Deal(len(self._kept), hands, hands, board)))

    def with_shuffled_deal(self, rng: Random) -> "Game":
        drawn = self.deal.board.dealer if self.deals else rng.choice(SEATS)
        hands = shuffled_hands(rng)
        dealer = self.next_dealer(hands)
        if self.thrown_in and dealer is not None:
            # The owner keeps the kingdom. In the first deal a record knows its owner by 7♥, so the
            # new hands are turned round the table until the one with that card is the owner's.
            return self.with_deal(tuple(hands[after(s, dealer - drawn)] for s in SEATS), drawn)
        return self.with_deal(hands, drawn if dealer is None else dealer)

    def with_latest(self, deal: Deal) -> "Game":
        """Returns the game with `deal` in place of the latest."""
        return Game(self.rules, (*self.deals[:-1], deal))

    def act(self, seat: Seat, action: Action) -> "Game":
        """Raises IllegalAction."""
        return self.with_latest(self.deal.act(seat, action))

    def view(self, seat: Seat | None) -> View:
        """Returns what `seat` may know, or the public if it is None."""
        deal, sheet = self.deal, self.sheet
        hand, sealed = ((), None) if seat is None else (deal.hands[seat], deal.sealed[seat])
        before = total(sheet[: deal.number])
        return build_view(deal.number, deal.board, seat, hand, before, sheet, sealed)

    @property
    def _kept(self) -> tuple[Deal, ...]:
        return self.deals[:-1] if self.thrown_in else self.deals
