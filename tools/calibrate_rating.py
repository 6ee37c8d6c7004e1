"""Measures each contract's par and the bots' places, and rewrites assets/bots/rating.json.

Run it after new weights, a new contract, or a change to Easy or Normal:
    .venv/bin/python -m tools.calibrate_rating
"""

from collections.abc import Sequence
from itertools import product
from math import ceil

import msgspec

from tools.rated_bots import one_kingdom, parser_for, rating_over, tables
from trix_desktop.bots.levels import Level
from trix_desktop.coach.rating.losses import DealLoss
from trix_desktop.coach.rating.scale import FILE, Calibration, factors_of
from trix_desktop.rules.variants import STANDARD

YARDSTICK = (Level.EASY, Level.NORMAL) * 2
"""Par is the mean loss at a table of these."""
FOR_PAR = {STANDARD: 50} | {
    one_kingdom(game, partners): 20 for game, partners in product(("classic", "cc"), (False, True))
}
"""How many games of each. Between them they have every contract."""
STRONG, FOR_PLACES = (Level.HARD, Level.EXPERT) * 2, 28
"""Standard games. The games for par already place the other two levels."""
ROUNDS = 200


def fitted(deals: Sequence[DealLoss]) -> dict[str, float]:
    """Returns factors under which the deals that have each one lose exactly their par."""
    names = sorted({name for deal in deals for name in factors_of(deal)})
    having = {name: [deal for deal in deals if name in factors_of(deal)] for name in names}
    scale = Calibration(dict.fromkeys(names, 1.0), {})
    for _, (name, some) in product(range(ROUNDS), having.items()):
        scale.factors[name] *= sum(deal.loss for deal in some) / sum(map(scale.par, some))
    return {name: round(factor, 3) for name, factor in scale.factors.items()}


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    size, jobs = arguments.size, arguments.jobs
    games = [
        game
        for rules, count in FOR_PAR.items()
        for game in tables("par", rules, YARDSTICK, ceil(size * count), jobs)
    ]
    scale = Calibration(fitted([deal for game in games for deal in game.deals]), {})
    games += tables("places", STANDARD, STRONG, ceil(size * FOR_PLACES), jobs)
    scale.bots.update({level: rating_over(games, level, scale) for level in Level})
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(scale)) + b"\n")
    print(FILE.read_text("utf-8"), end="")


if __name__ == "__main__":
    main()
