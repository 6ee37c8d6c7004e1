"""Asks before the engine stops while some of the player's plays are only in its memory."""

from collections.abc import Callable

from trix_desktop.storage.safe_database import Notice, Trouble
from trix_desktop.storage.store import Store
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.widgets.window import Window
from trix_desktop.ui.wording import notices


class _Question(MessagePanel):
    """Only one is open, however often the window is asked to close."""


class UnsavedGuard:
    def __init__(self, window: Window, overlay: Overlay, store: StoreClient) -> None:
        self._window, self._overlay, self._store = window, overlay, store
        self._saving_has_failed = False
        window.may_close = self._may_close

    def hear(self, notice: Notice) -> None:
        self._saving_has_failed |= notice.trouble in (Trouble.CANNOT_SAVE, Trouble.NEWER)

    def once_safe(self, stop_engine: Callable[[], object]) -> None:
        """Calls it when everything is on the disk, or the player has chosen to lose the rest."""

        def go_on() -> None:
            self._saving_has_failed = False
            stop_engine()

        def hear(saved: bool) -> None:
            self._overlay.dismiss(_Question)
            if saved:
                go_on()
            else:
                self._overlay.open(_Question(notices.before_losing_what_is_unsaved, go_on))

        if self._saving_has_failed:
            self._store.consult(Store.save_what_waits, hear)
        else:
            stop_engine()

    def _may_close(self) -> bool:
        if not self._saving_has_failed:
            return True
        self.once_safe(self._window.close)
        return False
