"""Wraps the bundle as an NSIS installer. makensis does this on Linux as well as on Windows."""

import subprocess
from pathlib import Path

from tools import systems
from tools.packaging import icons, template
from trix_desktop import __version__

TOOLS = ("makensis",)
MOST_MEGABYTES = 50


def wrap(frozen: Path, scratch: Path, output: Path) -> list[Path]:
    installer = output / f"trix-{__version__}-windows-setup.exe"
    icon, sidebar = scratch / "trix.ico", scratch / "sidebar.bmp"
    icon.write_bytes(icons.ico())
    sidebar.write_bytes(icons.sidebar())
    bundle = frozen / "trix"
    definitions = {
        "VERSION": __version__,
        "OLDEST_BUILD": systems.OLDEST_WINDOWS_BUILD,
        "OLDEST_VERSION": systems.OLDEST_WINDOWS_10,
        "BUNDLE": bundle,
        "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
        "ICON": icon,
        "SIDEBAR": sidebar,
        "INSTALLER": installer,
    }
    flags = [f"-D{name}={value}" for name, value in definitions.items()]
    script = template.FOLDER / "installer.nsi"
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, script], check=True)
    return [installer]
