"""Plays a game whose cards are set beforehand, as the daily game's and a challenge's are.

Two people who play a preset alike must meet the same answers. So the other seats repeat the
preset's own plays for as long as the deal follows them, and after that each bot's choice depends on
the position alone.
"""

from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action, Double, Name
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import format_cards, parse_cards, split_cards
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.notation import format_moves, parse_move
from trix_desktop.rules.record import DealRecord
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.setup import Preset


def with_next_deal(game: Game, preset: Preset) -> Game:
    written = preset.deals[len(game.deals)]
    return game.with_deal(tuple(map(parse_cards, written.hands)), written.dealer)


def choose_steadily(level: Level, view: View) -> Action:
    """Returns the bot's choice, with any chance in it drawn from the position."""
    position = view.deal.step, format_cards(view.hand), format_moves(view.deal.moves)
    return choose(level, view, Random("/".join(position)))


def as_before(preset: Preset, deal: Deal, seat: Seat) -> Action | None:
    """Returns what the seat did here in the preset's own game, if that game came this way."""
    action = _next_in(preset.deals[deal.number], deal, seat)
    return action if action in deal.actions(seat) else None


def _next_in(written: DealRecord, deal: Deal, seat: Seat) -> Action | None:
    board = deal.board
    if written.contract is None:
        return None
    if board.step is Step.NAMING:
        return Name(written.contract)
    doubled = set(parse_cards(written.doubled))
    answered = {card for each in SEATS if each not in board.asked for card in deal.dealt[each]}
    shown = {each.card for each in board.doubled}
    if board.contract.key != written.contract or shown != doubled & answered:
        return None
    if board.step is Step.DOUBLING:
        return Double(tuple(card for card in deal.dealt[seat] if card in doubled))
    moves, made = tuple(map(parse_move, split_cards(written.plays))), len(board.moves)
    return moves[made] if moves[:made] == board.moves else None
