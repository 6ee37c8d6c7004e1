"""Plays newly trained weights against the shipped ones. See docs/reference/training.md."""

import argparse
from pathlib import Path

import numpy as np

from tools.training.duel import duel
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.trained_networks import TrainedNetworks, brain_for
from trix_desktop.rules.variants import STANDARD, Rules

GAMES = {
    "Standard": STANDARD,
    "Classic": Rules("classic"),
    "Complex, partners": Rules("complex", partners=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of the new weights")
    parser.add_argument("--deals", type=int, default=10_000, help="for each contract")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.deals < 2 or arguments.seed < 0:
        parser.error("--deals must be at least 2, and --seed at least 0")
    if not any(arguments.folder.glob("*.npz")):
        parser.error(f"{arguments.folder} holds no weights")
    for name, rules in GAMES.items():
        for contract in rules.schedule.contracts:
            family = family_of(contract)
            if (path := arguments.folder / f"{family.name}.npz").exists():
                with np.load(path, allow_pickle=False) as weights:
                    new = TrainedNetworks(family, weights)
                edge, error = duel(
                    new, brain_for(contract), rules, contract, arguments.deals, arguments.seed
                )
                print(f"{name:20}{contract.key:10}{edge:+6.2f} ± {error:.2f} points a deal")


if __name__ == "__main__":
    main()
