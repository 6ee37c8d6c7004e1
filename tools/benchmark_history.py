"""Times opening each page that reads many stored games. Exits 1 if any is slow.

A time runs from the click until the page is painted with its figures. Each page is timed in fresh
processes, so its imports and a cold database cache are counted. Half of the games are against bots,
and half among a family of eight. The score pad has 500 more.
    xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tools/benchmark_history.py
"""

import argparse
import compileall
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

import trix_desktop
from trix_desktop.bots.levels import Level
from trix_desktop.coach.findings import DealReview, JudgedChoice, Review, Verdict
from trix_desktop.coach.rating.losses import DealLoss, GameLoss, Slip, edition
from trix_desktop.contests.daily import DAILY_RULES, YARDSTICKS, Daily
from trix_desktop.contests.lines import bot_line
from trix_desktop.engine.config import EngineConfig
from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.pad.messages import Entry
from trix_desktop.rules.actions import Pass
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.storage.attempts import LINES, Attempt, keep_own
from trix_desktop.storage.challenges import EXCHANGES, Exchange, Rival
from trix_desktop.storage.database import FILE_NAME, connect, transaction
from trix_desktop.storage.ratings import document_key
from trix_desktop.storage.store import Store
from trix_desktop.table.setup import (
    STAKES,
    Player,
    SavedGame,
    Terms,
    Ticket,
    Venue,
    new_id,
    with_bots,
)
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.selftest.driver import WindowDriver

TARGET_MS = 200
PLAYED = 100
"""Games that are really played and saved. The rest are copies, each under an id of its own."""
ON_THE_PAD = 500
DAILY_DAYS, CHALLENGES, FRIENDS = 3 * 365, 500, 20
HOURS_APART = 3
PAGES = {
    "history": "games",
    "statistics": "charts",
    "rating": "view",
    "family": "table",
    "pad": "games",
    "daily": "sheet",
    "challenges": "overview",
}
"""By the name of its button, the part of each page that waits for the figures."""
FAMILY = [Player(name, avatar) for avatar, name in enumerate(["Salma", *"ABCDEFG"])]
SHARED = Ticket(Venue("0" * 32, "Home", "123456"), "0" * 32, (None,) * 4)


def play(store: Store, rng: Random) -> None:
    """A game of random legal cards, saved and reviewed as the engine and the coach would."""
    rules = Rules.fitted(rng.choice(list(GAMES)), {"partners": rng.random() < 0.3})
    game = Game(rules)
    while not game.finished:
        if game.between_deals:
            game = game.with_shuffled_deal(rng)
        game = game.act(game.to_act[0], rng.choice(game.deal.actions(game.to_act[0])))
    players, game_id = with_bots(Player("Salma", 0), rng.choice(list(Level)), rng), new_id(rng)
    record = replace(record_of(game, game_id), assisted=rng.random() < 0.1)
    saved = SavedGame(game_id, players, Terms(rules, stake=rng.choice(STAKES[1:3])), record)
    if rng.random() < 0.5:
        saved = replace(saved, players=(FAMILY[0], *rng.sample(FAMILY[1:], 3)), ticket=SHARED)
    store.save(saved, 0, game.standing.places)
    slip = JudgedChoice(0, 0, Verdict(Pass(), Pass(), 0, loss=rng.uniform(0, 60)))
    deals = (DealReview(n, line.contract, 0, 0, 0, (slip,)) for n, line in enumerate(game.sheet))
    store.archive.keep_review(saved, Review(0, tuple(deals)))
    losses = (
        DealLoss(n, line.contract, 9, rng.uniform(0, 30), slips=(Slip(0, Pass(), 9),))
        for n, line in enumerate(game.sheet)
    )
    store.archive.ratings.keep((game_id, 0), GameLoss(edition(), tuple(losses)))


def write_on_pad(store: Store, rng: Random) -> None:
    """A whole game of Classic, which has the most deals."""
    kingdom = (
        Entry("king", {"king": 1, "doubled:KH": 1, "doubler:KH": 2}),
        Entry("queens", {"queens:0": 1, "queens:1": 2, "queens:2": 0}),
        Entry("diamonds", {"diamonds:0": 5, "diamonds:1": 2, "diamonds:2": 3}),
        Entry("ltoosh", {"tricks:0": 4, "tricks:1": 1, "tricks:2": 6}),
        Entry("layout", {"first": 3, "second": 0, "third": 2}),
    )
    setup = Setup(tuple(each.name for each in rng.sample(FAMILY, 4)), Rules("classic"))
    store.pads.keep(PadGame(new_id(rng), time.time(), setup, dict(enumerate(kingdom * 4))))


