"""Goes over a deal again from its dealing, one action at a time."""

from collections.abc import Iterator

from trix_desktop.rules.actions import Action, Double, Name, Redeal
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.seats import Seat


def as_dealt(deal: Deal) -> Deal:
    board = Board.start(deal.board.rules, deal.board.dealer, deal.board.on_offer)
    return Deal(deal.number, deal.dealt, deal.dealt, board)


def steps(deal: Deal) -> Iterator[tuple[Deal, Seat, Action]]:
    """Returns each action so far, with the deal before it and the seat that took it."""
    moment = as_dealt(deal)
    while taken := _next_action(moment, deal):
        yield moment, *taken
        moment = moment.act(*taken)


def _next_action(moment: Deal, deal: Deal) -> tuple[Seat, Action] | None:
    """Returns what was done at an earlier `moment` of `deal`."""
    board, played = deal.board, len(moment.board.moves)
    for seat in moment.to_act:
        match moment.board.step:
            case Step.NAMING if board.play:
                return seat, Name(board.contract.key)
            case Step.REDEAL if not board.redeal_open:
                return seat, Redeal(any(each.seat == seat for each in board.thrown_in))
            case Step.REDEAL if (sealed := deal.sealed[seat]) is not None:
                return seat, Redeal(bool(sealed))
            case Step.DOUBLING if seat not in board.asked:
                return seat, Double(tuple(each.card for each in board.doubled if each.seat == seat))
            case Step.DOUBLING if (sealed := deal.sealed[seat]) is not None:
                return seat, Double(sealed)
            case Step.PLAYING if played < len(board.moves):
                return seat, board.moves[played]
    return None
