"""What is under review: one seat of a saved game, and the positions in which it had to choose."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from trix_desktop.coach.findings import JudgedChoice
from trix_desktop.coach.seat_turns import SeatTurn, before, moments, own_turns
from trix_desktop.rules.auto_marks import marks_so_far
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import SavedGame
from trix_desktop.table.timeline import Timeline
from trix_desktop.text import plain_name
from trix_desktop.ui.wording import words


@dataclass(frozen=True)
class ReviewedGame:
    saved: SavedGame
    game: Game
    seat: Seat
    reader: Seat | None
    """The seat of whoever is reading, if they had one. Only that seat is ever "you"."""

    @classmethod
    def of(cls, saved: SavedGame, seat: Seat, reader: Seat | None) -> "ReviewedGame":
        return cls(saved, replay(saved.record), seat, reader)

    @property
    def other(self) -> str | None:
        """Returns the name of the player under review, or None if that is the reader."""
        return None if self.seat == self.reader else self.name(self.seat)

    def name(self, seat: Seat) -> str:
        player = self.saved.players[seat]
        return words.player_name(player, seat == self.reader and player.level is None)

    def state(self, decision: JudgedChoice) -> State:
        """Returns the table as the seat saw it at that decision."""
        saved, view = self.saved, before(self.game, self.seat, decision).view(self.seat)
        players = list(saved.players)
        if self.other:  # Whoever is nameless in the viewer's seat would be called "You".
            players[self.seat] = replace(players[self.seat], name=plain_name(self.other))
        return State.on_show(saved.id, tuple(players), saved.terms, Phase(view.deal.step), view)

    def is_at(self, decision: JudgedChoice, state: State) -> bool:
        """Returns whether a table is at that decision. A player may have left it with no move."""
        then = self.state(decision).view
        return (state.view.hand, state.view.deal) == (then.hand, then.deal)

    def left_out(self, number: int) -> bool:
        """Returns whether the clock or a stand-in made any choice for the seat in that deal."""
        game, seat = self.game, self.seat
        own = own_turns(game, number, seat, self.saved.record.auto)
        return _choices(own, seat) < _choices(moments(game, number, seat), seat)

    def cut_at(self, decision: JudgedChoice) -> SavedGame:
        """Returns the game as if it had been left just before the decision."""
        game = before(self.game, self.seat, decision)
        auto = marks_so_far(self.saved.record.auto, game.deal)
        return replace(self.saved, record=record_of(game, auto=auto))

    def in_replay(self, decision: JudgedChoice) -> int:
        step = self.state(decision).view.deal.step
        return Timeline(self.saved.record).before(decision.deal, step, decision.play, self.seat)


def _choices(turns: Iterable[SeatTurn], seat: Seat) -> int:
    deals = (turn.game.deal for turn in turns)
    return sum(len(deal.actions(seat)) > 1 and not deal.board.decided for deal in deals)
