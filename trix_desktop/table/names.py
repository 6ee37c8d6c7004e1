"""Tells when two names that were typed on different days are the same name."""

import re
from functools import lru_cache
from unicodedata import normalize

# Accents, Arabic vowels and hamzas, the stretching stroke, joiners, emoji selectors and spaces.
_IGNORED = re.compile(r"[\u0300-\u036f\u064b-\u065f\u0670\u0640\u200c\u200d\ufe0e\ufe0f\s]")
_SAME_LETTERS = str.maketrans(
    {
        "\N{ARABIC LETTER ALEF WASLA}": "\N{ARABIC LETTER ALEF}",
        "\N{ARABIC LETTER TEH MARBUTA}": "\N{ARABIC LETTER HEH}",
        "\N{ARABIC LETTER ALEF MAKSURA}": "\N{ARABIC LETTER YEH}",
        "\N{ARABIC LETTER FARSI YEH}": "\N{ARABIC LETTER YEH}",
        "\N{ARABIC LETTER KEHEH}": "\N{ARABIC LETTER KAF}",
    }
)


@lru_cache(maxsize=256)
def known_as(name: str, avatar: int | None = None) -> str:
    """Returns what every spelling of a name has in common.

    Someone with no name is called after their avatar, and so is known by it. That form starts with
    a space, which no name's does.
    """
    bare = _IGNORED.sub("", normalize("NFKD", name.casefold())).translate(_SAME_LETTERS)
    return bare or f" {avatar}"
