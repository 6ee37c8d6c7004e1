import re
import struct
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tools.packaging import contents, icons, notices
from trix_desktop.resources import ASSETS
from trix_desktop.ui.panels.licences import listed

ROOT = Path(__file__).resolve().parent.parent


def carried(place, platform="linux"):
    return contents.wanted((place, "", "BINARY"), platform)


def test_a_wheel_built_through_the_sdist_carries_every_asset_and_translation(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        inside = set(archive.namelist())
    files = [*ASSETS.rglob("*.*"), ROOT / "i18n/trix_ar.qm", ROOT / "i18n/trix_en.qm"]
    assert {f"trix_desktop/{file.relative_to(ROOT).as_posix()}" for file in files} - inside == set()


def test_the_bundle_keeps_every_qt_module_that_the_game_imports():
    code = "".join(file.read_text("utf-8") for file in (ROOT / "trix_desktop").rglob("*.py"))
    imported = set(re.findall(r"PySide6\.Qt(\w+)", code))
    assert "Widgets" in imported
    assert imported <= contents.QT_LIBRARIES


@pytest.mark.parametrize(
    ("platform", "form"),
    [
        ("linux", "PySide6/Qt/lib/libQt6{0}.so.6"),
        ("win32", "PySide6\\Qt6{0}.dll"),
        ("darwin", "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Resources/Info.plist"),
    ],
)
def test_the_bundle_leaves_out_qts_gpl_only_modules(platform, form):
    assert carried(form.format("Widgets"), platform)
    for module in ("Charts", "Graphs", "HttpServer", "VirtualKeyboard"):
        assert not carried(form.format(module), platform)


def test_plugins_are_kept_by_name():
    assert carried("PySide6/Qt/plugins/platforms/libqwayland.so")
    assert carried("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "darwin")
    assert not carried("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so")
    assert not carried("PySide6\\plugins\\multimedia\\ffmpegmediaplugin.dll", "win32")


def test_a_link_goes_with_its_target():
    def link(name):
        return contents.wanted((name, f"PySide6/Qt/lib/{name}", "SYMLINK"), "linux")

    assert link("libQt6Core.so.6")
    assert not link("libQt6Quick.so.6")


def test_linux_lends_its_own_runtime_and_fonts():
    assert carried("libpython3.11.so.1.0")
    assert not carried("libstdc++.so.6")
    assert not carried("libfontconfig.so.1")


def test_numpys_own_libraries_are_carried_and_never_stripped():
    blas, python = (
        ("numpy.libs/libscipy_openblas64_.so", "", "BINARY"),
        ("libpython3.so", "", "BINARY"),
    )
    assert contents.wanted(blas, "linux")
    assert contents.spared_stripping(blas)[2] == "DATA"
    assert contents.spared_stripping(python) == python


def test_every_dependency_is_bundled_and_credited():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {re.match(r"[\w-]+", requirement)[0] for requirement in project["dependencies"]}
    assert names <= {component.version_of.lower() for component in listed()}
    assert names.isdisjoint(contents.UNUSED_MODULES)


@pytest.mark.parametrize(
    ("place", "kind", "fault"),
    [
        ("stranger.module", "PYMODULE", "Credit stranger/"),
        ("libstranger.so.1", "BINARY", "Credit libstranger"),
        ("numpy.libs/libstranger.so", "BINARY", "Credit numpy.libs/libstranger"),
        ("PySide6/Qt/lib/libstranger.so", "BINARY", "Credit PySide6/Qt/lib/libstranger"),
        ("PySide6\\Qt6Sql.dll", "BINARY", "Qt Sql has no notices"),
        ("zeroconf._core", "PYMODULE", "zeroconf/__init__.py is under the LGPL"),
        ("PySide6.support", "PYMODULE", "PySide6/__init__.py is under the LGPL"),
    ],
)
def test_the_build_stops_at_what_has_no_notice_or_cannot_be_replaced(place, kind, fault):
    sound = [(name, "", "PYMODULE") for name in ("json.decoder", "trix_desktop.cli", "segno")]
    [found] = notices.faults([*sound, (place, "", kind)])
    assert found.startswith(fault)


@pytest.mark.parametrize(
    "form",
    [
        "PySide6/Qt/lib/libQt6{0}.so.6",
        "PySide6\\Qt6{0}.dll",
        "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}",
    ],
)
def test_every_qt_library_that_ships_has_its_notices(form):
    libraries = [(form.format(library), "", "BINARY") for library in contents.QT_LIBRARIES]
    assert notices.faults(libraries) == []
    assert "Matthew Conte" in notices.QT_NOTICES.read_text("utf-8")  # TLSF, in Multimedia.


def test_a_package_lists_only_what_it_carries_with_versions_read_from_the_files(tmp_path):
    dll, icu = tmp_path / "VCRUNTIME140.dll", tmp_path / "libicustandin.so.73"
    dll.write_bytes(struct.pack("<2I4H", 0xFEEF04BD, 0x10000, 44, 14, 0, 35211))
    entries = [(dll.name, dll, "BINARY"), (f"PySide6/Qt/lib/{icu.name}", icu, "BINARY")]
    found = notices.carried([*entries, ("segno.writers", "", "PYMODULE")])
    assert {each.name: each.version for each in found if each.places} == {
        "Segno": metadata.version("segno"),
        "ICU": "73",
        "Visual C++ runtime": "14.44.35211",
    }


@pytest.mark.parametrize("suffix", [".cpython-311-x86_64-linux-gnu.so", ".cp311-win_amd64.pyd"])
def test_zeroconf_goes_in_as_source_that_no_compiled_module_hides(suffix):
    compiled = (f"zeroconf/_dns{suffix}", f"/lib/zeroconf/_dns{suffix}", "EXTENSION")
    assert contents.as_source(compiled) == ("zeroconf/_dns.py", "/lib/zeroconf/_dns.py", "DATA")
    other = (f"msgspec/_core{suffix}", f"/lib/msgspec/_core{suffix}", "EXTENSION")
    assert contents.as_source(other) == other


def test_the_game_uses_no_part_of_numpy_that_the_bundle_leaves_out():
    code = "".join(file.read_text("utf-8") for file in (ROOT / "trix_desktop").rglob("*.py"))
    assert set(re.findall(r"\b(?:np|numpy)\.(\w+)", code)).isdisjoint(contents.UNUSED_OF_NUMPY)


def test_every_credit_has_its_licence_and_every_licence_a_credit():
    texts = {*ASSETS.glob("licences/*.txt"), ASSETS / "fonts/LICENSE.txt"}
    assert {ASSETS / component.file for component in listed()} == texts
    assert all(component.source.startswith("https://") for component in listed())


def test_the_windows_icon_reads_back_as_drawn():
    read = QImage.fromData(icons.ico(), "ico")
    drawn = QImage.fromData(icons.png(read.width()))
    assert drawn.pixelColor(8, 8).alpha() == 255
    assert read.convertToFormat(drawn.format()) == drawn


def test_the_macos_icon_is_a_chain_of_pictures():
    data = icons.icns()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    widths, at = [], 8
    while at < len(data):
        _, length = struct.unpack_from(">4sI", data, at)
        widths.append(QImage.fromData(data[at + 8 : at + length]).width())
        at += length
    assert widths == [32, 64, 128, 256, 512, 1024]
