"""Keeps the game that is open on the score pad, for the window and for any phones alike.

It is the one authority on that game: every change passes through it, and is saved before it is
shown. Nothing listens until the window asks for phones.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.status import Failed, Failure, Phones
from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.pad.messages import Again, Draft, Erase, FromPad, PadRequest
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.pads import Pads
from trix_desktop.table.setup import new_id

if TYPE_CHECKING:
    from trix_desktop.engine.pad_phones import PadPhones

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Open:
    game: PadGame


@dataclass(frozen=True)
class Begin:
    setup: Setup


@dataclass(frozen=True)
class Amend:
    """Changes the names or the rules of the open game, if its deals still fit them."""

    game: str
    setup: Setup


@dataclass(frozen=True)
class AllowPhones:
    """Starts listening, or stops and forgets the code."""

    on: bool


@dataclass(frozen=True)
class OfferAddress:
    """Makes one of this computer's addresses the one in the QR code."""

    address: str


@dataclass(frozen=True)
class Close:
    """Stops listening, but lets the same phones come back later in the evening."""


PadOrder = Open | Begin | Amend | AllowPhones | OfferAddress | Close | PadRequest
PadNews = FromPad | Phones | Failed


class PadSession(QObject):
    told = TypedSignal[PadNews]()
    """For the window."""

    def __init__(self, pads: Pads, network: NetworkConfig, rng: Random, parent: QObject) -> None:
        super().__init__(parent)
        self._pads, self._network, self._rng = pads, network, rng
        self._game: PadGame | None = None
        self._phones: PadPhones | None = None

    def obey(self, order: PadOrder) -> None:
        match order:
            case Open(game):
                self._show(self._pads.game(game.id) or game)
            case Begin(setup):
                self._begin(setup)
            case Amend(game_id, setup):
                if (open_game := self._latest()) and open_game.id == game_id:
                    self._change(open_game.set_up(setup) or open_game)
            case AllowPhones(True):
                self._allow_phones()
            case AllowPhones():
                self._end_phones(final=True)
            case OfferAddress(address):
                if self._phones:
                    self._phones.put_first(address)
            case Close():
                self.close()
            case _:
                self._hear(order, self.told.emit)

    def close(self) -> None:
        self._end_phones(final=False)
        self._game = None

    @Slot(object, object)
    def _hear(self, request: PadRequest, reply: Callable[[FromPad], object]) -> None:
        if (game := self._latest()) is None:
            return
        match request:
            case Draft():
                after, answer = game.hear(request)
                self._change(after)
                reply(answer)
            case Erase():
                self._change(game.erased(request))
            case Again(game_id, first_dealer) if game_id == game.id and game.is_finished:
                self._begin(replace(game.setup, first_dealer=first_dealer))

    def _latest(self) -> PadGame | None:
        """Reads the game afresh, since another copy of the app may have written to it."""
        stored = self._pads.game(self._game.id) if self._game else None
        if stored and stored != self._game:
            self._show(stored)
        return self._game

    def _begin(self, setup: Setup) -> None:
        self._change(PadGame(new_id(self._rng), time.time(), setup))

    def _change(self, game: PadGame) -> None:
        if game != self._game:
            self._pads.keep(game)
            self._show(game)

    def _show(self, game: PadGame) -> None:
        self._game, sheet = game, game.sheet()
        self.told.emit(sheet)
        if self._phones:
            self._phones.show(sheet)

    def _allow_phones(self) -> None:
        from trix_desktop.engine.pad_phones import PadPhones

        if self._phones or not self._game:
            return
        self._phones = phones = PadPhones(self._pads, self._game.sheet(), self)
        phones.requested.connect(self._hear)
        phones.changed.connect(self.told)
        try:
            phones.listen(self._network, self._rng)
        except OSError:
            log.exception("Cannot listen")
            self._end_phones(final=False)
            self.told.emit(Failed(Failure.CANNOT_LISTEN))

    def _end_phones(self, final: bool) -> None:
        if self._phones:
            self._phones.close(final)
            discard(self._phones)
        self._phones = None
