"""Other people's work that comes with Trix, as listed in assets/licences/bundled.json.

A checkout's list has no versions: they are asked of what is installed. A package has its own copy
of the list, in which the build has kept what the package carries and written each version.
"""

import platform

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import qVersion

from trix_desktop.resources import ASSETS

LISTING = ASSETS / "licences" / "bundled.json"


class Component(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    licence: str
    file: str
    """The licence's text, under assets/."""
    source: str
    """Where its makers publish its source."""
    version: str = ""
    version_of: str = ""
    """Python, Qt, or the installed distribution whose version it has."""
    places: tuple[str, ...] = ()
    """Patterns for its files in a package. Art and fonts have none."""
    only_in_packages: bool = False


def listed() -> list[Component]:
    return msgspec.json.decode(LISTING.read_bytes(), type=list[Component])


def components() -> list[Component]:
    """Returns what comes with this copy of Trix."""
    return [with_version(each) for each in listed() if each.version or not each.only_in_packages]


def with_version(component: Component) -> Component:
    if component.version or not component.version_of:
        return component
    return replace(component, version=_installed_version(component.version_of))


def _installed_version(name: str) -> str:
    from importlib import metadata  # It is slow to import, and a launch does not need it.

    runtimes = {"Python": platform.python_version(), "Qt": qVersion()}
    return runtimes.get(name) or metadata.version(name)
