"""A guest's side of a room: what they have agreed to, and what they keep.

One `Sit` stakes one game, at the stake and under the rules that the guest was shown. The guest
works out the settlement from the record, and no message can make a settled game count again.
"""

import secrets
from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.view import NO_POINTS
from trix_desktop.table.chat import CHAT_LINES
from trix_desktop.table.effects import Keep
from trix_desktop.table.keys import digest_of, key_of, new_token, with_token
from trix_desktop.table.lobby import MAX_CHAT_LINES, Denial, Denied, Lobby, Said, Say, Sit
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import (
    Greeting,
    Hello,
    Malformed,
    Recorded,
    ToMember,
    ToWindow,
    Way,
    Welcome,
)
from trix_desktop.table.setup import Id, Key, Player, SavedGame, SavedMember, Terms, Ticket, Venue
from trix_desktop.table.table_talk import Reacted
from trix_desktop.table.vetting import (
    plain_member,
    require,
    vet_lobby,
    vet_recorded,
    vet_said,
    vet_update,
)

GUESSES_TO_SPARE = 3
"""How often a guest tries a saved code by themselves on a table that has proved no key."""


@dataclass(frozen=True)
class Approach:
    """All that a guest puts into one handshake."""

    table: Key
    token: Id
    way: Way
    secret: str
    hello: Hello


