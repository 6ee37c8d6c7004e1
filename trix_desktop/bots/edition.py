"""Tells these bots from those of another release, whose results would not compare."""

import zlib
from functools import cache

from trix_desktop.resources import ASSETS

CODE = 2
"""Raise this with any change of code that makes a bot choose differently."""
_SHORT_CHECKSUM_BITS = 16


@cache
def weights_checksum() -> int:
    from zipfile import ZipFile  # The launch has no need of it.

    checksums = []
    for file in sorted((ASSETS / "bots").glob("*.npz")):
        with ZipFile(file) as weights:
            checksums += [each.CRC for each in weights.infolist()]
    return zlib.crc32(repr(checksums).encode())


def bots_version() -> int:
    """Returns the code's number and a short checksum of the weights, as one number."""
    return CODE << _SHORT_CHECKSUM_BITS | weights_checksum() % (1 << _SHORT_CHECKSUM_BITS)


def version_name(version: int) -> str:
    """Returns a version as people see it, such as `1.0a3f`."""
    return "{}.{:04x}".format(*divmod(version, 1 << _SHORT_CHECKSUM_BITS))
