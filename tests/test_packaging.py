import json
import re
import struct
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tools.packaging import contents, icons
from trix_desktop.resources import ASSETS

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
    names = [re.match(r"\w+", requirement)[0] for requirement in project["dependencies"]]
    assert contents.uncredited([*names, "json.decoder", "stranger.module"]) == ["stranger"]
    assert set(names).isdisjoint(contents.UNUSED_MODULES)


def test_the_game_uses_no_part_of_numpy_that_the_bundle_leaves_out():
    code = "".join(file.read_text("utf-8") for file in (ROOT / "trix_desktop").rglob("*.py"))
    assert set(re.findall(r"\b(?:np|numpy)\.(\w+)", code)).isdisjoint(contents.UNUSED_OF_NUMPY)


def test_every_credit_has_its_licence_and_every_licence_a_credit():
    credits = json.loads((ASSETS / "licences/bundled.json").read_bytes())
    texts = {*ASSETS.glob("licences/*.txt"), ASSETS / "fonts/LICENSE.txt"}
    assert {ASSETS / credit["file"] for credit in credits} == texts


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
