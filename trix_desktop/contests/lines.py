"""A line is one player's whole way through some preset cards, and what it scored."""

from msgspec import Struct
from msgspec.structs import replace

from trix_desktop.bots.edition import bots_version
from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import OTHER_SEATS, SEAT, Daily
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.table.preset import choose_steadily, with_next_deal
from trix_desktop.table.setup import Player, Players, SavedGame, Terms

MIXED_BOTS = 0
"""Stands for the bots' version in a game that was begun in one release and ended in another."""


class Result(Struct, frozen=True):
    points: tuple[int, ...]
    """The side's, deal by deal."""
    places: BySeat
    bots: int
    """Their version."""
    assisted: bool = False

    @property
    def total(self) -> int:
        return sum(self.points)


class Line(Struct, frozen=True):
    players: Players
    seat: Seat
    record: Record
    result: Result

    @classmethod
    def of(
        cls, game: Game, players: Players, seat: Seat, bots: int, assisted: bool = False
    ) -> "Line":
        points = tuple(deal.points[seat] for deal in game.sheet)
        result = Result(points, game.standing.places, bots, assisted)
        return cls(players, seat, replace(record_of(game), assisted=assisted), result)

    @property
    def person(self) -> Player:
        return self.players[self.seat]

    @property
    def saved(self) -> SavedGame:
        """Returns it as the replay takes a game."""
        return SavedGame("", self.players, Terms(self.record.rules, clock=None), self.record)

    def played_by(self, person: Player) -> "Line":
        players = (*self.players[: self.seat], person, *self.players[self.seat + 1 :])
        return replace(self, players=players)


def bot_line(daily: Daily, level: Level) -> Line:
    """Plays a daily game with a bot in the player's seat. It takes Expert many seconds."""
    game, preset = Game(daily.rules), daily.preset()
    while not game.finished:
        if game.between_deals:
            game = with_next_deal(game, preset)
        seat = game.to_act[0]
        action = choose_steadily(level if seat == SEAT else OTHER_SEATS, game.view(seat))
        game = game.act(seat, action)
    return Line.of(game, daily.players(Player("", 0, level)), SEAT, bots_version())