class GuestState:
    def __init__(self, venue: Venue, kept: Keep | None = None, secret: Id | None = None) -> None:
        """`kept` is the guest's unfinished game at this table, and `secret` their invitation's."""
        self.venue, self.kept, self._secret = venue, kept, secret
        ticket = kept.game.ticket if kept else None
        # An old token is shown to the table, so a new one takes its place.
        self._old_token = ticket.token if ticket and _has_no_keys(ticket) else None
        self.token = ticket.token if ticket and not self._old_token else new_token()
        self._keys = ticket.keys if ticket else ()
        self._guesses, self._knocked_at = 0, ""
        self.is_stranger = ticket is None or self._old_token is not None
        """The table does not know this guest's key, so they must prove the code or the secret."""
        self.lobby: Lobby | None = None
        self.unsaid: deque[Say] = deque(maxlen=CHAT_LINES)
        """Lines that the table has not yet repeated, to send again on a new link."""
        self._heard: deque[str] = deque(maxlen=2 * MAX_CHAT_LINES)
        self._agreed: Terms | None = None
        self._latest: tuple[Recorded, Game] | None = None

    @classmethod
    def meeting(
        cls, greeting: Greeting, venue: Venue, kept: Keep | None, secret: Id | None
    ) -> "GuestState":
        """Begins a visit that the player has asked for, with the code or link that is in `venue`.

        `kept` is their game at a table with this id. It counts only if this is that table.
        """
        if kept and (ticket := kept.game.ticket):
            if _has_no_keys(ticket):
                is_same = secret is None and venue.code == ticket.venue.code
            else:
                is_same = greeting.key in (*ticket.venue.proven, *ticket.keys)
            # A second copy of the app on the host's computer finds the host's own game.
            if is_same and key_of(ticket.token) != greeting.key:
                return cls(replace(venue, proven=ticket.venue.proven), kept, secret)
        return cls(replace(venue, proven=(greeting.key,)), None, secret)

    @property
    def unfinished(self) -> Keep | None:
        return self.kept if self.kept and self.kept.places is None else None

    def approach(self, greeting: Greeting, person: Player, watch: bool) -> Approach | None:
        """Returns how to get in, or None if this is not the guest's table.

        It is theirs if it has a key that has hosted it, or that of one of its game's players.
        """
        if greeting.table != self.venue.id:
            return None
        if self._old_token:
            # Only the code can tell, and each try gives an impostor one guess at it.
            self._guesses += 1
            if self._guesses > GUESSES_TO_SPARE:
                return None
        elif greeting.key not in (*self.venue.proven, *self._keys):
            return None
        way, secret = (Way.LINK, self._secret) if self._secret else (Way.CODE, self.venue.code)
        if not self.is_stranger:
            way, secret = Way.SEAT, ""
        game = self.unfinished.game.id if self.unfinished else None
        hello = Hello(person.name, person.avatar, watch, game, self._old_token)
        self._knocked_at = greeting.key
        return Approach(greeting.key, self.token, way, secret, hello)

    def agree(self, sit: Sit) -> Sit | Denied:
        """Notes a `Sit` that is about to be sent, or says why it must not be."""
        if self.lobby is None or not self.lobby.stage.seating:
            return Denied(Denial.NOT_NOW)
        terms = self.lobby.terms
        if sit.stake != terms.stake or sit.rules not in (None, terms.rules):
            return Denied(Denial.OTHER_STAKE)
        self._agreed = terms
        return Sit(terms.stake, terms.rules)

    def say(self, say: Say) -> Say:
        self.unsaid.append(replace(say, id=secrets.token_hex(8)))
        return self.unsaid[-1]

    def cut_off(self) -> Keep | None:
        """Returns the unfinished game, marked so that giving it up costs nothing."""
        if (kept := self.unfinished) and (ticket := kept.game.ticket):
            self.kept = Keep(
                replace(kept.game, ticket=replace(ticket, cut_off=True)), kept.seat, None
            )
        return self.unfinished

    def hear(self, message: ToMember) -> Keep | ToWindow | None:
        """Returns what to save or to show for a message from the host. Raises Malformed."""
        match message:
            case Welcome():
                return self._hear_welcome(message)
            case Lobby():
                return self._hear_lobby(vet_lobby(message))
            case Recorded():
                self._latest = vet_recorded(message, self._latest)
                self._keys = message.keys
                return self._hear_record(*self._latest)
            case Update():
                return self._hear_update(message)
            case Said():
                return self._hear_line(vet_said(message))
            case Reacted(member):
                return replace(message, member=plain_member(member))
            case Denied(Denial.TOO_FAST):
                self.unsaid.clear()
        return message

    def _hear_welcome(self, welcome: Welcome) -> Keep | None:
        proven = tuple(dict.fromkeys((*self.venue.proven, self._knocked_at)))
        self.venue = replace(self.venue, proven=proven)
        self.is_stranger, self._old_token = False, None
        if welcome.forgotten:
            self.kept = None  # A game that the table does not know stays in the guest's own store.
        if not ((kept := self.unfinished) and (ticket := kept.game.ticket)):
            return None
        # No record comes while a saved game waits for its people, so the way back is saved now.
        venue = replace(self.venue, name=ticket.venue.name)
        ticket = replace(with_token(ticket, self.token), venue=venue)
        self.kept = Keep(replace(kept.game, ticket=ticket), kept.seat, None)
        return self.kept

    def _hear_lobby(self, lobby: Lobby) -> Lobby:
        if lobby.me.seat is not None and not lobby.terms.stake:
            self._agreed = lobby.terms  # With no chips at risk, having a seat is consent enough.
        self.lobby = lobby
        self.venue = replace(self.venue, name=lobby.name, code=lobby.code or self.venue.code)
        return lobby

    def _hear_line(self, said: Said) -> Said | None:
        if said.id in self._heard:
            return None
        if said.id:
            self._heard.append(said.id)
        self.unsaid = deque((each for each in self.unsaid if each.id != said.id), CHAT_LINES)
        return said

    def _hear_record(self, recorded: Recorded, game: Game) -> Keep | None:
        seat, kept = self._seat_in(recorded), self.kept
        if seat is None:
            return None
        if kept and kept.game.id == recorded.game_id:
            require(seat == kept.seat, "the seat has changed")
            require(kept.game.terms.is_same_bet(recorded.terms), "the terms have changed")
            if kept.places:
                return None
        else:
            require(self._agreed and self._agreed.is_same_bet(recorded.terms), "a game not agreed")
            self._agreed = None
        left = tuple(
            SavedMember(key, recorded.players[at], at, left=True, seen=frozenset({at}))
            for at in recorded.left
            if (key := recorded.keys[at])
        )
        ticket = Ticket(
            self.venue, self.token, recorded.keys, members=left, evening=recorded.evening
        )
        players, terms, record = recorded.players, recorded.terms, recorded.record
        saved = SavedGame(recorded.game_id, players, terms, record, ticket, recorded.stand_in)
        self.kept = Keep(saved, seat, game.standing.places if game.finished else None)
        return self.kept

    def _hear_update(self, update: Update) -> Update:
        if self._latest is None:
            raise Malformed("a view before any record")
        (recorded, game), state = self._latest, update.state
        seat = self._seat_in(recorded)
        if seat is None and state.view.seat in state.borrowed:
            seat = state.view.seat
        update = vet_update(update, recorded, game, seat)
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
        key = key_of(self.token)
        return recorded.keys.index(key) if key in recorded.keys else None


def _has_no_keys(ticket: Ticket) -> bool:
    """Returns whether the ticket was saved before tables had keys."""
    return digest_of(ticket.token) in ticket.keys
