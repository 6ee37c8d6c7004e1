"""Checks that a bundle gives its libraries what their licences ask, and lists them for About.

Every module and native library must belong to a component of assets/licences/bundled.json, and
every Qt library must have its section in Qt's notices. Otherwise the build stops.
"""

import pyexpat
import re
import shutil
import sqlite3
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec.structs import replace

from tools.packaging.contents import Entry, qt_library
from trix_desktop.resources import ASSETS
from trix_desktop.ui.panels.licences import Component, listed, with_version

QT_NOTICES = ASSETS / "licences" / "inside-qt.txt"

_KNOWN_TO_PYTHON = {
    "SQLite": sqlite3.sqlite_version,
    "zlib": zlib.ZLIB_RUNTIME_VERSION,
    "Expat": pyexpat.EXPAT_VERSION.removeprefix("expat_"),
}
# A Windows library's version record starts with this signature and the record's own version.
_DLL_VERSION = re.compile(rb"\xbd\x04\xef\xfe\x00\x00\x01\x00(.{8})", re.DOTALL)


def qt_heading(library: str) -> str:
    return f"======== Qt {library} ========"


def faults(entries: Iterable[Entry]) -> list[str]:
    """Returns a sentence for each notice that the bundle lacks."""
    components, qt_notices = listed(), QT_NOTICES.read_text("utf-8")
    found = set()
    for entry in filter(_is_code_by_others, entries):
        place, owners = _place(entry), [each for each in components if _owns(each, entry)]
        if not owners:
            found.add(f"Credit {place} in assets/licences/bundled.json, or leave it out.")
        elif entry[2] == "PYMODULE" and any("LGPL" in owner.licence for owner in owners):
            found.add(f"{place} is under the LGPL: add it to REPLACEABLE in contents.py.")
        elif (library := qt_library(place)) and qt_heading(library) not in qt_notices:
            found.add(f"Qt {library} has no notices: run tools/build_qt_notices.py.")
    return sorted(found)


def carried(entries: Iterable[Entry]) -> list[Component]:
    """Returns the components that these entries belong to, each with its version."""
    code = sorted(filter(_is_code_by_others, entries))
    components = []
    for component in listed():
        files = [entry for entry in code if _owns(component, entry)]
        if files and not component.version_of:
            version = _KNOWN_TO_PYTHON.get(component.name) or _version_of_file(Path(files[0][1]))
            components.append(replace(component, version=version))
        elif files or not component.places:
            components.append(with_version(component))
    return components


def _place(entry: Entry) -> str:
    """A module inside the executable counts as its package's `__init__.py`."""
    name, _, kind = entry
    if kind == "PYMODULE":
        return f"{name.partition('.')[0]}/__init__.py"
    return name.replace("\\", "/")


def _is_code_by_others(entry: Entry) -> bool:
    place = _place(entry)
    package = place.partition("/")[0]
    standard = package in sys.stdlib_module_names or package.startswith("_sysconfigdata")
    is_code = entry[2] in ("BINARY", "EXTENSION") or place.endswith(".py")
    return is_code and not standard and package != "trix_desktop"


def _owns(component: Component, entry: Entry) -> bool:
    place = _place(entry).lower()
    return any(fnmatchcase(place, pattern.lower()) for pattern in component.places)


def _version_of_file(library: Path) -> str:
    """Reads the version from the file, else from its Debian package, else from its name."""
    if library.suffix == ".dll" and (record := _DLL_VERSION.search(library.read_bytes())):
        minor, major, _, patch = struct.unpack("<4H", record[1])
        return f"{major}.{minor}.{patch}"
    if package := _ask_dpkg("--search", f"*/{library.resolve().name}").partition(": ")[0]:
        return _ask_dpkg("--show", "--showformat=${source:Upstream-Version}", package)
    return library.name.partition(".so.")[2] or library.name


def _ask_dpkg(*arguments: str) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
