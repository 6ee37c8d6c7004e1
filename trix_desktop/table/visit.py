"""A guest's side of a room: what he has agreed to, and what he keeps.

One `Sit` stakes one game, at the stake and under the rules that he was shown. He works out his
own settlement from the record, and no message can make a game that he has settled count again.
"""

from msgspec.structs import replace

from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.view import NO_POINTS
from trix_desktop.table.door import key_of
from trix_desktop.table.effects import Keep
from trix_desktop.table.lobby import Denial, Lobby, Said, Sit
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import Malformed, Recorded, ToMember, ToWindow, Welcome
from trix_desktop.table.setup import Id, SavedGame, Terms, Ticket, Venue
from trix_desktop.table.vetting import require, vet_lobby, vet_recorded, vet_said, vet_update


class Visit:
    def __init__(self, venue: Venue, kept: Keep | None = None) -> None:
        """`kept` is his unfinished game at this table, if he has one."""
        self.venue, self.kept = venue, kept
        self.token: Id | None = kept.game.ticket.token if kept and kept.game.ticket else None
        self._lobby: Lobby | None = None
        self._agreed: Terms | None = None
        self._latest: tuple[Recorded, Game] | None = None

    @property
    def unfinished(self) -> Keep | None:
        return self.kept if self.kept and self.kept.places is None else None

    def agree(self, sit: Sit) -> Denial | None:
        """Notes a `Sit` that is about to be sent, or says why it must not be."""
        if self._lobby is None or not self._lobby.stage.seating:
            return Denial.NOT_NOW
        if sit.stake != self._lobby.terms.stake:
            return Denial.OTHER_STAKE
        self._agreed = self._lobby.terms
        return None

    def hear(self, message: ToMember) -> Keep | ToWindow | None:
        """What to save or to show for a message from the host. Raises Malformed."""
        match message:
            case Welcome(token):
                if token != self.token:
                    # This table does not know him. A game that he had stays in his own store.
                    self.token, self.kept = token, None
                return None
            case Lobby():
                return self._hear_lobby(vet_lobby(message))
            case Recorded():
                self._latest = vet_recorded(message, self._latest)
                return self._hear_record(*self._latest)
            case Update():
                return self._hear_update(message)
            case Said():
                return vet_said(message)
        return message

    def _hear_lobby(self, lobby: Lobby) -> Lobby:
        for terms in (self._agreed, self.kept.game.terms if self.kept else None):
            require(terms is None or _same_bet(terms, lobby.terms), "the terms have changed")
        self._lobby = lobby
        self.venue = replace(self.venue, name=lobby.name, code=lobby.code)
        return lobby

    def _hear_record(self, recorded: Recorded, game: Game) -> Keep | None:
        seat, kept = self._seat_in(recorded), self.kept
        if seat is None or self.token is None:
            return None
        if kept and kept.game.id == recorded.game_id:
            require(seat == kept.seat, "the seat has changed")
            require(_same_bet(kept.game.terms, recorded.terms), "the terms have changed")
            if kept.places:
                return None
        else:
            require(self._agreed and _same_bet(self._agreed, recorded.terms), "a game not agreed")
            self._agreed = None
        ticket = Ticket(self.venue, self.token, recorded.keys)
        saved = SavedGame(
            recorded.game_id, recorded.players, recorded.terms, recorded.record, ticket
        )
        self.kept = Keep(saved, seat, game.standing.places if game.finished else None)
        return self.kept

    def _hear_update(self, update: Update) -> Update:
        if self._latest is None:
            raise Malformed("a view before any record")
        recorded, game = self._latest
        update = vet_update(update, recorded, game, self._seat_in(recorded))
        kept = self.kept.game if self.kept else None
        if (
            game.finished
            and kept
            and kept.id == recorded.game_id
            and kept.record != recorded.record
        ):
            # Someone who missed the end has hosted it again. It moves none of this guest's chips.
            return replace(update, state=replace(update.state, settlement=NO_POINTS))
        return update

    def _seat_in(self, recorded: Recorded) -> Seat | None:
        key = key_of(self.token) if self.token else None
        return recorded.keys.index(key) if key and key in recorded.keys else None


def _same_bet(accepted: Terms, offered: Terms) -> bool:
    """The host may change the clock, and nothing else."""
    return replace(offered, clock=accepted.clock) == accepted
