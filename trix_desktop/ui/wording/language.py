"""Puts the application into Arabic or English: translators, direction and digits."""

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from trix_desktop.resources import I18N
from trix_desktop.ui.settings.preferences import Language

NATIVE_NAMES: dict[Language, str] = {"ar": "العربية", "en": "English"}


def system_language() -> Language:
    """Returns the first of the system's preferred languages that we speak."""
    spoken = (tag.replace("_", "-").split("-")[0] for tag in QLocale.system().uiLanguages())
    return "ar" if next((code for code in spoken if code in NATIVE_NAMES), "en") == "ar" else "en"


def current_language() -> Language:
    return "ar" if QApplication.isRightToLeft() else "en"


def other_language() -> Language:
    return "en" if current_language() == "ar" else "ar"


class Translators(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def speak(self, language: Language, arabic_digits: bool) -> None:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._qts, f"qtbase_{language}", qt_folder),
            (self._ours, f"trix_{language}", str(I18N)),
        ):
            QApplication.removeTranslator(translator)
            if translator.load(name, folder):
                QApplication.installTranslator(translator)
        arabic = language == "ar"
        # Every number on screen takes its digits from the default locale, `%Ln` included.
        digits = QLocale("ar_SY" if arabic and arabic_digits else "en_US")
        digits.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
        QLocale.setDefault(digits)
        QApplication.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if arabic else Qt.LayoutDirection.LeftToRight
        )
