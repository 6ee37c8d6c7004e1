"""Goes back in a deal, to take back a choice. It needs only the deal, so it outlasts a resume."""

from collections.abc import Iterator

from trix_desktop.rules.actions import Action, Double, Name
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.seats import Seat


def choices(deal: Deal, seat: Seat) -> Iterator[Deal]:
    """The deal as it stood before each choice that `seat` has made in it, forced ones apart."""
    return (before for before, actor in _steps(deal) if actor == seat and before.actions(seat)[1:])


def _steps(deal: Deal) -> Iterator[tuple[Deal, Seat]]:
    """The deal as it stood before each action so far, and the seat that then acted."""
    board = Board.start(deal.board.rules, deal.board.dealer, deal.board.on_offer)
    moment = Deal(deal.number, deal.dealt, deal.dealt, board)
    while taken := _next_action(moment, deal):
        yield moment, taken[0]
        moment = moment.act(*taken)


def _next_action(moment: Deal, deal: Deal) -> tuple[Seat, Action] | None:
    """What was done at an earlier `moment` of `deal`."""
    board, played = deal.board, len(moment.board.moves)
    for seat in moment.to_act:
        match moment.board.step:
            case Step.NAMING if board.play:
                return seat, Name(board.contract.key)
            case Step.DOUBLING if seat not in board.asked:
                return seat, Double(tuple(each.card for each in board.doubled if each.seat == seat))
            case Step.DOUBLING if (sealed := deal.sealed[seat]) is not None:
                return seat, Double(sealed)
            case Step.PLAYING if played < len(board.moves):
                return seat, board.moves[played]
    return None
