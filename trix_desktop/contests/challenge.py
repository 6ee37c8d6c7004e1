"""A challenge is one person's line, sent for a friend to play the same cards from the same seat.

An answer is nothing but the friend's own challenge with those cards. So anyone can play from
either, and any two people who have played the same cards can be compared.
"""

from enum import Enum, auto
from hashlib import sha256
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from trix_desktop.bots.edition import bots_version
from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import Daily
from trix_desktop.contests.lines import MIXED_BOTS, Line, Result
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import SEATS, Seat, round_from
from trix_desktop.rules.variants import Rules
from trix_desktop.table.setup import Player, Players, Preset, SavedGame, playable, with_bots

SENDER_BITS = 24


class Challenge(NamedTuple):
    key: str
    """Names the cards: see `Preset`."""
    sender: int
    """Drawn once for each player, so that a friend is known under any name."""
    line: Line

    def preset(self) -> Preset:
        daily = Daily.with_key(self.key)
        return daily.preset() if daily else Preset(self.key, self.line.record.deals)

    def players(self, person: Player) -> Players:
        """Seats a person where the sender sat. Bots keep their levels, and take people's seats."""
        line = self.line
        others = (line.players[seat].level for seat in round_from(line.seat)[1:])
        levels = tuple(level or in_place_of_people(line.record.rules) for level in others)
        seated = with_bots(person, levels, Random(self.key))
        return tuple(seated[seat - line.seat] for seat in SEATS)


class Outcome(Enum):
    """How a challenge stands for the player here."""

    UNANSWERED = auto()
    TO_PLAY = auto()
    IN_PLAY = auto()
    WON = auto()
    DRAWN = auto()
    LOST = auto()
    GIVEN_UP = auto()
    """It counts as lost, or a game that was going badly could be dropped for nothing."""
    SEEN = auto()
    ASSISTED = auto()
    OTHER_BOTS = auto()


def in_place_of_people(rules: Rules) -> Level:
    return playable(Level.HARD, rules)


def line_of(saved: SavedGame, seat: Seat) -> Line:
    """Returns a finished game without its redeals, since it has no other cards to deal."""
    record = replace(saved.record, rules=replace(saved.record.rules, redeal=False))
    return Line.of(replay(record), saved.players, seat, bots_version(), saved.assisted)


def key_of(record: Record, seat: Seat) -> str:
    cards = record.rules, seat, [(deal.dealer, deal.hands) for deal in record.deals]
    return "cards/" + sha256(msgspec.json.encode(cards)).hexdigest()[:24]


def lead(rules: Rules, own: int, theirs: int) -> int:
    """Returns by how many points the first figure is the better."""
    return theirs - own if rules.lowest_signed_wins else own - theirs


def outcome_of(key: str, rules: Rules, own: Result, theirs: Result) -> Outcome:
    if own.assisted or theirs.assisted:
        return Outcome.ASSISTED
    # In any other challenge the seats repeat the sender's game, whichever bots they are.
    if Daily.with_key(key) and (own.bots != theirs.bots or own.bots == MIXED_BOTS):
        return Outcome.OTHER_BOTS
    ahead = lead(rules, own.total, theirs.total)
    return Outcome.WON if ahead > 0 else Outcome.LOST if ahead else Outcome.DRAWN
