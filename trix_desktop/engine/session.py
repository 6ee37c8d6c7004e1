"""What hosting a table and visiting one have in common: the player's requests, and saving."""

from PySide6.QtCore import QObject, Signal

from trix_desktop.net.status import News
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Store
from trix_desktop.table.assistance import Hinted
from trix_desktop.table.effects import Keep
from trix_desktop.table.messages import Declined, Update
from trix_desktop.table.protocol import Request


class Session(QObject):
    told = TypedSignal[Update | Declined | News | Hinted]()
    """An Update, a Declined or some News, for the person at this computer."""
    stored = Signal()
    """The player's chips, or the game that could be continued, have changed."""
    ended = Signal()

    def __init__(self, store: Store | None, parent: QObject | None) -> None:
        """`store` is None for the command line, which keeps no games."""
        super().__init__(parent)
        self._store = store
        self._game_id: str | None = None
        self.unsaved_deals = 0
        """A game is saved only once it ends, or has more deals than this."""

    def request(self, request: Request) -> None:
        raise NotImplementedError

    def leave(self, abandoning: bool) -> None:
        """Tells the table that the player has chosen to go. `close` follows."""

    def close(self) -> None:
        raise NotImplementedError

    def _keep(self, keep: Keep) -> bool:
        """Saves the game.

        If another copy of the app has taken it, this ends the session and returns False.
        """
        if not keep.places and 0 < len(keep.game.record.deals) <= self.unsaved_deals:
            return True
        if self._store and not self._store.save(keep.game, keep.seat, keep.places):
            self._end()
            return False
        if keep.places or keep.game.id != self._game_id:
            self._game_id = keep.game.id
            self.stored.emit()
        return True

    def _end(self) -> None:
        self.close()
        self.ended.emit()
