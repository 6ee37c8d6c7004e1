"""A whole game, with every hand in it. Players and bots get only a `view` of it."""

from dataclasses import dataclass
from random import Random

from trix_desktop.rules.actions import Action
from trix_desktop.rules.board import Board
from trix_desktop.rules.contracts import Contract, points_of
from trix_desktop.rules.deal import Deal, Hands, shuffled_hands
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import Rules, Standing
from trix_desktop.rules.view import DealResult, View, build_view


@dataclass(frozen=True)
class Game:
    rules: Rules
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        return self.deals[-1]

    @property
    def between_deals(self) -> bool:
        return not self.deals or self.deal.board.finished

    @property
    def finished(self) -> bool:
        return self.between_deals and len(self.deals) == self.rules.schedule.deal_count

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """The seats that the game waits for."""
        turn = self.deal.board.turn if self.deals else None
        return () if turn is None else (turn,)

    @property
    def next_contract(self) -> Contract:
        return self.rules.schedule.contract(len(self.deals))

    @property
    def next_dealer(self) -> Seat | None:
        """None before the first deal, whose dealer is drawn."""
        if not self.deals:
            return None
        return self.rules.schedule.dealer(len(self.deals), self.deals[0].board.dealer)

    @property
    def sheet(self) -> tuple[DealResult, ...]:
        return tuple(_result(deal) for deal in self.deals if deal.board.finished)

    @property
    def standing(self) -> Standing:
        """Over the finished deals."""
        return self.rules.standing(points_of(s for line in self.sheet for s in line.scores))

    def with_deal(self, hands: Hands, dealer: Seat) -> "Game":
        hands = tuple(tuple(sorted(hand)) for hand in hands)
        deal = Deal(hands, hands, Board.start(self.next_contract, dealer))
        return Game(self.rules, (*self.deals, deal))

    def with_shuffled_deal(self, rng: Random) -> "Game":
        dealer = rng.choice(SEATS) if self.next_dealer is None else self.next_dealer
        return self.with_deal(shuffled_hands(rng), dealer)

    def act(self, seat: Seat, action: Action) -> "Game":
        """Raises IllegalAction."""
        return Game(self.rules, (*self.deals[:-1], self.deal.act(seat, action)))

    def view(self, seat: Seat | None) -> View:
        """What `seat` may know, or the public if it is None."""
        number, sheet = len(self.deals) - 1, self.sheet
        before = points_of(score for line in sheet[:number] for score in line.scores)
        hand = () if seat is None else self.deal.hands[seat]
        return build_view(self.rules, number, self.deal.board, seat, hand, before, sheet)


def _result(deal: Deal) -> DealResult:
    board = deal.board
    return DealResult(
        board.contract.key, board.dealer, deal.dealt, board.scores, points_of(board.scores)
    )
