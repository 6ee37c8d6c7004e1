"""What a room's members may ask of its seating, and when its next game starts.

The host decides who gets a seat and when to start without someone. At a table with no host, the
seated players do.
"""

from msgspec.structs import replace

from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.door import Door, Throttle
from trix_desktop.table.lobby import (
    MAX_MEMBERS,
    Denial,
    EveningStandings,
    GiveSeat,
    Lobby,
    SetBot,
    SetTerms,
    Sit,
    Stage,
    Swap,
    Watch,
)
from trix_desktop.table.presence import Presence
from trix_desktop.table.seating import NOBODY, Attendee, Seating
from trix_desktop.table.setup import Key, Terms, playable

MOVES = 5
MOVE_SECONDS = 5.0


class LobbyRules:
    def __init__(self, seating: Seating, terms: Terms, quorum: int, seat_kept: float) -> None:
        """With a `quorum`, a game starts by itself once that many people have sat down."""
        self._seating, self._quorum, self._seat_kept = seating, quorum, seat_kept
        self.terms, self.stage = terms, Stage.GATHERING
        self.host: Key | None = None
        self._moves = Throttle(MOVES, MOVE_SECONDS)

    def begin_game(self) -> None:
        self.stage, self._moves = Stage.PLAYING, Throttle(MOVES, MOVE_SECONDS)

    def has_place_for(self, key: Key, would_watch: bool, now: float) -> bool:
        seating = self._seating
        listed = {each.key for each in seating.listed}
        if key in listed or key in seating.owners:
            return True
        # Places are kept for the four who may be dealt in, even while their seats are lent.
        is_full = len(listed | {*filter(None, seating.owners)}) >= MAX_MEMBERS
        return not is_full and (would_watch or self._has_free_seat(now))

    @property
    def starts_at(self) -> float | None:
        """Returns when a game starts by itself, as things stand. The time may have passed."""
        seated = self._seating.seated
        if self.stage is Stage.RESUMING:
            return None if self._awaited else 0
        agreed = [each for each in seated if each.agreed]
        others = [each.attendance for each in seated if not each.agreed]
        by_itself = self.stage is Stage.FINISHED or (self.stage.seating and self._quorum)
        if not by_itself or len(agreed) < self._needed or any(each.here for each in others):
            return None
        if not any(each.attendance.here for each in agreed):
            return None
        return max((each.since + self._seat_kept for each in others), default=0)

    def may_start(self, member: Attendee) -> bool:
        if self.host:
            return member.key == self.host and self.stage is not Stage.PLAYING
        return self.stage.seating and member.agreed and member.stayed

    def move(self, member: Attendee, request: Sit | Watch, now: float) -> Denial | None:
        if not self.stage.seating:
            return Denial.NOT_NOW
        # Each move redraws everybody's lobby.
        if self._moves.spent(member.key, now):
            return Denial.TOO_FAST
        self._moves.note(member.key, now)
        if isinstance(request, Watch):
            self._seating.stand(member)
            return None
        if not self.terms.is_same_bet(
            Terms(request.rules or self.terms.rules, None, request.stake)
        ):
            return Denial.OTHER_STAKE
        if member.seat is None:
            if (seat := self._seating.free_seat(now - self._seat_kept)) is None:
                return Denial.NO_SEAT
            self._seating.put(member, seat)
        member.agreed = True
        return None

    def arrange(self, command: Swap | SetBot | SetTerms) -> Denial | None:
        if not self.stage.seating:
            return Denial.NOT_NOW
        seating = self._seating
        match command:
            case Swap(first, second):
                seating.swap(first, second)
            case SetBot(seat, level):
                seating.bots[seat] = level
            case SetTerms(terms):
                if terms.stake and not terms.is_same_bet(self.terms):
                    for member in seating.seated:
                        member.agreed &= member.key == self.host
                self.terms = terms
        seating.bots = [playable(level, self.terms.rules) for level in seating.bots]
        return None

    def give_seat(self, giver: Attendee, command: GiveSeat) -> Denial | None:
        member = self._seating.with_id(command.member)
        if not self._may_give(giver) or (self._only_takes(giver) and member is not giver):
            return Denial.NOT_HOST
        is_spectator = member and member.seat is None and member.key != self.host
        if not (member and is_spectator and self._seating.is_open(command.seat)):
            return Denial.NOT_NOW
        if self._seating.owners == NOBODY:
            self._seating.put(member, command.seat)
            member.agreed = not self.terms.stake
        else:
            self._seating.promise(member, command.seat)
        return None

    def lobbies(self, door: Door, evening: EveningStandings | None) -> dict[Key, Lobby]:
        seating = self._seating
        lobby = Lobby(
            name=door.venue.name,
            code=door.venue.code,
            addresses=door.addresses,
            terms=self.terms,
            stage=self.stage,
            members=tuple(each.shown for each in seating.listed),
            bots=tuple(seating.bots),
            host=seating.members[self.host].id if self.host else None,
            you=0,
            awaited=self._awaited,
            evening=evening,
        )
        return {
            each.key: replace(
                replace(lobby, code="", addresses=()) if each.far else lobby,
                you=each.id,
                may_start=self.may_start(each),
                open_seats=self._open_to(each),
            )
            for each in seating.here
        }

    @property
    def _needed(self) -> int:
        """Returns how many must agree.

        A rematch does not wait for newcomers to replace those who have left.
        """
        rematch = any(each.agreed and each.stayed for each in self._seating.seated)
        return 0 if rematch else self._quorum

    @property
    def _awaited(self) -> int:
        seated = self._seating.seated
        if not self.stage.seating:
            return sum(each.attendance.away for each in seated) * (self.stage is Stage.RESUMING)
        return max(self._needed, len(seated)) - sum(each.agreed for each in seated)

    def _has_free_seat(self, now: float) -> bool:
        return self.stage.seating and self._seating.free_seat(now - self._seat_kept) is not None

    def _may_give(self, member: Attendee) -> bool:
        if self.host:
            return member.key == self.host
        # With no player here, a lone one who is back in another browser has nobody to ask.
        deserted = not self.stage.seating and self._seating.players_presence is not Presence.HERE
        return member.seat is not None or deserted

    def _only_takes(self, member: Attendee) -> bool:
        return member.seat is None and member.key != self.host

    def _open_to(self, member: Attendee) -> tuple[Seat, ...]:
        return tuple(filter(self._seating.is_open, SEATS)) if self._may_give(member) else ()
