"""Tests Trix with the lowest version of each library that pyproject.toml allows.

They go into an environment of their own, build/lowest, which is kept for the next run. Arguments
are pytest's, in place of the usual choice of tests: `tests` runs them all.
"""

import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.run import ROOT, pip_install

ENVIRONMENT = ROOT / "build" / "lowest"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# With the self-test, these use every library that has a lower bound.
TESTS = ("tests/cli", "tests/net", "tests/storage", "tests/test_packaging.py")
# These run Qt's lupdate, of which developers need a newer release than players need of Qt.
LEFT_OUT = "tests/test_translations.py"

_LOWER_BOUND = re.compile(r">=\s*([^\s,;]+)[^;]*")


def lowest(requirement: str) -> str:
    """`a>=1.2,<2` gives `a==1.2`. One with no lower bound is returned as it is."""
    versions, semicolon, marker = requirement.partition(";")
    return _LOWER_BOUND.sub(r"==\1", versions) + semicolon + marker


def install(requirements: list[str]) -> None:
    stamp, wanted = ENVIRONMENT / "installed.txt", "\n".join([str(ROOT), *requirements])
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip_install(PYTHON, "--no-compile", *requirements, "--editable", ".")
    stamp.write_text(wanted, "utf-8")


def main(arguments: list[str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    python = project["requires-python"].removeprefix(">=")
    if not sys.version.startswith(f"{python}."):
        sys.exit(f"Run this with Python {python}. Old libraries have no wheels for a newer one.")
    allowed = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    requirements = [lowest(requirement) for requirement in allowed]
    print("Testing with", *(each for each in requirements if "==" in each), flush=True)
    pytest = ["-m", "pytest", "-n", "auto", "--ignore", LEFT_OUT, *(arguments or TESTS)]
    self_test = ["-m", "trix_desktop", "--self-test"]
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    try:
        install(requirements)
        for command in [pytest] if arguments else [self_test, pytest]:
            subprocess.run([PYTHON, *command], cwd=ROOT, env=offscreen, check=True)
    except subprocess.CalledProcessError:
        sys.exit("The lowest versions fail, for the reason above.")


if __name__ == "__main__":
    main(sys.argv[1:])
