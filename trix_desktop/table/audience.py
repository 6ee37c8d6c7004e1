"""Who plays a room's present game, and what each member is sent of it.

A member is sent only what is built for his own seat, or for the public if he has none.
"""

from trix_desktop.rules.seats import Seat
from trix_desktop.table.effects import Send, Show
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import Recorded
from trix_desktop.table.seating import Seating
from trix_desktop.table.setup import Key, Keys, SavedGame
from trix_desktop.table.table import Table

RESULTS_KEPT = 64


class Audience:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.keys: Keys = seating.keys
        """Who plays the present game. After it the seating may change, but these do not."""
        self._recorded: Recorded | None = None
        self._results: dict[Key, Recorded] = {}
        """The end of each player's last game, in case he missed it."""

    def seat_of(self, key: Key) -> Seat | None:
        return self.keys.index(key) if key in self.keys else None

    def has_result(self, key: Key) -> bool:
        return key in self._results

    def records_for(self, key: Key) -> list[Recorded]:
        """What a member who has just come in may have missed, oldest first."""
        return list(dict.fromkeys(filter(None, (self._results.get(key), self._recorded))))

    def begin(self) -> None:
        self.keys = self._seating.keys
        self._results = {key: end for key, end in self._results.items() if key not in self.keys}

    def end(self) -> None:
        assert self._recorded is not None
        self._results |= dict.fromkeys(filter(None, self.keys), self._recorded)
        self._results = dict(list(self._results.items())[-RESULTS_KEPT:])

    def publish(self, table: Table, saved: SavedGame) -> list[Send]:
        """Sends the public record if it has changed, ahead of the view that rests on it."""
        last, outline = self._recorded, (saved.id, self.keys, table.finished_deals)
        if last and outline == (last.game_id, last.keys, len(last.record.deals)):
            return []
        recorded = self._recorded = Recorded(
            saved.id, saved.players, saved.terms, self.keys, table.public_record, table.settlement
        )
        return [Send(key, recorded) for key in self._seating.present]

    def show(self, table: Table, show: Show, now: float) -> list[Send]:
        viewers = {key: self.seat_of(key) for key in self._seating.present}
        if show.only is not None:
            viewers = {key: seat for key, seat in viewers.items() if seat == show.only}
        updates = {s: Update(show.events, table.state(s, now)) for s in set(viewers.values())}
        return [Send(key, updates[seat]) for key, seat in viewers.items()]
