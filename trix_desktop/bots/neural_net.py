"""Runs a trained network in numpy. `tools/training/networks.py` has the same ones in PyTorch."""

from collections.abc import Iterator, Mapping

import numpy as np

from trix_desktop.bots.lockstep.bits import SUIT_BITS, Array
from trix_desktop.bots.lockstep.net_inputs import Cards, NetInputs, unpack

_AT_ONCE = 256
"""Positions. More would not fit in the processor's cache, and take half as long again."""


class NeuralNet:
    def __init__(self, weights: Mapping[str, Array], name: str) -> None:
        self._weights = {
            key.removeprefix(f"{name}."): np.ascontiguousarray(weights[key], np.float32)
            for key in weights
            if key.startswith(f"{name}.")
        }

    def judge(self, sight: NetInputs) -> Array:
        """Figures for each position."""
        return np.vstack([self._layer("out", self._read(part)[1]) for _, part in _parts(sight)])

    def pick(self, sight: NetInputs, cards: Cards) -> Array:
        """Figures for each card."""
        figures = []
        for first, part in _parts(sight):
            some = slice(*cards.rows.searchsorted((first, first + _AT_ONCE)))
            own = Cards(cards.rows[some] - first, cards.numbers[some], cards.marks[some])
            figures.append(self._pick(part, own))
        return np.vstack(figures)

    def _pick(self, sight: NetInputs, cards: Cards) -> Array:
        suits, whole = self._read(sight)
        own = suits.take(4 * cards.rows + cards.numbers // SUIT_BITS, axis=0)
        each = self._layer("card_in", np.hstack([own, _floats(cards.marks)]))
        each += self._layer("whole_out", whole).take(cards.rows, axis=0)
        return self._layer("out", _relu(self._layer("card_deep", _relu(each))))

    def _read(self, sight: NetInputs) -> tuple[Array, Array]:
        """Returns what it makes of each suit, four rows to a position, and of each position."""
        table = _floats(sight.table)
        rows = len(table)
        suits = self._layer("suit_in", _floats(sight.suits).reshape(4 * rows, -1))
        by_position = suits.reshape(rows, 4, -1)
        by_position += self._layer("table_in", table)[:, None]
        suits = _relu(self._layer("suit_deep", _relu(suits)))
        together = np.hstack([suits.reshape(rows, 4, -1).sum(axis=1), table])
        whole = _relu(self._layer("whole_in", together))
        return suits, whole + _relu(self._layer("whole_deep", whole))

    def _layer(self, name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self._weights[f"{name}.weight"]
        if (bias := self._weights.get(f"{name}.bias")) is not None:
            outputs += bias
        return outputs


def _parts(sight: NetInputs) -> Iterator[tuple[int, NetInputs]]:
    for first in range(0, len(sight.table), _AT_ONCE):
        yield first, NetInputs(*(each[first : first + _AT_ONCE] for each in sight))


def _floats(packed: Array) -> Array:
    return unpack(packed).astype(np.float32)


def _relu(values: Array) -> Array:
    return np.maximum(values, 0, out=values)
