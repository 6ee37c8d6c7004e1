"""Who sits at a table and on what terms, and the record that lets its game be resumed."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.bots.levels import Level, offered
from trix_desktop.rules.record import DealRecord, Record
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.variants import STANDARD, Rules

AVATAR_COUNT = 8
CLOCKS = (8, 16, 30, None)
DEFAULT_CLOCK = 16
STAKES = (0, 10, 50, 100, 250)
MAX_HAULS = 16

Avatar = Annotated[int, Meta(ge=0, lt=AVATAR_COUNT)]
Clock = Annotated[int, Meta(ge=1, le=600)] | None
"""Seconds for each decision, or None for no clock."""
Stake = Annotated[int, Meta(ge=0, le=max(STAKES))]
Levels = Annotated[tuple[Level, ...], Meta(min_length=len(SEATS) - 1, max_length=len(SEATS) - 1)]
"""The bots on a player's right, opposite and on the left."""


class Player(Struct, frozen=True):
    name: str
    """Empty for a bot, which each reader calls after its avatar in their own language."""
    avatar: Avatar
    level: Level | None = None
    """None for a person."""


Players = Annotated[tuple[Player, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]


class Terms(Struct, frozen=True):
    rules: Rules = STANDARD
    clock: Clock = DEFAULT_CLOCK
    stake: Stake = 0

    @property
    def most_to_lose(self) -> int:
        """Returns what last place pays, and so the chips that a player needs to sit down."""
        return self.rules.sides.most_to_lose(self.stake)

    def settlement(self, places: BySeat) -> BySeat:
        return self.rules.sides.settle(self.stake, places)

    def is_same_bet(self, other: "Terms") -> bool:
        """Returns whether the rules and the stake are the same.

        The clock may change without anyone being asked again.
        """
        return (self.rules, self.stake) == (other.rules, other.stake)


Code = Annotated[str, Meta(pattern=r"\A[0-9]{6}\Z")]
Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
"""128 random bits: a game's id, a table's, a member's token, or an invitation's secret."""
Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
"""A member's public key. See table/keys.py."""
Keys = Annotated[tuple[Key | None, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]
"""By seat, and None for a bot."""


class Venue(Struct, frozen=True):
    """A table on the network. Its id outlasts a rematch, a restart and a change of host."""

    id: Id
    name: str
    code: Code
    port: int = 0
    host: str | None = None
    """None for this computer."""
    secret: Id | None = None
    """What the host's invitations carry."""
    link: str | None = None
    """The invitation by which a guest came from afar."""
    proven: tuple[Key, ...] = ()
    """The keys that have hosted the table, as far as this member has seen."""


class SavedMember(Struct, frozen=True, omit_defaults=True):
    """What a room remembers of a member when it is opened again."""

    key: Key
    person: Player
    seat: Seat | None = None
    agreed: bool = False
    left: bool = False
    promised: Seat | None = None
    seen: frozenset[Seat] = frozenset()
    last_game: str | None = None
    stayed: bool = False
    far: bool = False


class Haul(Struct, frozen=True):
    """What one person has made of an evening."""

    key: Key
    person: Player
    games: int = 0
    wins: int = 0
    stars: float = 0
    gained: float | None = None
    """The stars of the latest game, if they played in it."""


class Evening(Struct, frozen=True, omit_defaults=True):
    """A table's finished games, as far as its standings need them. See table/evening.py."""

    games: int = 0
    hauls: Annotated[tuple[Haul, ...], Meta(max_length=MAX_HAULS)] = ()
    """Whoever has not played for longest comes first, and is the first to be dropped."""
    last_game: str = ""
    ended: float = 0
    """When that game did, in seconds since 1970."""


class Ticket(Struct, frozen=True):
    """What takes a player back to their seat at a shared game, or lets them host the rest of it."""

    venue: Venue
    token: Id
    keys: Keys
    screen: Player | None = None
    """Its holder, if they host with no seat."""
    members: tuple[SavedMember, ...] = ()
    """The host's has everyone. A guest's has only those who have left."""
    cut_off: bool = False
    """Its holder, a guest, last saw the table when the link to it failed."""
    evening: Evening = Evening()


class Preset(Struct, frozen=True):
    """Cards that are set beforehand. See table/preset.py."""

    key: str
    """Names these cards, at which a player has one first attempt."""
    deals: tuple[DealRecord, ...]
    """The hands, and in a challenge also how its sender's game went."""


class SavedGame(Struct, frozen=True):
    """A record, and what else it takes to sit down at it again."""

    id: str
    players: Players
    terms: Terms
    record: Record
    """A guest's holds only the finished deals."""
    ticket: Ticket | None = None
    """None for an offline game."""
    stand_in: Level = Level.NORMAL
    """The bot that plays for someone who is absent."""
    preset: Preset | None = None
    """None for a game that is shuffled. Its first attempt is the one that is not assisted."""

    @property
    def cost_of_abandoning(self) -> int:
        """Returns what last place pays, or 0 if the table went first.

        A guest never pays for the host's failure.
        """
        return 0 if self.ticket and self.ticket.cut_off else self.terms.most_to_lose

    @property
    def assisted(self) -> bool:
        return self.record.assisted


def new_id(rng: Random) -> Id:
    return rng.randbytes(16).hex()


def playable(level: Level, rules: Rules) -> Level:
    """Returns the level itself, or Normal where it is not offered."""
    return level if level in offered(rules) else Level.NORMAL


def with_bots(person: Player, levels: Level | Levels, rng: Random) -> Players:
    """Seats a person at seat 0, among three bots that each have an avatar of their own."""
    free = [avatar for avatar in range(AVATAR_COUNT) if avatar != person.avatar]
    by_seat = (levels,) * (len(SEATS) - 1) if isinstance(levels, Level) else levels
    bots = zip(rng.sample(free, len(by_seat)), by_seat, strict=True)
    return (person, *(Player("", avatar, level) for avatar, level in bots))


def with_bot_at(players: Players, seat: Seat, level: Level) -> Players:
    return (*players[:seat], Player("", players[seat].avatar, level), *players[seat + 1 :])
