import os
import subprocess
import sys

import pytest

from trix_desktop.workers.blas import ONE_THREAD

IMPORTS = """
import os
before = dict(os.environ)
import trix_desktop.bots.expert, trix_desktop.bots.arena_workers, trix_desktop.cli
print(os.environ == before)
"""

# Opening the window is replaced by loading Hard, as the engine does at Hard's first choice.
COMMAND = """
import os, sys
from trix_desktop.cli import main

def note(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        print(os.environ.get("OPENBLAS_NUM_THREADS"), flush=True)
        os._exit(0)

sys.addaudithook(note)
import trix_desktop.cli.play as play
play.run = lambda _: __import__("trix_desktop.bots.hard")
main(sys.argv[1:])
import trix_desktop.bots.hard
"""


def printed(code, *words):
    unlimited = {name: value for name, value in os.environ.items() if name not in ONE_THREAD}
    run = [sys.executable, "-c", code, *words]
    return subprocess.run(run, env=unlimited, capture_output=True, text=True).stdout.strip()


def test_importing_the_bots_leaves_the_environment_alone():
    assert printed(IMPORTS) == "True"


@pytest.mark.parametrize("words", [[], ["review", "missing.trix"]], ids=["window", "subcommand"])
def test_the_command_sets_the_limit_before_numpy_loads(words):
    assert printed(COMMAND, *words) == "1"
