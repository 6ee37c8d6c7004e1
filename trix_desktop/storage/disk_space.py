"""Holds a little of the disk in reserve, and gives it up when a play cannot be saved."""

import os
import shutil
from pathlib import Path

RESERVE = 512 * 1024
"""In bytes: enough for an evening's games."""

_FILE_NAME = "trix.reserve"


def set_reserve_aside(folder: Path) -> None:
    """Writes the reserve, but only on a disk with plenty to spare. Raises OSError."""
    file = folder / _FILE_NAME
    if not file.exists() and shutil.disk_usage(folder).free > 4 * RESERVE:
        file.write_bytes(os.urandom(RESERVE))  # A compressing disk would store zeros in no space.


def release_reserve(folder: Path) -> bool:
    """Deletes the reserve. Returns False if there was none."""
    try:
        (folder / _FILE_NAME).unlink()
    except OSError:
        return False
    return True
