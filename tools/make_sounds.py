"""Synthesises assets/sounds/: filtered noise for cards, and a plucked string for the oud."""

import math
import wave
from array import array
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050

Samples = list[float]

rng = Random(7)


def swish(seconds: float, brightness: float, attack: float) -> Samples:
    """Returns a card on felt. `brightness` is 0 to 1, and `attack` a share of the length."""
    count, low, rumble, samples = int(seconds * RATE), 0.0, 0.0, []
    for index in range(count):
        low += brightness * (rng.uniform(-1, 1) - low)
        rumble += 0.04 * (low - rumble)
        at = index / count
        swell = at / attack if at < attack else ((1 - at) / (1 - attack)) ** 3
        samples.append((low - rumble) * swell)
    return samples


def knock(hertz: float, seconds: float) -> Samples:
    """Returns the sound of a knuckle on wood, or of a hand on a drum."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    turn = 2 * math.pi * hertz
    return [
        (math.sin(turn * t) + 0.3 * math.sin(2.3 * turn * t)) * math.exp(-7 * t / seconds)
        for t in times
    ]


def pluck(semitones_from_d: float, seconds: float) -> Samples:
    """Partials that die the sooner the higher they are, on a pair of strings not quite in tune."""
    hertz, samples = 293.66 * 2 ** (semitones_from_d / 12), []
    for index in range(int(seconds * RATE)):
        t = index / RATE
        tone = sum(
            math.sin(2 * math.pi * hertz * tuning * n * t) * math.exp(-t * (3 + 2.2 * n)) / n**1.2
            for n in range(1, 8)
            for tuning in (1, 1.002)
        )
        samples.append(tone * min(1, t / 0.003, (seconds - t) / 0.08))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is when it starts, how loud it is, and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def phrase(gap: float, *notes: float) -> Samples:
    return mix(*((index * gap, 1, pluck(note, 0.9)) for index, note in enumerate(notes)))


def write(name: str, peak: float, samples: Samples) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    flicks = ((n * 0.058, rng.uniform(0.6, 1), swish(0.06, 0.6, 0.15)) for n in range(26))
    write("deal", 0.35, mix(*flicks))
    write("play", 0.5, mix((0, 1, swish(0.09, 0.5, 0.3)), (0.03, 0.35, knock(170, 0.07))))
    write("take", 0.35, swish(0.34, 0.25, 0.55))
    # Down the Hijaz mode, onto a drum.
    write("sheikh", 0.7, mix((0, 0.4, phrase(0.15, -7, -8, -11, -12)), (0.45, 1.6, knock(82, 0.6))))
    write("tick", 0.4, knock(880, 0.07))
    write("turn", 0.45, phrase(0.11, 7, 12))
    write("win", 0.7, phrase(0.12, 0, 1, 4, 5, 7, 5, 7, 12, 12))
    # A drum strikes as the seal lands, and the oud laments as it reaches the taker.
    roll = [(n * 0.045, 0.2 + 0.1 * n, knock(310, 0.06)) for n in range(5)]
    blows = (0.22, 2.2, knock(70, 0.7)), (1, 1.5, knock(82, 0.6))
    write("doubled_king", 0.8, mix(*roll, *blows, (0.5, 0.4, phrase(0.125, -4, -5, -8, -11, -12))))
    write(
        "doubled_queen", 0.6, mix(*roll[:4], (0.2, 1.6, knock(110, 0.4)), (0.2, 0.4, pluck(1, 0.7)))
    )
    write("escape", 0.45, mix((0, 1.5, swish(0.25, 0.7, 0.8)), (0.22, 0.3, phrase(0.07, 12, 19))))
    write("first_out", 0.5, phrase(0.08, 0, 4, 7, 12))
    write("reaction", 0.3, mix((0, 1, knock(520, 0.06)), (0.06, 1, knock(780, 0.09))))


if __name__ == "__main__":
    main()
