"""Sets up whatever is missing, then plays or tests. It needs nothing but Python 3.11 or newer.

python3 tools/run.py [trix's arguments]       play
python3 tools/run.py test [pytest's arguments]
python3 tools/run.py train [the trainer's arguments]
python3 tools/run.py setup                    also install the developers' tools, and stop
"""

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import systems

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"play": "", "test": "[test]", "setup": "[dev]", "train": "[train]"}
# The first has no window, and runs the tests in about half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium() -> "str | None":
    """Returns the browser for the tests of the phones' page, if there is one."""
    return os.environ.get("TRIX_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def find_caddy() -> "str | None":
    """Returns the web server for the tests of the relay, if there is one."""
    return shutil.which("caddy") or shutil.which("caddy", path=ENVIRONMENT / "caddy/usr/bin")


def fetch_caddy() -> None:
    """Unpacks Debian's Caddy into the environment. Installing it would start it, on port 80."""
    if find_caddy() or not shutil.which("apt-get"):
        return
    with tempfile.TemporaryDirectory() as folder:
        download = ["apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", "caddy"]
        if subprocess.call(download, cwd=folder) and os.geteuid() == 0:
            subprocess.call(["apt-get", "-qq", "update"])
            subprocess.call(download, cwd=folder)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, ENVIRONMENT / "caddy"], check=True)


def missing_tools() -> "list[str]":
    """Returns the missing tools that check the phones' page. The game works without them."""
    browser = "chromium-headless-shell" if _is_debian() else "chromium"
    found = {browser: find_chromium(), "npm": shutil.which("npm")}
    return [package for package, path in found.items() if not path]


def _is_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split()


def missing_packages(with_window: bool) -> "list[str]":
    if sys.platform != "linux":
        return []
    qt = runpy.run_path(str(ROOT / "trix_desktop" / "system_libraries.py"))
    wanted = {**qt["BASE"], **qt["SOUND"], **(qt["X11"] if with_window else {})}
    packages: list[str] = qt["missing"](wanted)
    # Debian and Ubuntu split this part of the standard library into a package of its own.
    if not PYTHON.exists() and importlib.util.find_spec("ensurepip") is None:
        packages.append(f"python3.{sys.version_info.minor}-venv")
    return packages


def install_system_packages(packages: "list[str]") -> None:
    """Installs as root, and otherwise asks first. If declined, the game says what it lacks."""
    print("These system packages are missing:", " ".join(packages), flush=True)
    if shutil.which("apt-get") is None:
        print("Those are Debian's names. Install your system's equivalents if Trix does not start.")
        return
    prefix = []
    if os.geteuid() != 0:
        prefix = ["sudo"]
        if not (shutil.which("sudo") and sys.stdin.isatty() and agrees("Install them with sudo?")):
            print("To install them yourself, as root: apt-get install", " ".join(packages))
            return
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)  # One broken source need not stop us.
    if subprocess.call([*apt, "install", "-y", "--no-install-recommends", *packages]):
        sys.exit("Set-up failed. apt-get has given the reason above.")


def agrees(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def pip_install(python: Path, *arguments: str) -> None:
    """If pip fails, this exits with the cause."""
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run = subprocess.run([*pip, *arguments], cwd=ROOT, stderr=subprocess.PIPE)
    if run.returncode:
        errors = run.stderr.decode(errors="replace")
        cause = systems.why_pip_failed(errors, systems.this_computer())
        sys.exit(f"{errors}\nSet-up failed. {cause}")


def install_python_packages(extra: str) -> None:
    """Installs the packages, unless pyproject.toml and the checkout's place are unchanged."""
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / "installed.txt"
    installed = stamp.read_text().split() if PYTHON.exists() and stamp.exists() else []
    if digest + extra in installed:
        return
    print("Installing Trix's Python packages into .venv. This takes a minute, once.", flush=True)
    if not stamp.exists() or not PYTHON.exists():
        if importlib.util.find_spec("ensurepip") is None:
            sys.exit("This Python cannot make a virtual environment until it has its venv package.")
        # A set-up that failed may have left links to another Python, which venv would keep.
        for link in ENVIRONMENT.glob("bin/python*"):
            link.unlink()
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip_install(PYTHON, "--editable", f".{extra}")
    included = ("", extra, *(["[test]"] if extra == "[dev]" else []))
    current = {each for each in installed if each.startswith(digest)}
    stamp.write_text("\n".join(sorted(current | {digest + each for each in included})))


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
        sys.exit(f"Trix needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments[:1] in (["test"], ["setup"], ["train"]) else "play"
    try:
        packages = missing_packages(with_window=task in ("play", "setup"))
        if packages := packages + (missing_tools() if task == "setup" else []):
            install_system_packages(packages)
        install_python_packages(EXTRAS[task])
        if task == "setup":
            fetch_caddy()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up failed. {error}")
    if task == "test":
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT
        )
    if task == "train":
        return subprocess.call([str(PYTHON), "-m", "tools.train", *arguments[1:]], cwd=ROOT)
    if task == "play":
        status = subprocess.call([str(PYTHON), "-m", "trix_desktop", *arguments])
        # pip installs Qt on some versions of Windows and macOS on which it cannot start.
        if status and (reason := systems.why_unsupported(systems.this_computer())):
            print(reason, file=sys.stderr)
        return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
