"""What a network is shown: bits for each suit, for the table, and for each card in question.

No suit is named. A network treats all four alike, and is told only what each costs.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import Array

Field = tuple[int, Array]
"""A width in bits, and values that are cut to it. An extra first axis repeats it for some seats."""

_BARS = (1 << np.arange(64, dtype=np.uint64)) - np.uint64(1)


class NetInputs(NamedTuple):
    """Bits packed in bytes, by row."""

    suits: Array
    table: Array


class Cards(NamedTuple):
    """Any number of cards for each row of a sight, in order of row."""

    rows: Array
    numbers: Array
    marks: Array
    """Bits packed in bytes."""

    def slots(self) -> Array:
        """Returns each card's place among those of its row."""
        return np.subtract(np.arange(len(self.rows)), np.searchsorted(self.rows, self.rows))


def bar(figures: Array) -> Array:
    """Returns as many bits as each figure, which a network reads better than a binary number."""
    return _BARS.take(figures, mode="clip")


def tally(sets: Array) -> Array:
    return bar(bits.count(sets))


def pack(axes: int, fields: Sequence[Field]) -> Array:
    """Adds an axis of bytes to values that have `axes` of their own."""
    blocks = [values if values.ndim > axes else values[None] for _, values in fields]
    widths = tuple(w for (w, _), block in zip(fields, blocks, strict=True) for _ in block)
    masks, shifts, words, size = _plan(widths)
    shape = blocks[0].shape[1:]
    stacked = np.concatenate(blocks, dtype=np.uint64, casting="unsafe").reshape(len(widths), -1)
    stacked &= masks
    stacked <<= shifts
    packed = np.stack([np.bitwise_or.reduce(stacked[word]) for word in words], axis=-1)
    return packed.view(np.uint8)[:, :size].reshape(*shape, size)


def unpack(packed: Array) -> Array:
    return np.unpackbits(packed.ravel(), bitorder="little").reshape(*packed.shape[:-1], -1)


@cache
def _plan(widths: tuple[int, ...]) -> tuple[Array, Array, list[slice], int]:
    """Lays fields end to end in 64-bit words, none across two. The size is in bytes."""
    shifts, starts, used = [], [0], 0
    for index, width in enumerate(widths):
        if used + width > 64:
            starts.append(index)
            used = 0
        shifts.append(used)
        used += width
    words = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
    size = 8 * (len(words) - 1) + 2 * -(-used // 16)
    return _BARS[list(widths)][:, None], np.array(shifts, np.uint64)[:, None], words, size
