"""Describes the .app to macOS, and wraps it as a disk image."""

import platform
import shutil
import subprocess
from pathlib import Path

from tools import systems
from trix_desktop import __version__

TOOLS = ("hdiutil",)
MOST_MEGABYTES = None

IDENTIFIER = "local.trix.Trix"
_RECORD = f"{IDENTIFIER}.record"
INFO_PLIST = {
    "CFBundleLocalizations": ["en", "ar"],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": systems.dotted(systems.OLDEST_MACOS),
    # Without these two, macOS hides the tables on the local network.
    "NSBonjourServices": ["_trix._tcp"],
    "NSLocalNetworkUsageDescription": "Trix finds and hosts tables on your local network.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Trix game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_RECORD],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD,
            "UTTypeDescription": "Trix game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["trix"]},
        }
    ],
}


def wrap(frozen: Path, scratch: Path, output: Path) -> list[Path]:
    volume = scratch / "volume"
    shutil.copytree(frozen / "Trix.app", volume / "Trix.app", symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    image = output / f"trix-{__version__}-macos-{platform.machine()}.dmg"
    options = ["-volname", "Trix", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)
    return [image]
