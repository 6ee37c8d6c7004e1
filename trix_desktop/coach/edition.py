"""Tells this coach's kept reviews from those of another, whose figures would not compare."""

import zlib
from functools import cache
from zipfile import ZipFile

from trix_desktop.coach.findings import VERSION
from trix_desktop.resources import ASSETS

_CHECKSUM_BITS = 32


@cache
def this_edition() -> int:
    """Returns the version and a checksum of the bots' weights, as one number.

    New weights therefore make a new edition by themselves. The first release wrote a plain 1.
    """
    checksums = []
    for file in sorted((ASSETS / "bots").glob("*.npz")):
        with ZipFile(file) as weights:
            checksums += [each.CRC for each in weights.infolist()]
    return VERSION << _CHECKSUM_BITS | zlib.crc32(repr(checksums).encode())