def fill(folder: Path, games: int) -> None:
    rng, played = Random(1), min(games, PLAYED)
    with closing(Store(folder, print)) as store:
        for _ in range(played):
            play(store, rng)
        for _ in range(ON_THE_PAD):
            write_on_pad(store, rng)
    with closing(connect(folder / FILE_NAME)) as db, transaction(db):
        fill_contests(db)
        originals = db.execute("SELECT number, id FROM listings").fetchall()
        for copy in range(games - played):
            (number, game_id), fresh = rng.choice(originals), new_id(rng)
            at = time.time() - (games - played - copy) * HOURS_APART * 3600
            _copy(db, "games", "id", game_id, id=fresh, started=at, updated=at)
            _copy(db, "ledger", "game_id", game_id, game_id=fresh, at=at)
            _copy(db, "reviews", "id", game_id, id=fresh)
            _copy(db, "documents", "key", document_key((game_id, 0)), key=document_key((fresh, 0)))
            listing = _copy(db, "listings", "id", game_id, number=None, id=fresh, started=at)
            _copy(db, "tallies", "listing", number, listing=listing)


def fill_contests(db: sqlite3.Connection) -> None:
    """An unbroken streak of both daily games, and answered challenges. All repeat two lines."""
    lines = {game: bot_line(Daily(date.today(), game), Level.NORMAL) for game in DAILY_RULES}
    for ago, (game, line) in product(range(DAILY_DAYS), lines.items()):
        key = Daily(date.today() - timedelta(ago), game).key
        keep_own(db, key, Attempt("", line.result.bots, on_time=True), line)
        for level in YARDSTICKS:
            LINES.put(db, f"{key}/{level}", line)
    for number in range(CHALLENGES):
        key, rival = f"cards/{number}", Rival(FAMILY[number % 8], line.result, time.time())
        keep_own(db, key, Attempt("", line.result.bots), line)
        EXCHANGES.put(db, key, Exchange(line.record.rules, 0, {number % FRIENDS: rival}))


def _copy(db: sqlite3.Connection, table: str, key: str, of: object, /, **new: object) -> int | None:
    columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(f":{name}" if name in new else name for name in columns)
    statement = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = :of"
    return db.execute(statement, new | {"of": of}).lastrowid


def open_once(page: str, folder: Path, size: list[int]) -> None:
    """Prints the milliseconds that it took, by the clock and of CPU."""
    prepare(QApplication([]))
    trix = Trix.started(EngineConfig(folder), muted=True)
    trix.window.resize(*size)
    trix.window.show()
    person, settled = WindowDriver(trix), time.monotonic() + 0.3
    person.wait_until(lambda: trix.home.summary and time.monotonic() > settled)
    if person.button(page) is None:
        person.press("more")
        person.wait_until(lambda: person.button(page))
        QApplication.processEvents()
    began, cpu = time.perf_counter(), time.process_time()
    person.press(page)
    front, part = trix.pages.front, PAGES[page]
    person.wait_until(lambda: getattr(reading := getattr(front, part), "answer", reading))
    QApplication.processEvents()
    print(1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu))
    trix.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar=("W", "H"))
    parser.add_argument("--open", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.open:
        open_once(arguments.open[0], Path(arguments.open[1]), arguments.size)
        return 0
    compileall.compile_dir(Path(trix_desktop.__file__).parent, quiet=1)
    medians = []
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), arguments.games)
        print(f"{arguments.games} games, {(Path(folder) / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        for page in PAGES:
            command = [sys.executable, *sys.argv, "--open", page, folder]
            runs = [subprocess.check_output(command).split() for _ in range(arguments.runs)]
            wall, cpu = ([float(run[n]) for run in runs] for n in (0, 1))
            medians.append(statistics.median(wall))
            print(
                f"{page:<10} {medians[-1]:4.0f} ms (target {TARGET_MS}; slowest {max(wall):.0f}; "
                f"CPU {statistics.median(cpu):.0f})"
            )
    return int(max(medians) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
