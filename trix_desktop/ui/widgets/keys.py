"""The keys. Each letter comes with the one on the same key of an Arabic keyboard."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from trix_desktop.ui.wording.words import translate

Keys = tuple[str, ...]

SCORES: Keys = ("S", "س")
LAST_TRICK: Keys = ("L", "م")
CONTRACT: Keys = ("K", "ن")
PAUSE: Keys = ("P", "ح")
HURRY: Keys = ("F", "ب")
HINT: Keys = ("I", "ه")
UNDO: Keys = ("U", "ع", "Ctrl+Z")
CARDS_OUT: Keys = ("O", "خ")
CHAT: Keys = ("C", "ؤ")
REACTIONS: tuple[Keys, ...] = (("1", "١"), ("2", "٢"), ("3", "٣"), ("4", "٤"))
READ_TRICK: Keys = ("T", "ف")
READ_SCORES: Keys = ("R", "ق")
READ_HAND: Keys = ("H", "ا")
READ_DEAL: Keys = ("D", "ي")
PASTE: Keys = ("Ctrl+V", "Ctrl+ر")
HELP: Keys = ("F1",)
LANGUAGE: Keys = ("F2",)
SETTINGS: Keys = ("F10",)
FULL_SCREEN: Keys = ("F11",)


def bind(owner: QWidget, keys: Keys, action: Callable[[], object]) -> QShortcut:
    """Binds keys to an action. They work while `owner` is visible and enabled."""
    shortcut = QShortcut(owner)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(lambda: action())
    # Under an Arabic layout, some systems report the Latin letter as well: both then match.
    shortcut.activatedAmbiguously.connect(lambda: action())
    return shortcut


def swallow_card_keys(owner: QWidget) -> None:
    """Makes ↑ and ↓ do nothing, so that ↑ and Enter meant for a card press no other button."""
    bind(owner, ("Up", "Down"), lambda: None)


def sheet() -> list[tuple[Keys, str]]:
    return [
        (("←", "→"), translate("keys", "Move along your hand")),
        (("↑", "↓"), translate("keys", "Jump to a card that you may play")),
        (("Enter", "Space"), translate("keys", "Play the card, or choose it ahead of your turn")),
        (SCORES[:1], translate("keys", "Show the scores")),
        (LAST_TRICK[:1], translate("keys", "Show the last trick")),
        (CONTRACT[:1], translate("keys", "Show the contract's aim and rules")),
        (HURRY[:1], translate("keys", "Play the rest, or every forced card, when it is offered")),
        (("Space",), translate("keys", "Skip a pause, against bots")),
        (HINT[:1], translate("keys", "A hint, offline with no stake")),
        (UNDO[:1], translate("keys", "Undo, offline with no stake")),
        (CARDS_OUT[:1], translate("keys", "The cards still out, offline with no stake")),
        (CHAT[:1], translate("keys", "Chat, in a network game")),
        (("1–4",), translate("keys", "React: a rose, a laugh, tears or coffee")),
        ((PAUSE[0], "Esc"), translate("keys", "Pause, or open the menu")),
        (READ_TRICK[:1], translate("keys", "Screen reader: read out the trick")),
        (READ_SCORES[:1], translate("keys", "Screen reader: read out the scores")),
        (READ_HAND[:1], translate("keys", "Screen reader: read out your hand")),
        (READ_DEAL[:1], translate("keys", "Screen reader: read out the deal")),
        (HELP, translate("keys", "How to play")),
        (LANGUAGE, translate("keys", "Switch between Arabic and English")),
        (SETTINGS, translate("keys", "Settings")),
        (FULL_SCREEN, translate("keys", "Full screen")),
    ]
