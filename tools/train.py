"""Trains the networks of Hard and Expert by self-play. See docs/reference/training.md.

python3 tools/run.py train [arguments]
"""

import argparse
import sys
from pathlib import Path
from zipfile import is_zipfile

import numpy as np
import torch
from tqdm import tqdm

from tools.training.trainer import DEALS_A_ROUND, Trainer
from trix_desktop.bots.lockstep.families import FAMILIES, Family

_DEALS = {"avoid": 2_200_000, "trex": 1_800_000, "layout": 400_000}
_ROUNDS_BETWEEN_SAVES = 20
_REJOINED_AT = 0.55
"""Trained weights rejoin the course this far along, since its hot start would undo them."""


def train(
    family: Family,
    deals: int,
    seed: int,
    folder: Path,
    device: torch.device,
    start: Path | None = None,
) -> None:
    """Goes on from the family's checkpoint in `folder`, and leaves its weights beside that.

    With no checkpoint it begins from the weights in the folder `start`, or else from nothing.
    """
    torch.manual_seed(seed)
    course = Trainer(family, device, _fastest_precision(device))
    checkpoint, done, rounds = folder / f"{family.name}.pt", 0, -(-deals // DEALS_A_ROUND)
    begin = _REJOINED_AT if start else 0
    if checkpoint.exists():
        if not is_zipfile(checkpoint):
            sys.exit(f"{checkpoint} is not a checkpoint. Move it away, or give another --folder.")
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        if saved["seed"] != seed:
            sys.exit(f"{checkpoint} was begun with --seed {saved['seed']}, not {seed}.")
        done, begin = saved["rounds"], saved.get("begin", 0)
        for name, learner in course.learners.items():
            learner.load_state_dict(saved[name])
    elif start:
        restore(course, start / f"{family.name}.npz")
    total, initial = rounds * DEALS_A_ROUND, done * DEALS_A_ROUND
    with tqdm(desc=family.name, total=total, initial=initial, unit=" deals") as progress:
        while done < rounds:
            # Seeded by the round, so that a run goes the same way wherever it was stopped.
            along = begin + (1 - begin) * done / rounds
            figures = course.round(along, np.random.default_rng([seed, done]))
            done += 1
            progress.set_postfix(figures, refresh=False)
            progress.update(DEALS_A_ROUND)
            if done % _ROUNDS_BETWEEN_SAVES == 0 or done == rounds:
                states = {name: each.state_dict() for name, each in course.learners.items()}
                unfinished = checkpoint.with_suffix(".part")
                torch.save({"seed": seed, "rounds": done, "begin": begin, **states}, unfinished)
                unfinished.replace(checkpoint)
                export(course, checkpoint.with_suffix(".npz"))


def export(course: Trainer, path: Path) -> None:
    weights = {
        f"{name}.{layer}": values.cpu().numpy().T.astype(np.float16)
        for name, learner in course.learners.items()
        for layer, values in learner.average.state_dict().items()
    }
    np.savez(path, allow_pickle=False, **weights)


def restore(course: Trainer, path: Path) -> None:
    """Reads what `export` wrote."""
    if not is_zipfile(path):
        sys.exit(f"{path} is not a file of weights. The shipped ones are in assets/bots.")
    with np.load(path, allow_pickle=False) as weights:
        for name, learner in course.learners.items():
            layers = learner.average.state_dict()
            learner.start_from({n: torch.from_numpy(weights[f"{name}.{n}"].T) for n in layers})


def _fastest_precision(device: torch.device) -> torch.dtype:
    """bfloat16 is twice as fast where the hardware has it, and far slower where not."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def main() -> None:
    names = [family.name for family in FAMILIES]
    parser = argparse.ArgumentParser(description="Trains the networks of Hard and Expert.")
    parser.add_argument("--family", choices=names, help="only this one (default: each in turn)")
    parser.add_argument("--deals", type=int, help="for each family (default: as shipped)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("build", "training"))
    parser.add_argument("--start", type=Path, help="a folder of weights to improve on")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--threads", type=int, default=1, help="of the CPU (default: 1)")
    arguments = parser.parse_args()
    for flag, least in (("deals", 1), ("seed", 0), ("threads", 1)):
        if (value := getattr(arguments, flag)) is not None and value < least:
            parser.error(f"--{flag} must be at least {least}, not {value}")
    if arguments.device.startswith("cuda") and not torch.cuda.is_available():
        parser.error("PyTorch finds no GPU here: leave --device out")
    torch.set_num_threads(arguments.threads)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for family in FAMILIES:
        if arguments.family in (None, family.name):
            deals = arguments.deals or _DEALS[family.name]
            device = torch.device(arguments.device)
            train(family, deals, arguments.seed, arguments.folder, device, arguments.start)
    print(f"The weights are the .npz files in {arguments.folder}.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last checkpoint.")
