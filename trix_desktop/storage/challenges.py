"""The challenges that a player has sent and received, and the running score with each friend."""

import secrets
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trix_desktop.contests.challenge import (
    SENDER_BITS,
    Challenge,
    Outcome,
    key_of,
    line_of,
    outcome_of,
)
from trix_desktop.contests.daily import Daily
from trix_desktop.contests.lines import Line, Result
from trix_desktop.rules.variants import Rules
from trix_desktop.storage import attempts
from trix_desktop.storage.attempts import ATTEMPTS, LINES, OWN, Attempt
from trix_desktop.storage.database import NO_SEAT, GameKey
from trix_desktop.storage.documents import Documents
from trix_desktop.storage.safe_database import SafeDatabase
from trix_desktop.table.setup import Player, SavedGame


class Rival(Struct, frozen=True):
    person: Player
    result: Result
    received: float


class Exchange(Struct, frozen=True):
    """Some cards that have been sent or received, and each friend's first result with them."""

    rules: Rules
    since: float
    rivals: dict[int, Rival] = {}


EXCHANGES = Documents("challenge", Exchange)
"""By the preset's key."""
SENDER = Documents("sender", int)
_PRACTICE = "practice"
"""Names the line that was sent for cards whose first attempt has no result."""


class Receipt(Enum):
    NEW = auto()
    KNOWN = auto()
    OWN = auto()


class Entry(NamedTuple):
    key: str
    rules: Rules
    when: float
    outcome: Outcome
    own: Result | None
    sender: int | None = None
    rival: Rival | None = None
    """None, like `sender`, for a challenge that nobody has answered."""


class RunningScore(NamedTuple):
    person: Player
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(frozen=True)
class Overview:
    entries: tuple[Entry, ...]
    """Those that wait for the player come first, and then the latest."""
    scores: dict[int, RunningScore]


@dataclass(frozen=True)
class Duel:
    theirs: Challenge
    own: Line | None
    outcome: Outcome
    score: RunningScore


class Challenges:
    def __init__(self, safe_db: SafeDatabase) -> None:
        self._safe_db = safe_db

    def overview(self) -> Overview:
        return self._safe_db.run(_overview)

    def duel(self, key: str, sender: int | None = None) -> Duel | None:
        """Returns how some cards stand with a friend, or with the first who sent them."""

        def read(db: Connection) -> Duel | None:
            overview = _overview(db)
            found = [e for e in overview.entries if e.key == key and sender in (None, e.sender)]
            entry = min(found, key=lambda each: each.when, default=None)
            if entry is None or entry.sender is None:
                return None
            theirs, own = (LINES.get(db, f"{key}/{whose}") for whose in (entry.sender, OWN))
            if theirs is None:
                return None
            score = overview.scores[entry.sender]
            return Duel(Challenge(key, entry.sender, theirs), own, entry.outcome, score)

        return self._safe_db.run(read)

    def own_line(self, key: str) -> Line | None:
        return self._safe_db.run(
            lambda db: LINES.get(db, f"{key}/{OWN}") or LINES.get(db, f"{key}/{_PRACTICE}")
        )

    def latest_game(self) -> GameKey | None:
        """Returns the last game that the player finished, from a seat."""
        query = f"""SELECT id, seat FROM games WHERE status = 'finished' AND seat != {NO_SEAT}
            ORDER BY updated DESC LIMIT 1"""
        row = self._safe_db.run(lambda db: db.execute(query).fetchone())
        return (row[0], row[1]) if row else None

    def to_send(self, line: Line, key: str | None = None) -> Challenge:
        """Returns a line as the player's challenge, or their first attempt at the same cards."""
        cards, drawn = key or key_of(line.record, line.seat), secrets.randbits(SENDER_BITS)

        def write(db: Connection) -> Challenge:
            if (sender := SENDER.get(db, OWN)) is None:
                SENDER.put(db, OWN, sender := drawn)
            first = LINES.get(db, f"{cards}/{OWN}")
            return Challenge(cards, sender, first if first and not _betters(line, first) else line)

        return self._safe_db.run(write, key=write)

    def keep(self, challenge: Challenge) -> Receipt:
        """Keeps a friend's challenge or answer, or notes that the player's own has been sent."""
        (key, sender, line), now = challenge, time.time()

        def write(db: Connection) -> Receipt:
            cards = EXCHANGES.get(db, key) or Exchange(line.record.rules, now)
            attempt = ATTEMPTS.get(db, key)
            if sender == SENDER.get(db, OWN):
                first = LINES.get(db, f"{key}/{OWN}")
                if attempt is None or (first and _betters(line, first)):
                    attempts.keep_own(db, key, Attempt("", line.result.bots), line)
                elif first is None:
                    LINES.put(db, f"{key}/{_PRACTICE}", line)
                EXCHANGES.put(db, key, cards)
                return Receipt.OWN
            if sender in cards.rivals:
                return Receipt.KNOWN
            if attempt is None and not Daily.with_key(key):
                _look_in_history(db, challenge)
            rivals = cards.rivals | {sender: Rival(line.person, line.result, now)}
            EXCHANGES.put(db, key, replace(cards, rivals=rivals))
            LINES.put(db, f"{key}/{sender}", line)
            return Receipt.NEW

        return self._safe_db.run(write, key=write)

    def remove(self, key: str, sender: int | None) -> None:
        """Forgets a challenge that has no result. The player's attempt stays, if there is one."""

        def write(db: Connection) -> None:
            if (cards := EXCHANGES.get(db, key)) is None:
                return
            LINES.delete(db, f"{key}/{sender}")
            if rivals := {each: rival for each, rival in cards.rivals.items() if each != sender}:
                EXCHANGES.put(db, key, replace(cards, rivals=rivals))
            else:
                EXCHANGES.delete(db, key)

        self._safe_db.run(write, key=write)


