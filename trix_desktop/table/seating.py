"""A room's members and where they sit. A spectator is forgotten as he leaves; a seat waits."""

from itertools import count
from random import Random

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.lobby import MAX_MEMBERS, Member, MemberId
from trix_desktop.table.setup import AVATAR_COUNT, Key, Keys, Player, Players


class Seating:
    def __init__(self, level: Level) -> None:
        self.members: dict[Key, Member] = {}
        self.bots = [level for _ in SEATS]
        self._ids = count()

    @property
    def present(self) -> list[Key]:
        return [key for key, member in self.members.items() if member.present]

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members.values() if member.seat is not None]

    @property
    def willing(self) -> int:
        """How many people would play if a game started now."""
        return sum(member.present and member.agreed for member in self.seated)

    @property
    def full(self) -> bool:
        return len(self.members) >= MAX_MEMBERS

    @property
    def keys(self) -> Keys:
        by_seat = {member.seat: key for key, member in self.members.items()}
        return tuple(by_seat.get(seat) for seat in SEATS)

    @property
    def free_seat(self) -> Seat | None:
        """An empty seat, or failing that one whose person is away."""
        empty = [seat for seat, key in enumerate(self.keys) if key is None]
        left = [member.seat for member in self.seated if not member.present]
        return next(iter([*empty, *left]), None)

    def key_of(self, member_id: MemberId) -> Key | None:
        return next((key for key, each in self.members.items() if each.id == member_id), None)

    def add(self, key: Key, person: Player, seat: Seat | None = None, present: bool = True) -> None:
        name = text.plain_name(person.name)
        taken = {member.avatar for member in self.members.values()}
        avatar = person.avatar
        if not name and seat is None and avatar in taken:
            # A person with no name is called after his avatar, so he needs one of his own.
            avatar = next((each for each in range(AVATAR_COUNT) if each not in taken), avatar)
        self.members[key] = Member(next(self._ids), name, avatar, seat, present)

    def arrive(self, key: Key) -> None:
        self._change(key, present=True)

    def depart(self, key: Key) -> None:
        if self.members[key].seat is None:
            del self.members[key]
        else:
            self._change(key, present=False)

    def sit(self, key: Key) -> bool:
        """False if there is no seat to be had."""
        if (seat := self.members[key].seat) is None:
            if (seat := self.free_seat) is None:
                return False
            if absent := self.keys[seat]:
                self.stand(absent)
        self._change(key, seat=seat, agreed=True)
        return True

    def stand(self, key: Key) -> None:
        if self.members[key].present:
            self._change(key, seat=None, agreed=False)
        else:
            del self.members[key]

    def swap(self, first: Seat, second: Seat) -> None:
        keys = self.keys
        for here, there in ((first, second), (second, first)):
            if key := keys[here]:
                self._change(key, seat=there)
        self.bots[first], self.bots[second] = self.bots[second], self.bots[first]

    def line_up(self, rng: Random) -> Players:
        """Seats the next game, which uses up each agreement. Nobody plays who has not agreed."""
        for key in filter(None, self.keys):
            if self.members[key].present and self.members[key].agreed:
                self._change(key, agreed=False)
            else:
                self.stand(key)
        people = {member.seat: Player(member.name, member.avatar) for member in self.seated}
        taken = {person.avatar for person in people.values()}
        avatars = rng.sample([a for a in range(AVATAR_COUNT) if a not in taken], len(SEATS))
        return tuple(people.get(s) or Player("", avatars[s], self.bots[s]) for s in SEATS)

    def _change(self, key: Key, **changes: object) -> None:
        self.members[key] = replace(self.members[key], **changes)
