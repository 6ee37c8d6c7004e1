"""Text that comes from outside: a player's words, and JSON from a file or a peer."""

import codecs
import re
import unicodedata

MAX_NAME_LENGTH = 20
MAX_NESTING = 32

_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of Persian words and of emoji.
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with nothing that steers a terminal or bidi text."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())[:limit].rstrip()


def plain_name(text: str) -> str:
    return plain(text, MAX_NAME_LENGTH)


def decode(data: bytes) -> str:
    """Reads UTF-8 or UTF-16, with or without a byte-order mark. Raises UnicodeDecodeError."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    # JSON opens with an ASCII character, so in UTF-16 one of its first two bytes is zero.
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    return data.decode("utf-8-sig")


def nested_too_deep(json: str, limit: int = MAX_NESTING) -> bool:
    """Tells, without recursing, whether a parser would have to go deeper than `limit`."""
    depth = 0
    for match in _JSON_TOKEN.finditer(json):
        if match[0] in ("[", "{"):
            depth += 1
            if depth > limit:
                return True
        elif match[0] in ("]", "}"):
            depth -= 1
    return False
