"""Backing up to a file and restoring from one: the dialogs, the question and the report."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix_desktop.storage import backup_file
from trix_desktop.storage.backup_file import SUFFIX, Backup, BackupFlaw, BadBackup
from trix_desktop.storage.store import Store
from trix_desktop.table.setup import Player
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.record import cause_of
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, notices, words
from trix_desktop.ui.wording.message import Message

Problem = OSError | BadBackup


class BackupFlow(QObject):
    replacing = Signal()
    """The players' files are about to be replaced, so whatever has them open must close them."""
    replaced = Signal()

    def __init__(
        self, overlay: Overlay, settings: Settings, profiles: Profiles, store: StoreClient
    ) -> None:
        super().__init__(overlay)
        self._overlay, self._settings = overlay, settings
        self._profiles, self._store = profiles, store
        self._dialogs = FileDialogs(overlay.window())

    def choose_where_to_back_up(self) -> None:
        name = f"Trix-{time.strftime('%Y-%m-%d')}.{SUFFIX}"
        self._dialogs.save(self.tr("Back up"), self._kind, name, lambda to: self.back_up(to[0]))

    def choose_what_to_restore(self) -> None:
        self._dialogs.open(self.tr("Restore"), self._kind, SUFFIX, lambda of: self.restore(of[0]))

    def back_up(self, target: Path) -> None:
        def done() -> Message:
            text = self.tr(
                "This file holds every player's games, chips and settings. To move to another "
                "computer, choose Restore in its Settings."
            )
            return Message(self.tr("The backup is made"), text, str(target))

        self._write(target, lambda: self._overlay.open(MessagePanel(done)))

    def restore(self, source: Path) -> None:
        """Asks first, and backs up what it replaces."""
        try:
            with backup_file.opened(source) as backup:
                people = [Settings(player.folder).now.person for player in backup.players]
        except (OSError, BadBackup) as problem:
            self._refuse(lambda: self.tr("This backup cannot be restored"), problem, source)
            return
        earlier = _unused_file(self._profiles.root)
        self._overlay.open(
            MessagePanel(
                lambda: self._question(backup, people),
                lambda: self._write(earlier, lambda: self._replace(source, earlier)),
            )
        )

    @property
    def _kind(self) -> str:
        return self.tr("Trix backups")

    def _write(self, target: Path, then: Callable[[], object]) -> None:
        folders, playing = self._profiles.folders, self._settings.folder

        def write(store: Store) -> Problem | None:
            try:
                backup_file.write(target, folders, {playing: store})
            except (OSError, BadBackup) as problem:
                return problem
            return None

        def report(problem: Problem | None) -> None:
            if problem:
                self._refuse(lambda: self.tr("No backup was made"), problem, target)
            else:
                then()

        self._store.consult(write, report)

    def _question(self, backup: Backup, people: list[Player]) -> Message:
        lines = (
            f"{words.player_name(person, len(people) == 1)}{words.SEPARATOR}"
            + words.listed([notices.games_counted(player.games), words.chips(player.chips)])
            for person, player in zip(people, backup.players, strict=True)
        )
        made = self.tr("Made: {when}").format(when=dates.moment(backup.made))
        meaning = self.tr(
            "It replaces every player on this computer. They are backed up first, so you can go "
            "back."
        )
        text = "\n".join((made, *lines, "", meaning))
        return Message(self.tr("Restore this backup?"), text, confirm=self.tr("Restore"))

    def _replace(self, source: Path, earlier: Path) -> None:
        def done() -> Message:
            text = self.tr("To go back to what was here before, restore this file.")
            return Message(self.tr("The backup is restored"), text, str(earlier))

        self._overlay.clear()
        self.replacing.emit()
        try:
            self._restore_each_player(source)
            self._overlay.open(MessagePanel(done))
        except (OSError, BadBackup) as problem:
            self._overlay.open(MessagePanel(lambda: notices.about_half_a_restore(earlier)))
            self._refuse(lambda: self.tr("This backup cannot be restored"), problem, source)
        finally:
            self._profiles.current = self._profiles.root
            self._settings.move_to(self._profiles.root)
            self.replaced.emit()

    def _restore_each_player(self, source: Path) -> None:
        profiles, folders = self._profiles, self._profiles.folders
        with backup_file.opened(source) as backup:
            for player in backup.players:
                backup_file.restore(player, folders.pop(0) if folders else profiles.add())
        for folder in folders:
            profiles.remove(folder)

    def _refuse(self, title: Callable[[], str], problem: Problem, file: Path) -> None:
        self._overlay.open(MessagePanel(lambda: Message(title(), self._cause(problem), str(file))))

    def _cause(self, problem: Problem) -> str:
        if isinstance(problem, OSError):
            return cause_of(problem)
        return {
            BackupFlaw.NOT_A_BACKUP: self.tr(
                "It is not a Trix backup. Make one with Back up, in Settings."
            ),
            BackupFlaw.DAMAGED: self.tr("It is damaged, or was not copied to its end."),
            BackupFlaw.NEWER: self.tr("These games need a newer Trix. Update Trix, and try again."),
        }[problem.flaw]


def _unused_file(folder: Path) -> Path:
    """Names the backup of what a restore replaces. It must never overwrite an earlier one."""
    stem = f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}"
    files = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.{SUFFIX}" for n in count(1))
    return next(file for file in files if not file.exists())
