"""Text that comes from outside: a player's words, and JSON from a file or a peer.

It also has the mark that the core puts on its own English, which only a screen translates.
"""

import re
import unicodedata

MAX_NAME_LENGTH = 20
MAX_PASSWORD_LENGTH = 200
MAX_NESTING = 32

# These are invisible, but they are part of the spelling of Persian words and of emoji.
_JOINERS = "\u200c\u200d"
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def plain(text: str, limit: int) -> str:
    """Makes one line of at most `limit` characters, which cannot steer a terminal or bidi text."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())[:limit].rstrip()


def plain_name(text: str) -> str:
    return plain(text, MAX_NAME_LENGTH)


def plain_password(text: str) -> str:
    """Drops the spaces and marks that a chat app puts around a pasted password."""
    return plain(text, MAX_PASSWORD_LENGTH)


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


def translate(context: str, english: str) -> str:
    """Marks English for the catalogues, where the window and the phone look it up."""
    return english
