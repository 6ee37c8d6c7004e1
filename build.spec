"""PyInstaller's recipe for all three systems: one folder, and no console window.

tools/package.py runs it, and wraps the result. tools/packaging/contents.py chooses what goes in.
"""

import sys
from pathlib import Path

import msgspec
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, CONF["specpath"])

from tools.packaging import contents, icons, macos, notices
from trix_desktop import __version__
from trix_desktop.ui.panels.licences import LISTING

ROOT, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])

found = Analysis(
    [ROOT / "tools/packaging/entry.py"],
    # The same places as in the wheel.
    datas=[(ROOT / folder, f"trix_desktop/{folder}") for folder in ("assets", "i18n")],
    # Subcommands are imported by name, and zeroconf's compiled modules hide their imports.
    hiddenimports=[*collect_submodules("trix_desktop.cli"), *collect_submodules("zeroconf")],
    excludes=contents.UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
)
files = [contents.as_source(each) for each in found.binaries + found.datas if contents.wanted(each)]
everything = [*files, *found.pure]
if faults := notices.faults(everything):
    sys.exit("\n".join(faults))
# The bundle's own list takes the place of the checkout's.
listing = WORK / LISTING.name
listing.write_bytes(msgspec.json.format(msgspec.json.encode(notices.carried(everything))))
files = [(to, str(listing) if Path(file) == LISTING else file, kind) for to, file, kind in files]
modules = PYZ(found.pure)


def program(name: str, **options: object) -> EXE:
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


def icon(name: str, picture: bytes) -> str:
    (WORK / name).write_bytes(picture)
    return str(WORK / name)


if sys.platform == "win32":
    ico = icon("trix.ico", icons.ico())
    # A program without a console window cannot print to a terminal, so it has a twin that can.
    # Typing `trix` finds the twin, because Windows tries .com before .exe.
    twin = ("trix.com", program("terminal", console=True, icon=ico).name, "EXECUTABLE")
    COLLECT(program("trix", console=False, icon=ico), [twin], files, name="trix")
elif sys.platform == "darwin":
    BUNDLE(
        COLLECT(program("trix", console=False), files, name="trix"),
        name="Trix.app",
        icon=icon("trix.icns", icons.icns()),
        version=__version__,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFO_PLIST,
    )
else:
    COLLECT(program("trix"), [*map(contents.spared_stripping, files)], name="trix", strip=True)
