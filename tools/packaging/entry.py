"""Where the frozen program starts."""

import multiprocessing
import os
import sys

from trix_desktop.cli import main


def spare_children_our_libraries() -> None:
    """A bot's command or a browser must load the system's libraries, not the bundle's."""
    if sys.platform != "linux":
        return
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # Our own workers do need the bundle's, and this makes each set the path up afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    spare_children_our_libraries()
    # A worker is this same program. Without this, each would open a game of its own.
    multiprocessing.freeze_support()
    sys.exit(main())
