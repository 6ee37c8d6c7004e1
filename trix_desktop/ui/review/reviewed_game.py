"""What is under review: one seat of a saved game, and the positions in which it had to choose."""

from dataclasses import dataclass

from msgspec.structs import replace

from trix_desktop.coach.findings import JudgedChoice
from trix_desktop.coach.seat_turns import before
from trix_desktop.rules.auto_marks import marks_so_far
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import SavedGame
from trix_desktop.table.timeline import Timeline
from trix_desktop.ui.wording import words


@dataclass(frozen=True)
class ReviewedGame:
    saved: SavedGame
    game: Game
    seat: Seat
    reader: Seat
    """The seat that the review was opened for. The player may look at the others too."""

    @classmethod
    def of(cls, saved: SavedGame, seat: Seat) -> "ReviewedGame":
        return cls(saved, replay(saved.record), seat, seat)

    def name(self, seat: Seat) -> str:
        player = self.saved.players[seat]
        return words.player_name(player, seat == self.reader and player.level is None)

    def state(self, decision: JudgedChoice) -> State:
        """Returns the table as the seat saw it at that decision."""
        saved, view = self.saved, before(self.game, self.seat, decision).view(self.seat)
        return State.on_show(saved.id, saved.players, saved.terms, Phase(view.deal.step), view)

    def cut_at(self, decision: JudgedChoice) -> SavedGame:
        """Returns the game as if it had been left just before the decision."""
        game = before(self.game, self.seat, decision)
        auto = marks_so_far(self.saved.record.auto, game.deal)
        return replace(self.saved, record=record_of(game, auto=auto))

    def in_replay(self, decision: JudgedChoice) -> int:
        step = self.state(decision).view.deal.step
        return Timeline(self.saved.record).before(decision.deal, step, decision.play, self.seat)
