"""Wraps the bundle as a .deb and as a portable archive."""

import platform
import re
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import systems
from tools.packaging import icons, template
from trix_desktop import __version__, system_libraries

TOOLS = ("dpkg-deb", "objdump", "strip")
MOST_MEGABYTES = 70

# Beyond what the game's own set-up installs: Wayland, and what any system with Python has.
_ALSO_NEEDED = (
    *("libwayland-client0", "libwayland-cursor0"),
    *("libexpat1", "libfreetype6", "libstdc++6", "libzstd1", "zlib1g"),
)
_ICON_SIZES = (48, 64, 128, 256)


def wrap(frozen: Path, scratch: Path, output: Path) -> list[Path]:
    # Side by side, because compressing is most of the build's time.
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(pack, frozen / "trix", scratch, output) for pack in (_deb, _archive)]
    return [job.result() for job in jobs]


def _write_desktop_files(share: Path) -> None:
    """Writes the menu entry, the file type and the icons, laid out as under /usr/share."""
    files = {
        "applications/trix.desktop": template.fill("trix.desktop").encode(),
        "mime/packages/trix.xml": template.fill("mime.xml").encode(),
        "icons/hicolor/scalable/apps/trix.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{size}x{size}/apps/trix.png": icons.png(size) for size in _ICON_SIZES},
    }
    for name, data in files.items():
        _write(share / name, data)


def _deb(bundle: Path, scratch: Path, output: Path) -> Path:
    root = scratch / "deb"
    share = root / "usr/share"
    shutil.copytree(bundle, root / "usr/lib/trix", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/trix").symlink_to("../lib/trix/trix")
    _write_desktop_files(share)
    _write(share / "metainfo/local.trix.Trix.metainfo.xml", template.fill("metainfo.xml").encode())
    _write(share / "doc/trix-desktop/copyright", template.fill("copyright").encode())
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = template.fill(
        "control",
        version=__version__,
        architecture=architecture,
        kilobytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
        depends=", ".join(_dependencies(bundle)),
    )
    _write(root / "DEBIAN/control", control.encode())
    _make_readable_by_all(root)
    deb = output / f"trix-desktop_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb], check=True)
    return deb


def _dependencies(bundle: Path) -> list[str]:
    qt = system_libraries.BASE | system_libraries.X11 | system_libraries.SOUND
    glibc = systems.dotted(_oldest_glibc(bundle))
    print(f"The Linux packages need glibc {glibc} or newer.", flush=True)
    return [f"libc6 (>= {glibc})", *sorted({*qt.values(), *_ALSO_NEEDED})]


def _oldest_glibc(bundle: Path) -> tuple[int, int]:
    """Returns Qt's limit, or a higher one if anything else in the bundle asks for it."""
    programs = [bundle / "trix", *bundle.rglob("*.so*")]
    headers = subprocess.check_output(["objdump", "-p", *programs], text=True)
    asked = ((2, int(minor)) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return max(systems.OLDEST_GLIBC[platform.machine()], *asked)


def _archive(bundle: Path, scratch: Path, output: Path) -> Path:
    root = scratch / f"trix-{__version__}"
    shutil.copytree(bundle, root, symlinks=True)
    _write_desktop_files(root / "share")
    shutil.copy(template.FOLDER / "add-to-menu.sh", root)
    _make_readable_by_all(root)
    archive = output / f"{root.name}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(root, root.name, filter=_owned_by_root)
    return archive


def _owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def _make_readable_by_all(root: Path) -> None:
    """Makes every file readable by everyone, whatever the builder's umask is."""
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
