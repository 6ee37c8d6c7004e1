"""The questions that an Expert is about to be asked, so that it can think during the pauses.

Each is the very view that its seat would be given, and an answer is used only for that view. So
thinking ahead changes when Expert answers, and never what it answers.
"""

from collections.abc import Collection
from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.view import View
from trix_desktop.table.decisions import Decision
from trix_desktop.table.occupants import Occupants

_GUESSES = 4
"""The most of a person's choices that are prepared for."""


def foreseen(game: Game, decisions: Collection[Decision], who: Occupants) -> list[View]:
    """Returns the views with the likeliest first."""
    if game.between_deals:
        return []
    experts = {seat for seat in SEATS if who.level(seat, game.deal) is Level.EXPERT}
    if not experts:
        return []
    for decision in decisions:
        if decision.answer is not None and decision.seat in game.to_act:
            game = game.act(decision.seat, decision.answer)
    games = [game := _past_forced_moves(game)]
    # Among several people, a quick answer would tell the others something of the hand before it.
    if who.against_bots and len(game.to_act) == 1 and (seat := game.to_act[0]) in who.people:
        games = [_past_forced_moves(game.act(seat, each)) for each in _guesses(game.view(seat))]
    views = (each.view(seat) for each in games for seat in each.to_act if seat in experts)
    return [view for view in views if len(view.actions) > 1 and not view.deal.decided]


def _past_forced_moves(game: Game) -> Game:
    while forced := [seat for seat in game.to_act if len(game.deal.actions(seat)) == 1]:
        game = game.act(forced[0], *game.deal.actions(forced[0]))
    return game


def _guesses(view: View) -> list[Action]:
    likeliest = choose(Level.NORMAL, view, Random(0))
    return sorted(view.actions, key=lambda action: action != likeliest)[:_GUESSES]
