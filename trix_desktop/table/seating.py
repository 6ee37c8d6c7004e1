"""A room's members and where they sit.

Nobody loses a seat by being away. During a game a seat belongs to whoever was dealt in. It can be
lent to a spectator, and goes back when its owner returns. Nobody is shown two hands of one deal:
a spectator who may have seen another is promised the seat, and takes it when the deal ends.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from random import Random

from trix_desktop import text
from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.absences import Sitter
from trix_desktop.table.keys import renamed
from trix_desktop.table.lobby import MAX_MEMBERS, Member, MemberId
from trix_desktop.table.presence import Attendance, Presence
from trix_desktop.table.setup import AVATAR_COUNT, Key, Keys, Player, Players, SavedMember

NOBODY: Keys = (None,) * len(SEATS)

_MOST_REMEMBERED = 4 * MAX_MEMBERS


@dataclass(eq=False)
class Attendee:
    key: Key
    id: MemberId
    person: Player
    attendance: Attendance = field(default_factory=Attendance)
    seat: Seat | None = None
    agreed: bool = False
    promised: Seat | None = None
    seen: set[Seat] = field(default_factory=set)
    """The hands of this deal that this person has been shown, or may have been."""
    last_game: str | None = None
    """The id of the latest game that this person was dealt into."""
    stayed: bool = False
    """Has kept a seat since the end of a game, and so can ask for its rematch."""
    far: bool = False
    poor: bool = False

    @property
    def shown(self) -> Member:
        return Member(
            id=self.id,
            name=self.person.name,
            avatar=self.person.avatar,
            seat=self.seat,
            present=self.attendance.here,
            agreed=self.agreed,
            left=self.attendance.left,
            promised=self.promised,
            far=self.far,
            poor=self.poor and self.attendance.here,
        )

    @property
    def saved(self) -> SavedMember:
        return SavedMember(
            key=self.key,
            person=self.person,
            seat=self.seat,
            agreed=self.agreed,
            left=self.attendance.left,
            promised=self.promised,
            seen=frozenset(self.seen),
            last_game=self.last_game,
            stayed=self.stayed,
            far=self.far,
        )


class Seating:
    def __init__(self, level: Level) -> None:
        self.members: dict[Key, Attendee] = {}
        self.bots = [level for _ in SEATS]
        self.owners = NOBODY
        """Who was dealt into the game in play. Nobody, between games."""
        self._ids = count()

    @property
    def here(self) -> list[Attendee]:
        return [each for each in self.members.values() if each.attendance.here]

    @property
    def seated(self) -> list[Attendee]:
        return [each for each in self.members.values() if each.seat is not None]

    @property
    def listed(self) -> list[Attendee]:
        """Returns the members that the lobby shows.

        A spectator who is away is remembered, but not shown.
        """
        everyone = self.members.values()
        return [each for each in everyone if each.attendance.here or each.seat is not None]

    @property
    def sitters(self) -> dict[Seat, Sitter]:
        return {
            seat: Sitter(each.attendance.presence, None if each.key in self.owners else each.person)
            for seat in SEATS
            if (each := self.at(seat))
        }

    @property
    def left(self) -> tuple[Seat, ...]:
        owners = enumerate(self.owners)
        return tuple(seat for seat, key in owners if key and self.members[key].attendance.left)

    @property
    def players_presence(self) -> Presence:
        """Returns HERE if any player is here, and otherwise AWAY if any may come back."""
        coming = (each for each in self.here if each.promised is not None)
        owners = (self.members[key] for key in self.owners if key)
        found = {each.attendance.presence for each in (*self.seated, *coming, *owners)}
        return next((each for each in Presence if each in found), Presence.LEFT)

    def at(self, seat: Seat) -> Attendee | None:
        return next((each for each in self.members.values() if each.seat == seat), None)

    def with_id(self, member: MemberId) -> Attendee | None:
        return next((each for each in self.listed if each.id == member), None)

    def free_seat(self, away_since: float) -> Seat | None:
        """Returns an empty seat, or else that of someone long away who has not agreed."""
        empty = [seat for seat in SEATS if self.at(seat) is None]
        given_up = [
            each.seat
            for each in self.seated
            if each.attendance.away and each.attendance.since <= away_since and not each.agreed
        ]
        return next(iter([*empty, *given_up]), None)

    def add(self, key: Key, person: Player) -> Attendee:
        person = self._presentable(key, person)
        if len(self.members) >= _MOST_REMEMBERED:
            needed = {*self.owners, *(each.key for each in self.listed)}
            del self.members[next(each for each in self.members if each not in needed)]
        seen = self._hands_known_to_a_newcomer(person.name)
        self.members[key] = Attendee(key, next(self._ids), person, seen=seen)
        return self.members[key]

    def rename(self, member: Attendee, person: Player) -> None:
        """Lets someone who is in no game and no seat come back under another name or avatar."""
        if member.seat is None and member.key not in self.owners:
            member.person = self._presentable(member.key, person)

    def rekey(self, old: Key, new: Key) -> None:
        self.members[old].key = new
        self.members = {each.key: each for each in self.members.values()}
        self.owners = renamed(self.owners, old, new)

    def restore(self, members: Iterable[SavedMember], now: float) -> None:
        """Adds saved members, each of whom is absent until they say hello."""
        for each in members:
            attendance = Attendance(Presence.LEFT if each.left else Presence.AWAY, now)
            seen = {*each.seen, *([] if each.seat is None else [each.seat])}
            member = Attendee(each.key, next(self._ids), each.person, attendance, each.seat)
            member.agreed, member.promised, member.seen = each.agreed, each.promised, seen
            member.last_game, member.stayed, member.far = each.last_game, each.stayed, each.far
            self.members[each.key] = member

    def arrive(self, member: Attendee) -> None:
        member.attendance.arrive()
        if member.key in self.owners:
            self.put(member, self.owners.index(member.key))

    def leave(self, member: Attendee) -> None:
        member.attendance.leave()
        if member.key not in self.owners:
            self.stand(member)

    def remove(self, member: Attendee) -> None:
        self.owners = tuple(None if key == member.key else key for key in self.owners)
        self.stand(member)
        del self.members[member.key]

    def put(self, member: Attendee, seat: Seat) -> None:
        if (sitting := self.at(seat)) and sitting is not member:
            sitting.seat, sitting.agreed, sitting.stayed = None, False, False
        member.seat, member.promised = seat, None
        if self.owners != NOBODY:
            member.seen.add(seat)

    def stand(self, member: Attendee) -> None:
        seat, member.seat, member.promised = member.seat, None, None
        member.agreed = member.stayed = False
        if seat is not None and (owner := self.owners[seat]):
            self.members[owner].seat = seat

    def swap(self, first: Seat, second: Seat) -> None:
        for member, seat in ((self.at(first), second), (self.at(second), first)):
            if member:
                member.seat = seat
        self.bots[first], self.bots[second] = self.bots[second], self.bots[first]

    def is_open(self, seat: Seat) -> bool:
        """Returns whether it could be given to a spectator."""
        sitting = self.at(seat)
        return not sitting.attendance.here if sitting else self.owners != NOBODY

    def promise(self, member: Attendee, seat: Seat) -> None:
        for each in self.members.values():
            if each is member or each.promised == seat:
                each.promised = seat if each is member else None

    def keep_promises(self) -> bool:
        """Lends each seat that can now be lent. False if nothing has changed."""
        changed = False
        for member in self.members.values():
            if (seat := member.promised) is None:
                continue
            if not self.is_open(seat):
                member.promised = None
            elif member.seen <= {seat}:
                self.put(member, seat)
            changed |= member.promised is None
        return changed

    def forget_hands(self) -> None:
        for member in self.members.values():
            member.seen.clear()

    def line_up(self, rng: Random) -> Players:
        """Seats the next game, which uses up each agreement. Nobody plays who has not agreed."""
        self.forget_hands()
        for member in self.seated:
            if not member.agreed:
                self.stand(member)
            member.agreed = False
        people = [self.at(seat) for seat in SEATS]
        self.owners = tuple(each.key if each else None for each in people)
        taken = {each.person.avatar for each in people if each}
        avatars = rng.sample([a for a in range(AVATAR_COUNT) if a not in taken], len(SEATS))
        # A bot is called after its avatar too, so it keeps clear of a nameless spectator's.
        worn = {each.person.avatar for each in self.members.values() if not each.person.name}
        spare = [a for a in range(AVATAR_COUNT) if a not in {*taken, *worn, *avatars}]
        avatars = [spare.pop() if spare and a in worn else a for a in avatars]
        return tuple(
            each.person if each else Player("", avatars[seat], self.bots[seat])
            for seat, each in enumerate(people)
        )

    def end_game(self) -> None:
        """Frees the seats of those who have left. A borrower keeps the seat."""
        self.owners = NOBODY
        self.forget_hands()
        for member in self.members.values():
            member.stayed = True
            if member.attendance.left or member.seat is None:
                self.stand(member)

    def _presentable(self, key: Key, person: Player) -> Player:
        name, avatar = text.plain_name(person.name), person.avatar
        taken = {each.person.avatar for each in self.listed if each.key != key}
        if not name and avatar in taken:
            # A person with no name is called after the avatar, so needs one of their own.
            avatar = next((each for each in range(AVATAR_COUNT) if each not in taken), avatar)
        return Player(name, avatar)

    def _hands_known_to_a_newcomer(self, name: str) -> set[Seat]:
        """Returns the hands that a newcomer may have seen.

        The newcomer may be someone absent, back in another browser. A matching name narrows it to
        that person.
        """
        absent = [each for each in self.members.values() if not each.attendance.here]
        namesakes = [each for each in absent if name and each.person.name.lower() == name.lower()]
        return {seat for each in namesakes or absent for seat in each.seen}
