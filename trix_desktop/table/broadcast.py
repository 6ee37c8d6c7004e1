"""What each member of a room is sent of its game.

A member is sent only what is built for their own seat, or for the public if they have none.
"""

from collections import deque

from msgspec.structs import replace

from trix_desktop.rules.seats import Seat
from trix_desktop.table.banter import Banter
from trix_desktop.table.door import Throttle
from trix_desktop.table.effects import Send, Show
from trix_desktop.table.highlights import highlight
from trix_desktop.table.keys import renamed
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import Recorded
from trix_desktop.table.seating import Attendee, Seating
from trix_desktop.table.setup import Evening, Key, SavedGame
from trix_desktop.table.table import Table
from trix_desktop.table.table_talk import Reacted, Reaction

RESULTS_KEPT = 16
REACTIONS = 3
REACTION_SECONDS = 6.0


class Broadcaster:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.recorded: Recorded | None = None
        """Of the game on the table."""
        self.results: deque[Recorded] = deque(maxlen=RESULTS_KEPT)
        """The ends of the latest games, for players who missed them."""
        self._final_seats: dict[Key, Seat | None] | None = None
        """After a game the seating may change, but its standings are still seen from these."""
        self._banter, self._reactions = Banter(), Throttle(REACTIONS, REACTION_SECONDS)

    def seat_of(self, member: Attendee) -> Seat | None:
        return member.seat if self._final_seats is None else self._final_seats.get(member.key)

    def record_of(self, game_id: str | None) -> Recorded | None:
        records = filter(None, (self.recorded, *self.results))
        return next((each for each in records if each.game_id == game_id), None)

    def welcome(self, member: Attendee) -> list[Send]:
        """Returns the records that someone who has just come in may have missed, oldest first."""
        records = filter(None, (self.record_of(member.last_game), self.recorded))
        return [_sent(member, each) for each in {each.game_id: each for each in records}.values()]

    def rekey(self, old: Key, new: Key) -> None:
        for index, result in enumerate(list(self.results)):
            self.results[index] = replace(result, keys=renamed(result.keys, old, new))
        if self.recorded:
            self.recorded = replace(self.recorded, keys=renamed(self.recorded.keys, old, new))
        if self._final_seats and old in self._final_seats:
            self._final_seats[new] = self._final_seats.pop(old)

    def clear(self) -> None:
        self.recorded = self._final_seats = None
        self._banter = Banter()

    def end(self) -> None:
        assert self.recorded is not None
        self.results.append(self.recorded)
        seats = {each.key: each.seat for each in self._seating.seated}
        self._final_seats = seats | {key: at for at, key in enumerate(self.recorded.keys) if key}

    def publish(self, table: Table, saved: SavedGame, evening: Evening) -> list[Send]:
        """Sends the public record if it has changed, ahead of the view that rests on it."""
        last, owners, left = self.recorded, self._seating.owners, self._seating.left
        outline = owners, left, table.finished_deals
        if self._final_seats or (
            last and outline == (last.keys, last.left, len(last.record.deals))
        ):
            return []
        record, settlement = table.public_record, table.settlement
        recorded = Recorded(
            saved.id, saved.players, saved.terms, owners, record, settlement, left, saved.stand_in
        )
        recorded = self.recorded = replace(recorded, evening=evening)
        return [_sent(each, recorded) for each in self._seating.here]

    def show(self, table: Table, show: Show, now: float) -> list[Send]:
        viewers = {each: self.seat_of(each) for each in self._seating.here}
        if show.only is not None:
            viewers = {each: seat for each, seat in viewers.items() if seat == show.only}
        states = {seat: table.state(seat, now) for seat in set(viewers.values())}
        sends, feat, quip = [], None, None
        if show.events:
            public = states.get(None) or table.state(None, now)
            feat = highlight(show.events, public.view)
            quip = self._banter.follow(show.events, public)
        for member, seat in viewers.items():
            missed = () if seat is None else table.absences.take_missed(seat)
            if seat is not None and table.hands_are_secret:
                member.seen.add(seat)
            state = states[seat]
            if seat in state.borrowed and self.recorded and member.key in self.recorded.keys:
                state = replace(state, borrowed=())  # Its owner has come back to see the result.
            sends.append(Send(member.key, Update(show.events, state, missed, feat, quip)))
        return sends

    def react(self, table: Table, member: Attendee, reaction: Reaction, now: float) -> list[Send]:
        """Shows everyone a reaction. One that comes too soon after others is dropped."""
        if self._reactions.spent(member.id, now):
            return []
        self._reactions.note(member.id, now)
        sender = replace(member.shown, seat=self.seat_of(member))
        reacted = Reacted(sender, reaction, self._banter.answer(reaction, table.state(None, now)))
        return [Send(each.key, reacted) for each in self._seating.here]


def _sent(member: Attendee, recorded: Recorded) -> Send:
    seat = recorded.keys.index(member.key) if member.key in recorded.keys else None
    return Send(member.key, replace(recorded, seat=seat))
