"""`trix` itself, as a real process."""

import os
import subprocess
import sys

import pytest

from trix_desktop import __version__
from trix_desktop.ui.settings.preferences import Settings

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a display"
)


def trix(*arguments, prelude="", **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    inherited = {name: value for name, value in os.environ.items() if name not in hidden}
    program = f"{prelude}\nimport runpy; runpy.run_module('trix_desktop', run_name='__main__')"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(
        command, env=inherited | environment, capture_output=True, encoding="utf-8", timeout=300
    )


def test_help_and_version_need_no_display():
    assert trix("--version").stdout == f"trix {__version__}\n"
    assert "--data-dir" in trix("--help").stdout


def test_a_bad_option_is_one_line_and_status_two(tmp_path):
    (tmp_path / "file").touch()
    for arguments, cause in (
        (["--lang", "fr"], "'fr'"),
        (["--data-dir", tmp_path / "file"], "not a folder"),
    ):
        result = trix(*arguments)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr


@linux_only
def test_with_no_display_it_says_what_to_do(tmp_path):
    for environment in ({}, {"DISPLAY": str(tmp_path / "no-such-display")}):
        result = trix("--data-dir", tmp_path, **environment)
        assert result.returncode == 1
        assert "Run it from a desktop" in result.stderr or "apt-get install" in result.stderr


@linux_only
def test_a_missing_system_library_is_named_with_its_package(tmp_path):
    prelude = """
import sys
from trix_desktop import system_libraries
sys.modules["PySide6.QtWidgets"] = None
system_libraries.BASE["libabsent.so.1"] = "libabsent1"
"""
    result = trix("--data-dir", tmp_path, prelude=prelude, QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 1
    assert "sudo apt-get install libabsent1" in result.stderr


SAY_WHAT_OPENED = """
from trix_desktop.ui.app.navigator import Navigator
from PySide6.QtWidgets import QApplication
def report(navigator, file):
    print(file.name, QApplication.isRightToLeft())
    QApplication.quit()
Navigator.open_file = report
"""


def test_a_record_named_on_the_command_line_opens_in_the_window_in_the_language_asked(tmp_path):
    arguments = "--lang", "ar", "--data-dir", tmp_path, "game.trix"
    result = trix(*arguments, prelude=SAY_WHAT_OPENED, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout) == (0, "game.trix True\n")


def test_the_self_test_passes():
    result = trix("--self-test", QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "Self-test passed")


def test_the_self_test_fails_if_a_picture_is_missing():
    prelude = """
from trix_desktop.ui.selftest import checks
checks.AVATARS += ("absent",)
every = checks._checks()
checks._checks = lambda: {name: every[name] for name in ("art", "fonts")}
"""
    result = trix("--self-test", prelude=prelude, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Self-test failed: art")


def test_the_self_test_fails_if_experts_child_fails():
    prelude = """
import os
from trix_desktop.ui.selftest import checks
checks.choose = os._exit
checks._checks = lambda: {"Expert": checks._check_expert}
"""
    result = trix("--self-test", prelude=prelude, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Self-test failed: Expert")
    assert "the child process gave no answer" in result.stderr


# Presses each button as soon as it is shown, as the first thing that the event loop does, and then
# closes the window at the table.
PRESS = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit
def look():
    [window] = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    shown = {b.objectName(): b for b in window.findChildren(QAbstractButton) if b.isVisible()}
    if names and names[0] in shown:
        for field in window.findChildren(QLineEdit, "name"):
            field.insert("" if field.text() else "Lina")
        print(names[0], "trix_desktop.ui.home.page" in sys.modules)
        shown[names.pop(0)].click()
    if not names and "last_trick" in shown:
        window.close()
    else:
        QTimer.singleShot(5, look)
run = QApplication.exec
QApplication.exec = lambda _: look() or run()
"""


def test_a_first_launch_asks_once_and_the_next_takes_a_click_before_it_has_loaded(tmp_path):
    def launch(*names):
        prelude = f"names = {list(names)}\n{PRESS}"
        result = trix("--data-dir", tmp_path, prelude=prelude, QT_QPA_PLATFORM="offscreen")
        assert result.returncode == 0
        return result.stdout.splitlines()

    launch("game:complex", "partners:True", "welcome_play")
    chosen = Settings(tmp_path).now
    assert (chosen.name, chosen.game, chosen.partners) == ("Lina", "complex", True)
    assert launch("continue") == ["continue False"]
