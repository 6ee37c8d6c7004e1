"""Flips one bit of a player's database at a time, and checks what Trix then shows and says.

Exits 1 if a page fails, if anything differs from the sound file, or if a loss is reported.
    .venv/bin/python -m tools.trial_damage
"""

import argparse
import logging
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from tqdm import trange

from tools.benchmark_history import play
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.listings import Filter
from trix_desktop.storage.safe_database import Notice
from trix_desktop.storage.statistics import Scope
from trix_desktop.storage.store import Store

GAMES = 6


def pages(folder: Path) -> tuple[object, list[Notice]]:
    """Returns what the home page, the history, replays, reviews and statistics are given."""
    notices: list[Notice] = []
    with closing(Store(folder, notices.append)) as store:
        archive = store.archive
        archive.catch_up(GAMES)
        entries = archive.find(Filter(), 0, GAMES).entries
        games = [archive.game(entry.key) for entry in entries]
        reviews = [game and archive.review(game, 0) for game in games]
        statistics = archive.statistics(Scope(with_assisted=True))
        return (store.summary(), entries, games, reviews, statistics), notices


def verdict(folder: Path, expected: object) -> str:
    try:
        found, notices = pages(folder)
    except Exception as error:
        return f"FAULT: {error!r}"
    if found != expected:
        return "FAULT: something differs"
    match [notice.repair for notice in notices]:
        case []:
            return "the bit was not in use"
        case [repair] if repair and repair.certain:
            if not (repair.lost_games or repair.lost_chip_changes):
                return "repaired, with nothing lost"
    return f"FAULT: {notices}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    logging.disable()
    rng, verdicts = Random(arguments.seed), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        sound, damaged = Path(scratch, "sound"), Path(scratch, "damaged")
        with closing(Store(sound, print)) as store:
            for _ in range(GAMES):
                play(store, rng)
        expected, data = pages(sound)[0], (sound / FILE_NAME).read_bytes()
        # Most of a small file is empty space, where a flip would prove nothing.
        used = [at for at in range(len(data)) if any(data[max(0, at - 4) : at + 5])]
        for _ in trange(arguments.flips, disable=None):
            shutil.copytree(sound, damaged)
            flipped = bytearray(data)
            flipped[rng.choice(used)] ^= 1 << rng.randrange(8)
            (damaged / FILE_NAME).write_bytes(flipped)
            verdicts[verdict(damaged, expected)] += 1
            shutil.rmtree(damaged)
    for outcome, count in verdicts.most_common():
        print(f"{count:5} {outcome}")
    return any(outcome.startswith("FAULT") for outcome in verdicts)


if __name__ == "__main__":
    sys.exit(main())
