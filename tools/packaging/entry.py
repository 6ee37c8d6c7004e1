"""Where the frozen program starts."""

import multiprocessing
import os
import sys

from trix_desktop.cli import main


def restore_library_path() -> None:
    """Makes a bot's command or a browser load the system's libraries, not the bundle's."""
    if sys.platform != "linux":
        return
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # Our own children do need the bundle's libraries, so each sets the path up again.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    restore_library_path()
    # A worker is this same program. Without this, each would open a game of its own.
    multiprocessing.freeze_support()
    sys.exit(main())
