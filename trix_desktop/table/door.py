"""Who may come into a room: the code for newcomers, and tokens for those who have been in."""

import hashlib
import hmac
import unicodedata
from collections import deque
from collections.abc import Hashable
from random import Random

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.table.lobby import MAX_TABLE_NAME_LENGTH
from trix_desktop.table.protocol import RefusalReason
from trix_desktop.table.setup import Code, Id, Key, Venue, new_id

CODE_LENGTH = 6
WRONG_CODES = 5
WRONG_CODE_SECONDS = 60.0


def key_of(token: Id) -> Key:
    return hashlib.sha256(token.encode()).hexdigest()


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


class Door:
    def __init__(self, venue: Venue, addresses: tuple[str, ...] = ()) -> None:
        self.venue, self.addresses = venue, addresses
        self._guesses = Throttle(WRONG_CODES, WRONG_CODE_SECONDS)
        self._barred: set[Key] = set()

    def check_code(self, code: str, address: str, now: float) -> RefusalReason | None:
        # This comes first, or a throttled guesser would still learn which guess is right.
        if self._guesses.spent(address, now):
            return RefusalReason.THROTTLED
        if hmac.compare_digest(parse_code(code) or "", self.venue.code):
            return None
        self._guesses.note(address, now)
        return RefusalReason.WRONG_CODE

    def bars(self, key: Key) -> bool:
        return key in self._barred

    def bar(self, key: Key, rng: Random) -> None:
        self._barred.add(key)
        self.venue = replace(self.venue, code=new_code(rng))
