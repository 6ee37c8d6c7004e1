"""A challenge as a code for a chat, or as a file. See docs/reference/contests.md.

A code has only letters and digits, which no chat takes for markup. It begins with a mark and its
own length, so it can be found again among other words, however its lines have been broken.
"""

import json
import re
import string
import unicodedata
from enum import Enum, auto
from hashlib import sha256
from itertools import islice
from pathlib import Path

from trix_desktop.contests.challenge import Challenge
from trix_desktop.contests.packing import pack, unpack
from trix_desktop.errors import BadInput
from trix_desktop.rules.documents import MAX_BYTES
from trix_desktop.rules.record import FORMAT

MARK, VERSION = "TRIX", "1"
SUFFIX = "trix"
"""A record's too, so the system already opens such a file with Trix."""
_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_WIDTH, _CHECK_WIDTH = 2, 4
_HEAD = len(MARK) + len(VERSION) + _LENGTH_WIDTH
_START = re.compile(rf"{MARK}([1-9])(?=\w{{12}})", re.IGNORECASE)
"""A mark in the wrong case still begins a code, so that the damage can be named."""
_MOST_CODES = 50
_SHORTEST = 40


class Damage(Enum):
    NO_CODE = auto()
    CUT_SHORT = auto()
    ALTERED = auto()
    NEWER = auto()


class BadCode(BadInput):
    def __init__(self, damage: Damage) -> None:
        super().__init__(damage.name.lower().replace("_", " "))
        self.damage = damage


def code_of(challenge: Challenge) -> str:
    body = _spelled(pack(challenge))
    return f"{MARK}{VERSION}{_spelled(len(body)):0>{_LENGTH_WIDTH}}{body}{_check(body)}"


def challenges_in(text: str) -> list[Challenge]:
    """Returns every whole code in a text. Raises BadCode if there is none."""
    letters, found, faults = _letters_of(text), [], []
    for start in islice(_START.finditer(letters), _MOST_CODES):
        try:
            found.append(_read(letters[start.start() :]))
        except BadCode as fault:
            # Words such as "Trix 1 more time" begin like a code, but seldom in capitals.
            faults.append((start[0] == MARK + VERSION, fault))
    if found:
        return found
    raise max(faults, key=lambda each: each[0], default=(False, BadCode(Damage.NO_CODE)))[1]


def file_of(challenge: Challenge) -> bytes:
    document = {"format": FORMAT, "challenge": code_of(challenge)}
    return f"{json.dumps(document, indent=1)}\n".encode()


def text_of(file: Path) -> str:
    """Reads a challenge's file, or a message that was saved as one. Raises OSError."""
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES)
    return data.decode(json.detect_encoding(data), "replace")


def challenge_text_in(file: Path) -> str | None:
    """Returns the text of a file that is meant as a challenge, damaged or not."""
    try:
        text = text_of(file)
    except OSError:
        return None
    meant = '"challenge"' in text or _START.search(_letters_of(text))
    # A record's names may be any words at all.
    return text if meant and '"deals"' not in text else None


def _read(letters: str) -> Challenge:
    if letters[len(MARK)] != VERSION:
        is_a_code = letters.startswith(MARK) and len(letters) >= _SHORTEST
        raise BadCode(Damage.NEWER if is_a_code else Damage.NO_CODE)
    end = _HEAD + _value(letters[_HEAD - _LENGTH_WIDTH : _HEAD])
    body, check = letters[_HEAD:end], letters[end : end + _CHECK_WIDTH]
    if len(check) < _CHECK_WIDTH and letters.startswith(MARK):
        raise BadCode(Damage.CUT_SHORT)
    if check != _check(body):
        raise BadCode(Damage.ALTERED)
    try:
        return unpack(_value(body))
    except LookupError:
        raise BadCode(Damage.NEWER) from None
    except ValueError:
        raise BadCode(Damage.ALTERED) from None


def _letters_of(text: str) -> str:
    """Keeps only what a code is made of. A phone may have made its digits Arabic, or wide."""
    plain = unicodedata.normalize("NFKC", text[:MAX_BYTES])
    return re.sub(r"[^0-9A-Za-z]", "", re.sub(r"\d", lambda digit: str(int(digit[0])), plain))


def _check(body: str) -> str:
    return _spelled(int.from_bytes(sha256(body.encode()).digest()))[-_CHECK_WIDTH:]


def _spelled(number: int) -> str:
    letters = ""
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        letters = _ALPHABET[digit] + letters
    return letters


def _value(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    return number