def _betters(line: Line, kept: Line) -> bool:
    """Returns whether it is the real game, of which the kept line is only a second try."""
    return kept.result.assisted and not line.result.assisted


def _look_in_history(db: Connection, challenge: Challenge) -> None:
    """Finds whether the player has met these cards, though no challenge with them was sent.

    A game of their own from the same seat is then their attempt. Any other has shown them the
    hands, such as one from the next seat of the same table.
    """
    key, _, theirs = challenge
    hands = msgspec.json.encode(theirs.record.deals[0].hands)
    query = "SELECT seat, status, saved FROM games WHERE instr(saved, ?)"
    met = db.execute(query, (hands,)).fetchall()
    own = []
    for seat, status, saved in met:
        if (seat, status) == (theirs.seat, "finished"):
            with suppress(msgspec.DecodeError, ValueError):  # The history reports a damaged game.
                own.append(line_of(msgspec.json.decode(saved, type=SavedGame), seat))
    own = [line for line in own if key_of(line.record, line.seat) == key]
    if line := min(own, key=lambda each: each.result.assisted, default=None):
        attempts.keep_own(db, key, Attempt("", line.result.bots), line)
    elif met:
        ATTEMPTS.put(db, key, Attempt("", theirs.result.bots, seen=True))


def _overview(db: Connection) -> Overview:
    entries = []
    for key, cards in EXCHANGES.every(db).items():
        attempt = ATTEMPTS.get(db, key)
        own = attempt.result if attempt else None
        if not cards.rivals:
            entries.append(Entry(key, cards.rules, cards.since, Outcome.UNANSWERED, own))
        for sender, rival in cards.rivals.items():
            if own:
                outcome = outcome_of(key, cards.rules, own, rival.result)
            else:
                outcome = _without_a_result(db, attempt, rival)
            entries.append(Entry(key, cards.rules, rival.received, outcome, own, sender, rival))
    entries.sort(key=lambda each: -each.when)
    scores = _running_scores(entries)
    entries.sort(key=lambda each: each.outcome not in (Outcome.TO_PLAY, Outcome.IN_PLAY))
    return Overview(tuple(entries), scores)


def _without_a_result(db: Connection, attempt: Attempt | None, rival: Rival) -> Outcome:
    if attempt is None:
        return Outcome.TO_PLAY
    if attempt.seen:
        return Outcome.SEEN
    if attempts.in_play(db, attempt):
        return Outcome.IN_PLAY
    return Outcome.ASSISTED if rival.result.assisted else Outcome.GIVEN_UP


def _running_scores(latest_first: list[Entry]) -> dict[int, RunningScore]:
    """A friend goes by the name in their latest challenge."""
    people: dict[int, Player] = {}
    counts: dict[int, Counter[Outcome]] = defaultdict(Counter)
    for entry in latest_first:
        if entry.sender is not None and entry.rival:
            people.setdefault(entry.sender, entry.rival.person)
            counts[entry.sender][entry.outcome] += 1
    return {
        sender: RunningScore(
            people[sender],
            count[Outcome.WON],
            count[Outcome.DRAWN],
            count[Outcome.LOST] + count[Outcome.GIVEN_UP],
        )
        for sender, count in counts.items()
    }
