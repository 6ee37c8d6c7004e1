"""Decides what the bundle carries, out of all that PyInstaller finds.

Qt's libraries and plugins are kept by name, so that a new release of Qt cannot slip in a large or
a GPL-only one. notices.py checks that whatever is kept has its licence.
"""

import posixpath
import re
import sys
from pathlib import PurePosixPath

Entry = tuple[str, str, str]
"""PyInstaller's own form: the place in the bundle, the source, and the kind."""

QT_LIBRARIES = {
    *("Core", "Gui", "Multimedia", "Network", "Svg", "WebSockets", "Widgets"),
    # Loaded by those, or by a plugin. DBus also carries Linux's screen readers.
    *("Concurrent", "DBus", "WaylandClient", "XcbQpa"),
}
QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "multimedia": {"darwinmediaplugin", "windowsmediaplugin"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qxdgdesktopportal"},
    # Thin links to the system's own TLS, by which a relay or a tunnel is reached.
    "tls": {"qopensslbackend", "qschannelbackend", "qsecuretransportbackend"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
QT_TRANSLATIONS = {"qtbase_ar.qm", "qtbase_en.qm"}

REPLACEABLE = ("PySide6", "shiboken6", "zeroconf")
"""Under the LGPL a player may swap these for other builds, so they lie outside the executable."""

UNUSED_OF_NUMPY = ("ctypeslib", "distutils", "f2py", "fft", "matlib", "polynomial", "testing")
UNUSED_MODULES = [
    # Optional in the standard library, and each would bring a native library.
    *("_hashlib", "_ssl", "ssl", "_uuid", "bz2", "_bz2", "lzma", "_lzma"),
    *("curses", "_curses", "readline", "tkinter"),
    # Optional in our dependencies, and found whenever the developers' tools are installed.
    *("bcrypt", "colorama", "rich", "setuptools", "typing_extensions"),
    *("charset_normalizer", "psutil", "threadpoolctl", "torch", "yaml"),
    # Parts of numpy that it loads only when asked, and that the bots never ask for.
    *(f"numpy.{part}" for part in UNUSED_OF_NUMPY),
]

_COMPILED_SUFFIX = re.compile(r"(\.[\w-]+)?\.(so|pyd)$")
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9]\w*)")
_UNUSED_LIBRARY = re.compile(
    r"(lib)?(av(codec|format|util)|sw(resample|scale)|opengl32sw|crypto|ssl)\b"  # Video, GL, TLS.
    r"|api-ms-win|ucrtbase|icu\w*\.dll",  # Part of Windows 10.
    re.IGNORECASE,
)
# All else must be the player's own, to match the graphics driver, fonts and keyboard layouts.
# Many desktops lack the small xcb helpers, and the portable archive cannot ask for them.
_TAKEN_FROM_LINUX = re.compile(
    r"lib(python3|ffi|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)


def wanted(entry: Entry, platform: str = sys.platform) -> bool:
    place, source, kind = entry
    place = place.replace("\\", "/")
    if kind == "SYMLINK":
        target = posixpath.normpath(posixpath.join(posixpath.dirname(place), source))
        return wanted((target, "", "BINARY"), platform)
    path = PurePosixPath(place)
    if _UNUSED_LIBRARY.match(path.name) and kind == "BINARY":
        return False
    if path.parts[0] == "PySide6":
        return _wanted_of_qt(path)
    if platform == "linux" and kind == "BINARY" and len(path.parts) == 1:
        return bool(_TAKEN_FROM_LINUX.match(path.name))
    return True


def _wanted_of_qt(path: PurePosixPath) -> bool:
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    if "translations" in path.parts:
        return path.name in QT_TRANSLATIONS
    return qt_library(str(path)) in {None, *QT_LIBRARIES}


def qt_library(place: str) -> str | None:
    """Returns the Qt library that a file is, or is the binding of."""
    found = _QT_LIBRARY.search(place)
    return found[1] if found else None


def spared_stripping(entry: Entry) -> Entry:
    """The libraries in numpy's Linux wheel were relinked by patchelf, and `strip` corrupts those.

    PyInstaller copies data as it is.
    """
    place, source, kind = entry
    relinked = kind == "BINARY" and place.startswith("numpy.libs/")
    return place, source, "DATA" if relinked else kind


def as_source(entry: Entry) -> Entry:
    """Swaps each of zeroconf's optional compiled modules for its Python source.

    Python prefers the compiled one, and so would ignore a source file that was replaced.
    """
    place, source, kind = entry
    if kind != "EXTENSION" or not place.startswith("zeroconf"):
        return entry
    return _COMPILED_SUFFIX.sub(".py", place), _COMPILED_SUFFIX.sub(".py", source), "DATA"
