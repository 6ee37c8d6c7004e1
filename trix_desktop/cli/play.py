"""`trix` with no command: opens the game."""

import argparse
import gc
from pathlib import Path
from typing import TYPE_CHECKING

from trix_desktop.cli import display
from trix_desktop.errors import BadInput

if TYPE_CHECKING:
    from trix_desktop.engine.commands import Join


def run(arguments: argparse.Namespace) -> int:
    if not arguments.self_test:
        return open_window(arguments)
    with display.explaining_failures():
        from trix_desktop.ui.selftest import checks
    return checks.run()


def open_window(arguments: argparse.Namespace, join: "Join | None" = None) -> int:
    gc.disable()  # A launch makes no garbage. The engine's start takes over the collecting.
    folder = data_dir(arguments)
    with display.explaining_failures():
        from trix_desktop.ui.app import launch
    for_this_run = {"language": arguments.lang} if arguments.lang else {}
    if arguments.open:
        return launch.run(
            folder,
            for_this_run,
            lambda controller: controller.navigator.open_file(arguments.open),
        )
    if join is None:
        return launch.run(folder, for_this_run)
    if join.person.name:
        for_this_run["name"] = join.person.name
    return launch.run(folder, for_this_run, lambda controller: controller.lan.show_join(join))


def data_dir(arguments: argparse.Namespace) -> Path:
    if arguments.data_dir is None:
        import platformdirs

        return platformdirs.user_data_path("Trix", appauthor=False)
    folder: Path = arguments.data_dir.expanduser().absolute()
    if folder.is_file():
        raise BadInput(f"--data-dir: {str(folder)!r} is a file, not a folder")
    return folder
