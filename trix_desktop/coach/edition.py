"""Tells this coach's kept reviews from those of another, whose figures would not compare."""

from trix_desktop.bots.edition import weights_checksum
from trix_desktop.coach.findings import VERSION

_CHECKSUM_BITS = 32


def this_edition() -> int:
    """Returns the version and a checksum of the bots' weights, as one number.

    New weights therefore make a new edition by themselves. The first release wrote a plain 1.
    """
    return VERSION << _CHECKSUM_BITS | weights_checksum()
