from importlib import metadata

import msgspec
import pytest
from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QLabel, QScrollArea, QTextEdit

from trix_desktop.ui.panels import licences
from trix_desktop.ui.panels.about import AboutPanel, LicencePanel
from trix_desktop.ui.wording.screen_reader import spoken


def open_about(person):
    person.press("settings")
    person.press("about")
    return person.wait_for_panel(AboutPanel)


def lines(panel):
    return [spoken(label.text()) for label in panel.findChildren(QLabel)]


def test_about_gives_each_library_its_installed_version_its_licence_and_its_source(launch):
    me = launch()
    shown = lines(open_about(me))
    at = shown.index(f"zeroconf {metadata.version('zeroconf')}")
    source = "https://github.com/python-zeroconf/python-zeroconf"
    assert shown[at + 1 : at + 3] == ["LGPL-2.1-or-later", source]
    assert f"Qt {qVersion()}" in shown
    assert not [line for line in shown if "PyInstaller" in line]
    me.press("licence:0")
    text = me.wait_for_panel(LicencePanel).findChild(QTextEdit).toPlainText()
    assert text.startswith("https://www.me.uk/cards/")
    assert "CC0" in text


def test_a_package_shows_the_versions_that_its_build_wrote(launch, tmp_path, monkeypatch):
    bootloader = next(each for each in licences.listed() if "PyInstaller" in each.name)
    listing = tmp_path / "bundled.json"
    listing.write_bytes(msgspec.json.encode([msgspec.structs.replace(bootloader, version="1.2")]))
    monkeypatch.setattr(licences, "LISTING", listing)
    assert "PyInstaller bootloader 1.2" in lines(open_about(launch()))


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)
@pytest.mark.parametrize("language", ["en", "ar"])
def test_about_fits_a_small_laptop(launch, language):
    me = launch(language=language)
    panel = open_about(me)
    me.window.setFixedSize(910, 440)
    me.wait_until(lambda: panel.height() <= 440)
    scroll = panel.findChild(QScrollArea)
    assert panel.parentWidget().rect().contains(panel.geometry())
    assert scroll.horizontalScrollBar().maximum() == 0
    assert scroll.viewport().height() > panel.height() / 2
