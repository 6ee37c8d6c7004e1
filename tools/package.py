"""Builds this system's packages: freezes the game by build.spec, then wraps the result."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.packaging import linux, macos, windows

ROOT = Path(__file__).resolve().parent.parent
SYSTEMS = {"linux": linux, "win32": windows, "darwin": macos}


def freeze(python: list[str], scratch: Path) -> Path:
    frozen = scratch / "frozen"
    folders = ["--distpath", str(frozen), "--workpath", str(scratch / "work")]
    pyinstaller = [*python, "-m", "PyInstaller", "--log-level", "WARN"]
    print("Freezing the game. This and packing it take a few minutes.", flush=True)
    # Through pipes, because Python cannot start under Wine if a standard stream is a file.
    run = subprocess.run(
        [*pyinstaller, *folders, "build.spec"], cwd=ROOT, input=b"", capture_output=True
    )
    sys.stderr.buffer.write(run.stdout + run.stderr)
    run.check_returncode()
    return frozen


def build(platform: str, python: list[str], output: Path) -> None:
    system = SYSTEMS[platform]
    if missing := [tool for tool in (python[0], *system.TOOLS) if not shutil.which(tool)]:
        sys.exit(f"Install these first, and put them on the PATH: {', '.join(missing)}")
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="trix-package-") as folder:
        scratch = Path(folder)
        packages = system.wrap(freeze(python, scratch), scratch, output)
    for package in packages:
        megabytes = package.stat().st_size / 1e6
        print(f"{package}: {megabytes:.1f} MB")
        if system.MOST_MEGABYTES and megabytes > system.MOST_MEGABYTES:
            sys.exit(f"That is over the limit of {system.MOST_MEGABYTES} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist/")
    add("--wine", metavar="PYTHON.EXE", help="build for Windows, with this Python under Wine")
    arguments = parser.parse_args()
    output = arguments.output.resolve()
    try:
        if arguments.wine:
            build("win32", ["wine", str(Path(arguments.wine).resolve())], output)
        else:
            build(sys.platform, [sys.executable], output)
    except subprocess.CalledProcessError:
        sys.exit("The build failed, for the reason above.")


if __name__ == "__main__":
    main()
