"""The daily games. A date has the same cards on every computer, and in every release.

The shuffle is therefore written out here, and must never change: docs/reference/contests.md gives
it, and the tests know its answers.
"""

from datetime import date
from hashlib import sha256
from random import Random
from typing import NamedTuple

from trix_desktop.bots.levels import Level
from trix_desktop.rules.cards import DECK, Hands, format_cards
from trix_desktop.rules.record import DealRecord
from trix_desktop.rules.seats import HAND_SIZE, SEATS, after
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.table.setup import Player, Players, Preset, with_bots

DAILY_RULES = {"standard": STANDARD, "complex": Rules("complex", partners=True, kingdoms=1)}
SEAT = 0
OTHER_SEATS = Level.HARD
YARDSTICKS = (Level.NORMAL, Level.HARD, Level.EXPERT)
"""The levels that also play the player's seat, for the player to be measured against."""
KEY_PREFIX = "daily/"


def today() -> date:
    """Returns the date where the player is."""
    return date.today()


class Daily(NamedTuple):
    day: date
    game: str

    @classmethod
    def with_key(cls, key: str) -> "Daily | None":
        """Returns the daily game whose cards a preset's key names, if it names one."""
        if not key.startswith(KEY_PREFIX):
            return None
        _, day, game = key.split("/")
        return cls(date.fromisoformat(day), game)

    @property
    def key(self) -> str:
        return f"{KEY_PREFIX}{self.day.isoformat()}/{self.game}"

    @property
    def rules(self) -> Rules:
        return DAILY_RULES[self.game]

    def players(self, person: Player) -> Players:
        return with_bots(person, OTHER_SEATS, Random(self.key))

    def preset(self) -> Preset:
        schedule = self.rules.schedule
        deals = [self._hands(number) for number in range(schedule.deal_count)]
        if (owner := schedule.first_dealer(deals[0])) is None:
            first = self._draw("dealer", len(SEATS))
        else:
            # The first hands are turned round the table, so that the kingdom is the player's.
            first, deals[0] = SEAT, tuple(deals[0][after(seat, owner - SEAT)] for seat in SEATS)
        written = (
            DealRecord(dealer=schedule.dealer(number, first), hands=tuple(map(format_cards, hands)))
            for number, hands in enumerate(deals)
        )
        return Preset(self.key, tuple(written))

    def _hands(self, number: int) -> Hands:
        """Shuffles by Fisher and Yates's method, and gives each seat a quarter of the pack."""
        pack = sorted(DECK)
        for last in range(len(pack) - 1, 0, -1):
            drawn = self._draw(f"{number}/{last}", last + 1)
            pack[last], pack[drawn] = pack[drawn], pack[last]
        return tuple(tuple(sorted(pack[seat * HAND_SIZE :][:HAND_SIZE])) for seat in SEATS)

    def _draw(self, purpose: str, count: int) -> int:
        return int.from_bytes(sha256(f"trix/{self.key}/{purpose}".encode()).digest()) % count
