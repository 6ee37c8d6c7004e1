"""Who may come into a room: a newcomer by the code or an invitation, and a member by their key."""

import unicodedata
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.table.keys import key_of, new_token
from trix_desktop.table.lobby import MAX_TABLE_NAME_LENGTH
from trix_desktop.table.protocol import Hello, Way
from trix_desktop.table.setup import Code, Id, Key, Venue, new_id

CODE_LENGTH = 6
WRONG_CODES = 5
WRONG_CODE_SECONDS = 60.0


@dataclass(frozen=True)
class Caller:
    """Someone who has finished the handshake."""

    key: Key
    hello: Hello
    is_invited: bool
    """Has proved the code or an invitation's secret."""
    far: bool = False


def new_code(rng: Random) -> Code:
    return f"{rng.randrange(10**CODE_LENGTH):0{CODE_LENGTH}}"


def new_venue(name: str, rng: Random, code: Code | None = None) -> Venue:
    return Venue(new_id(rng), text.plain(name, MAX_TABLE_NAME_LENGTH), code or new_code(rng))


def western(typed: str) -> str:
    """Returns what was typed or pasted, with Western digits and no spaces or direction marks."""
    visible = "".join(text.plain(typed, len(typed)).split())
    return "".join(str(unicodedata.decimal(character, character)) for character in visible)


def parse_code(typed: str) -> Code | None:
    code = western(typed).replace("-", "")
    return code if len(code) == CODE_LENGTH and code.isdecimal() else None


class Throttle:
    """Lets each sender do something `count` times in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._recent: deque[tuple[float, Hashable]] = deque()

    def spent(self, sender: Hashable, now: float) -> bool:
        while self._recent and self._recent[0][0] <= now - self._seconds:
            self._recent.popleft()
        return sum(who == sender for _, who in self._recent) >= self._count

    def note(self, sender: Hashable, now: float) -> None:
        self._recent.append((now, sender))

    def take_back(self, sender: Hashable) -> None:
        if latest := next((each for each in reversed(self._recent) if each[1] == sender), None):
            self._recent.remove(latest)


class Door:
    def __init__(self, venue: Venue, token: Id | None = None) -> None:
        """`token` is the host's, and gives the table its key."""
        self.token = token or new_token()
        self.key = key_of(self.token)
        proven = tuple(dict.fromkeys((*venue.proven, self.key)))
        secret = venue.secret or new_token()
        self.venue = replace(venue, host=None, link=None, secret=secret, proven=proven)
        self.addresses: tuple[str, ...] = ()
        self._guesses = Throttle(WRONG_CODES, WRONG_CODE_SECONDS)
        self._barred: set[Key] = set()

    def secret_for(self, way: Way) -> str:
        return {Way.CODE: self.venue.code, Way.LINK: self.venue.secret}.get(way) or ""

    def take_guess(self, address: str, now: float) -> bool:
        """Returns whether that address may try a code.

        A try counts from its start, or many could be begun at once. A right one is returned.
        """
        if allowed := not self._guesses.spent(address, now):
            self._guesses.note(address, now)
        return allowed

    def return_guess(self, address: str) -> None:
        self._guesses.take_back(address)

    def bars(self, key: Key) -> bool:
        return key in self._barred

    def bar(self, key: Key, rng: Random) -> None:
        self._barred.add(key)
        self.venue = replace(self.venue, code=new_code(rng), secret=new_token())
