"""A recorded game as the table showed it, one moment after another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trix_desktop.rules.actions import Double, Move, Name
from trix_desktop.rules.board import Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.consequences import consequences, revealed
from trix_desktop.table.messages import Acted, Actor, Dealt, Event, HandsKept, Phase, TrickTaken


@dataclass(frozen=True)
class ReplayStep:
    deal: Deal
    phase: Phase
    events: tuple[Event, ...]
    """What has happened since the moment before."""

    @property
    def opens_round(self) -> bool:
        """Returns whether a trick, a round of the layout or the deal begins or ends here."""
        board = self.deal.board
        leading = self.phase is Phase.PLAYING and len(board.moves) % len(SEATS) == 0
        return leading or self.opens_deal or self.phase is Phase.DEAL_OVER

    @property
    def opens_deal(self) -> bool:
        return Dealt() in self.events


class Timeline:
    def __init__(self, record: Record) -> None:
        """Raises BadInput if the record does not replay."""
        self._game = replay(record)
        self.moments = tuple(moment for deal in self._game.deals for moment in self._unfold(deal))

    def game_at(self, index: int) -> Game:
        deal = self.moments[index].deal
        return Game(self._game.rules, (*self._game.deals[: deal.number], deal))

    def before(
        self, deal: int, step: Step = Step.PLAYING, play: int = 0, seat: Seat | None = None
    ) -> int:
        """Returns the step just before a decision.

        `play` counts cards, and not passes. Raises ValueError.
        """
        return max(
            index
            for index, moment in enumerate(self.moments)
            if (moment.deal.number, moment.phase) == (deal, Phase.of(step))
            and (step is not Step.PLAYING or len(moment.deal.board.plays) == play)
            and (step is not Step.DOUBLING or seat is None or seat in moment.deal.to_act)
        )

    def step_of(self, deal: int, moves: int | None = None) -> int:
        """Returns the step at which a deal is dealt, or the last one with so many moves made."""
        steps = {n: each.deal for n, each in enumerate(self.moments) if each.deal.number == deal}
        if moves is None:
            return min(steps)
        return max(n for n, each in steps.items() if len(each.board.moves) == moves)

    def by_round(self, index: int, direction: int) -> int:
        """Returns the nearest moment that way at which a trick is about to be led."""
        return self._seek(index, direction, [moment.opens_round for moment in self.moments])

    def by_deal(self, index: int, direction: int) -> int:
        return self._seek(index, direction, [moment.opens_deal for moment in self.moments])

    def _seek(self, index: int, direction: int, stops: list[bool]) -> int:
        end = len(stops) - 1 if direction > 0 else 0
        return next((at for at in range(index + direction, end, direction) if stops[at]), end)

    def _unfold(self, played: Deal) -> Iterator[ReplayStep]:
        earlier, board = Game(self._game.rules, self._game.deals[: played.number]), played.board
        deal = earlier.with_deal(played.dealt, board.dealer).deal
        yield _waiting(deal, Dealt())
        if deal.board.step is Step.NAMING and board.play:
            name = Name(board.contract.key)
            deal = deal.act(board.dealer, name)
            yield _waiting(deal, Acted(board.dealer, name, Actor.PLAYER))
        # Answers that were still sealed where the record stops are never shown, nor a void hand.
        if deal.board.redeal_open and not (board.redeal_open or board.thrown_in):
            deal = replace(deal, board=deal.board.with_redeal())
            yield _waiting(deal, HandsKept())
        while deal.board.step is Step.DOUBLING and len(deal.board.asked) > len(board.asked):
            before = deal.board
            for seat in deal.to_act:
                cards = tuple(each.card for each in board.doubled if each.seat == seat)
                deal = deal.act(seat, Double(cards))
            yield _waiting(deal, revealed(before, deal.board))
        for move in board.moves:
            moments = _moved(deal, move)
            deal = moments[-1].deal
            yield from moments


def _waiting(deal: Deal, *events: Event) -> ReplayStep:
    return ReplayStep(deal, Phase.of(deal.board.step), events)


def _moved(before: Deal, move: Move) -> tuple[ReplayStep, ...]:
    [seat] = before.to_act
    deal = before.act(seat, move)
    board = deal.board
    events = (Acted(seat, move, Actor.PLAYER), *consequences(before.board, board))
    if len(board.tricks) == len(before.board.tricks):
        return (_waiting(deal, *events),)
    taken = TrickTaken(board.trick.leader, board.scores_in(board.tricks[-1:]))
    return ReplayStep(deal, Phase.FULL_TRICK, events), _waiting(deal, taken)
