"""What a room and its members say to each other besides play: seats, the stake, and chat."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.setup import Avatar, Code, Stake, Terms

MAX_MEMBERS = 12
MAX_ADDRESSES = 8
MAX_CHAT_LENGTH = 200
MAX_TABLE_NAME_LENGTH = 40

MemberId = Annotated[int, Meta(ge=0, lt=2**31)]


class Stage(StrEnum):
    GATHERING = "gathering"
    RESUMING = "resuming"
    """A saved game waits for its people. It goes on when all are back, or when the host starts."""
    PLAYING = "playing"
    FINISHED = "finished"
    """As gathering, with the last game still on the table. To sit again is to ask for a rematch."""

    @property
    def seating(self) -> bool:
        return self in (Stage.GATHERING, Stage.FINISHED)


class Member(Struct, frozen=True):
    id: MemberId
    name: str
    avatar: Avatar
    seat: Seat | None = None
    """None for a spectator."""
    present: bool = True
    agreed: bool = False
    """He has accepted the stake of the next game."""


class Lobby(Struct, frozen=True, tag="lobby"):
    name: str
    code: Code
    addresses: Annotated[tuple[str, ...], Meta(max_length=MAX_ADDRESSES)]
    """With their ports, the likeliest first."""
    terms: Terms
    stage: Stage
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_MEMBERS)]
    bots: Annotated[tuple[Level, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]
    """The bot that takes each seat if no person does."""
    host: MemberId | None
    """None at a table with no window."""
    you: MemberId

    @property
    def me(self) -> Member:
        return next(member for member in self.members if member.id == self.you)

    @property
    def is_host(self) -> bool:
        return self.you == self.host

    @property
    def is_screen(self) -> bool:
        """This member hosts with no seat, and shows the table to the room."""
        return self.is_host and self.me.seat is None

    def member_at(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)


class Sit(Struct, frozen=True, tag="sit"):
    """Accepts the stake of one game, and takes a free seat or keeps the one held."""

    stake: Stake


class Watch(Struct, frozen=True, tag="watch"):
    """Gives up a seat, before a game or after it."""


class Phrase(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    WELL_PLAYED = "well_played"
    OOPS = "oops"
    HURRY_UP = "hurry_up"
    ONE_MOMENT = "one_moment"
    THANKS = "thanks"
    GOOD_GAME = "good_game"


class Say(Struct, frozen=True, tag="say"):
    """A quick phrase, or else a line of text."""

    text: str = ""
    phrase: Phrase | None = None


MemberRequest = Sit | Watch | Say


class Swap(Struct, frozen=True, tag="swap"):
    """Exchanges whoever is in two seats, person or bot."""

    first: Seat
    second: Seat


class SetBot(Struct, frozen=True, tag="set_bot"):
    seat: Seat
    level: Level


class Remove(Struct, frozen=True, tag="remove"):
    """Sends a guest away, and changes the code so that he stays away."""

    member: MemberId


class Start(Struct, frozen=True, tag="start"):
    """Begins with the people who are here and have agreed. Bots take the other seats."""


LobbyCommand = Swap | SetBot | Remove | Start


class Said(Struct, frozen=True, tag="said"):
    member: Member
    text: str
    phrase: Phrase | None


class Denial(StrEnum):
    NO_SEAT = "no_seat"
    OTHER_STAKE = "other_stake"
    CANNOT_AFFORD = "cannot_afford"
    """Found on the player's own computer: a table knows nothing of his chips."""
    NOBODY_SEATED = "nobody_seated"
    """Only for a host with no seat, who has asked to start."""
    NOT_HOST = "not_host"
    NOT_NOW = "not_now"
    TOO_FAST = "too_fast"


class Denied(Struct, frozen=True, tag="denied"):
    """A request to the room that changed nothing."""

    denial: Denial
