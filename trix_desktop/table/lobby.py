"""What a room and its members say to each other besides play: seats, the stake, and chat."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.table.setup import MAX_HAULS, Avatar, Stake, Terms

MAX_MEMBERS = 12
MAX_ADDRESSES = 8
MAX_CHAT_LENGTH = 200
MAX_CHAT_LINES = 50
MAX_TABLE_NAME_LENGTH = 40
MAX_COUNT = 10**6

MemberId = Annotated[int, Meta(ge=0, lt=2**31)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Stars = Annotated[float, Meta(ge=0, le=MAX_COUNT)]
LineId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]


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
    """Has accepted the terms of the next game."""
    left: bool = False
    """Is absent by choice, so nobody waits."""
    promised: Seat | None = None
    """The seat that this spectator takes when the deal ends."""
    far: bool = False
    """Came from outside the host's own network."""
    poor: bool = False
    """Is here, on a link that is slow or stalls."""


class EveningLine(Struct, frozen=True):
    name: str
    avatar: Avatar
    member: MemberId | None
    """None for someone who is neither here nor in the game."""
    place: Count
    games: Count
    wins: Count
    stars: Stars
    gained: Stars | None
    """In the latest game, if they played in it."""


class EveningStandings(Struct, frozen=True):
    games: Count
    lines: Annotated[tuple[EveningLine, ...], Meta(min_length=1, max_length=MAX_HAULS)]
    """First place first."""


class Lobby(Struct, frozen=True, tag="lobby"):
    name: str
    code: Annotated[str, Meta(pattern=r"\A([0-9]{6})?\Z")]
    """A member who is far is told neither this nor the addresses, which would not serve."""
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
    awaited: Annotated[int, Meta(ge=0, le=len(SEATS))] = 0
    """How many more people must sit down, agree or come back before a game starts by itself."""
    may_start: bool = False
    """Whether this member may start without them."""
    open_seats: Annotated[tuple[Seat, ...], Meta(max_length=len(SEATS))] = ()
    """Those that this member may give to a spectator. A guest with no seat may only take one."""
    evening: EveningStandings | None = None
    """None until a game of this evening has been finished."""

    @property
    def me(self) -> Member:
        return next(member for member in self.members if member.id == self.you)

    @property
    def is_host(self) -> bool:
        return self.you == self.host

    @property
    def is_screen(self) -> bool:
        """Returns whether this member hosts with no seat, and shows the table to the room."""
        return self.is_host and self.me.seat is None

    @property
    def candidates(self) -> list[Member]:
        """Returns the spectators to whom this member may give one of `open_seats`."""
        if not self.is_host and self.me.seat is None:
            return [self.me]
        return [each for each in self.members if each.seat is None and each.id != self.host]

    def member_at(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)


class Sit(Struct, frozen=True, tag="sit"):
    """Accepts the stake of one game, and takes a free seat or keeps the one held."""

    stake: Stake
    rules: Rules | None = None
    """As the member was shown them, in case the host has changed them meanwhile."""


class Quit(Struct, frozen=True, tag="leave"):
    """Leaves the room. Nobody waits for this member any more."""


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
    id: LineId | None = None
    """Random. A line that is sent again after a lost link is then said only once."""


MemberRequest = Sit | Watch | Quit | Say


class Swap(Struct, frozen=True, tag="swap"):
    """Exchanges whoever is in two seats, person or bot."""

    first: Seat
    second: Seat


class SetBot(Struct, frozen=True, tag="set_bot"):
    seat: Seat
    level: Level


class Remove(Struct, frozen=True, tag="remove"):
    """Sends a guest away, and changes the code so that they stay away."""

    member: MemberId


class Start(Struct, frozen=True, tag="start"):
    """Begins with the people who have agreed, here or away. Bots take the other seats."""


class SetTerms(Struct, frozen=True, tag="set_terms"):
    """Between games. Everyone keeps their seat, and must accept a new bet again."""

    terms: Terms


class NewEvening(Struct, frozen=True, tag="new_evening"):
    """Between games. Clears the evening's standings."""


class GiveSeat(Struct, frozen=True, tag="give_seat"):
    """Gives a spectator the seat of a bot, or of someone who is absent.

    During a game the seat is only lent: the stake stays with whoever was dealt in, who gets the
    seat back on returning.
    """

    seat: Seat
    member: MemberId


LobbyCommand = Swap | SetBot | SetTerms | Remove | Start | GiveSeat | NewEvening


class Said(Struct, frozen=True, tag="said"):
    member: Member
    text: str
    phrase: Phrase | None
    id: LineId | None = None


class Denial(StrEnum):
    NO_SEAT = "no_seat"
    OTHER_STAKE = "other_stake"
    CANNOT_AFFORD = "cannot_afford"
    """The player's own computer finds this, since a table knows nothing of anyone's chips."""
    NOBODY_SEATED = "nobody_seated"
    """Only for a host with no seat, who has asked to start."""
    NOT_HOST = "not_host"
    NOT_NOW = "not_now"
    TOO_FAST = "too_fast"


class Denied(Struct, frozen=True, tag="denied"):
    """A request to the room that changed nothing."""

    denial: Denial
