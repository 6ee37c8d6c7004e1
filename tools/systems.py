"""The systems that Trix runs on, and why set-up fails on the others.

The limits are those of PySide6's wheels, which ask more than any other library's. The installers
take them from here. Standard library only, because tools/run.py needs this before anything else.
"""

from __future__ import annotations

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
"""By processor. Qt has no wheels for any other."""
OLDEST_MACOS = (14, 4)
OLDEST_WINDOWS_BUILD, OLDEST_WINDOWS_10 = 17763, "1809"
NEWEST_PYTHON = (3, 15)

# pip warns at every retry, so only its last one shows that the connection has failed for good.
_NO_CONNECTION = re.compile(
    r"Retry\(total=0|Could not fetch URL|Max retries exceeded|^\S*(ReadTimeout|Protocol)Error",
    re.MULTILINE,
)
_DISK_FULL = re.compile("No space left on device|Disk quota exceeded|not enough space on the disk")
_NO_WHEEL = re.compile(r"No matching distribution found for ([\w.-]+)")


class Computer(NamedTuple):
    platform: str
    """As in sys.platform."""
    release: tuple[int, ...]
    """The version of glibc or macOS, or Windows' build. Empty on a Linux that has no glibc."""
    processor: str
    python: tuple[int, ...]
    bits: int = 64
    ordinary_python: bool = True
    """Whether it is CPython with the global lock, the only kind that PySide6 has wheels for."""


def this_computer() -> Computer:
    if sys.platform == "win32":
        release = str(sys.getwindowsversion().build)
    elif sys.platform == "darwin":
        release = platform.mac_ver()[0]
    else:
        library, version = platform.libc_ver()
        release = version if library == "glibc" else ""
    return Computer(
        sys.platform,
        tuple(map(int, re.findall(r"\d+", release))),
        platform.machine(),
        sys.version_info[:2],
        64 if sys.maxsize > 2**32 else 32,
        sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED"),
    )


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def why_unsupported(computer: Computer) -> str | None:
    """The system comes first, because another Python would not help on one that is too old."""
    return _system_fault(computer) or _python_fault(computer)


def why_pip_failed(errors: str, computer: Computer) -> str:
    """pip says "no matching distribution" for most causes, so this tells them apart."""
    if _NO_CONNECTION.search(errors):
        return "pip cannot reach its package index. Check the connection, and run this again."
    if _DISK_FULL.search(errors):
        return "The disk is full. Make room, and run this again."
    if reason := why_unsupported(computer):
        return reason
    if missing := _NO_WHEEL.search(errors):
        return (
            f"pip's package index has no release of {missing[1]} that suits Trix and "
            f"Python {dotted(computer.python)} on {computer.platform} ({computer.processor})."
        )
    return "pip has given the reason above."


def _system_fault(computer: Computer) -> str | None:
    release, found = computer.release, dotted(computer.release)
    if computer.platform == "win32":
        needed = f"Windows 10 version {OLDEST_WINDOWS_10} (build {OLDEST_WINDOWS_BUILD})"
        return _too_old(needed, f"build {found}") if release < (OLDEST_WINDOWS_BUILD,) else None
    if computer.platform == "darwin":
        return _too_old(f"macOS {dotted(OLDEST_MACOS)}", found) if release < OLDEST_MACOS else None
    if computer.platform != "linux":
        return f"Trix needs Linux, Windows or macOS, and this is {computer.platform}."
    if computer.processor not in OLDEST_GLIBC:
        return f"Trix needs a 64-bit x86 or ARM system, and this is {computer.processor}."
    if not release:
        return "Trix needs a Linux with glibc, and this one has another C library, such as musl."
    oldest = OLDEST_GLIBC[computer.processor]
    return _too_old(f"glibc {dotted(oldest)}", found) if release < oldest else None


def _too_old(needed: str, found: str) -> str:
    return f"This system is too old. Trix needs {needed} or newer, and it has {found}."


def _python_fault(computer: Computer) -> str | None:
    if computer.bits != 64:
        return "This Python is 32-bit. Install a 64-bit one, and run this with it."
    if not computer.ordinary_python:
        return "Qt has no wheels for PyPy or a free-threaded Python. Run this with the usual one."
    if computer.python > NEWEST_PYTHON:
        return (
            f"Python {dotted(computer.python)} is too new for Qt's wheels. "
            f"Run this with Python {dotted(NEWEST_PYTHON)} or older."
        )
    return None
