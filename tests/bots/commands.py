"""Command lines for the arena to start."""

import shlex
import subprocess
import sys

TRIX = [sys.executable, "-m", "trix_desktop"]


def command(*words):
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def python(code):
    return command(sys.executable, "-c", code)
