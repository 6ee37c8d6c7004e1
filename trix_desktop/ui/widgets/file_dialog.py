"""The system's dialog for choosing files, in the reader's language."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QFile, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from trix_desktop.ui.wording.words import translate

Chosen = Callable[[Sequence[Path]], object]


def write_whole(file: Path, data: bytes) -> OSError | None:
    """Writes the whole file or nothing, so that a full disk cannot spoil the old one."""
    target = QSaveFile(str(file))
    if target.open(QSaveFile.OpenModeFlag.WriteOnly):
        target.write(data)
        if target.commit():
            return None
    return OSError(0, target.errorString())


class FileDialogs:
    """Each dialog starts in the folder where the last one ended."""

    def __init__(self, window: QWidget) -> None:
        """`window` must have no style sheet, which would put pale text on a pale ground."""
        self._window = window
        usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self._folder = Path(usual) if QFile.exists(usual) else Path.home()

    def open(self, title: str, kind: str, suffix: str, then: Chosen, many: bool = False) -> None:
        dialog, modes = self._dialog(title, then), QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if many else modes.ExistingFile)
        dialog.setNameFilters([f"{kind} (*.{suffix})", translate("files", "All files") + " (*)"])
        dialog.open()

    def save(self, title: str, kind: str, name: str, then: Chosen) -> None:
        dialog, suffix = self._dialog(title, then), name.rpartition(".")[2]
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*.{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.open()

    def folder(self, title: str, then: Chosen) -> None:
        dialog = self._dialog(title, then)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def _dialog(self, title: str, then: Chosen) -> QFileDialog:
        def accept() -> None:
            self._folder = Path(dialog.directory().path())
            then([Path(name) for name in dialog.selectedFiles()])

        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)  # Arabic would reverse them.
        # Qt's own Arabic lacks these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("files", "Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("files", "File type:"))
        dialog.accepted.connect(accept)
        return dialog
