"""What a room is opened again from: its own file, or a game that one of its players has saved."""

from msgspec import Struct

from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.keys import with_token
from trix_desktop.table.protocol import Recorded
from trix_desktop.table.setup import Evening, Id, Key, Keys, SavedGame, SavedMember, Terms, Venue


class SavedRoom(Struct, frozen=True):
    """All that a table with no host needs to go on after a restart."""

    venue: Venue
    terms: Terms
    members: tuple[SavedMember, ...]
    owners: Keys
    game: SavedGame | None
    """None between games."""
    results: tuple[Recorded, ...]
    token: Id | None = None
    """Gives the table its key."""
    evening: Evening = Evening()


def people_of(
    saved: SavedGame, host: Key, seat: Seat | None
) -> tuple[Keys, tuple[SavedMember, ...]]:
    """Returns who was dealt in and who the members were, for a `host` who saved it from `seat`."""
    ticket = with_token(saved.ticket, saved.ticket.token) if saved.ticket else None
    alone = tuple(host if each == seat else None for each in SEATS)
    owners = ticket.keys if ticket else alone
    members = {host: SavedMember(host, ticket.screen)} if ticket and ticket.screen else {}
    for at, (key, player) in enumerate(zip(owners, saved.players, strict=True)):
        members |= {key: SavedMember(key, player, at, seen=frozenset({at}))} if key else {}
    members |= {each.key: each for each in ticket.members} if ticket else {}
    return owners, tuple(members.values())
