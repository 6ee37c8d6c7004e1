"""The networks in PyTorch. `trix_desktop/bots/neural_net.py` runs the same ones in numpy."""

import numpy as np
import torch
from torch import Tensor, nn

from trix_desktop.bots.lockstep.bits import SUIT_BITS, Array
from trix_desktop.bots.lockstep.net_inputs import Cards, NetInputs, unpack


class Trunk(nn.Module):
    """Reads each suit with the same weights, and then the four together."""

    def __init__(self, sample: NetInputs, width: int) -> None:
        super().__init__()
        suit_bits, table_bits = 8 * sample.suits.shape[-1], 8 * sample.table.shape[-1]
        self.suit_in = nn.Linear(suit_bits, width, bias=False)
        self.table_in = nn.Linear(table_bits, width)
        self.suit_deep = nn.Linear(width, width, bias=False)
        self.whole_in = nn.Linear(width + table_bits, 2 * width)
        self.whole_deep = nn.Linear(2 * width, 2 * width)

    def read(self, sight: NetInputs) -> tuple[Tensor, Tensor]:
        table = self.tensor(sight.table)
        suits = self.suit_in(self.tensor(sight.suits)) + self.table_in(table)[:, None]
        suits = self.suit_deep(suits.relu_()).relu_()
        one, two, three, four = suits.unbind(1)
        whole = self.whole_in(torch.cat([one + two + three + four, table], dim=1)).relu_()
        return suits, whole + self.whole_deep(whole).relu_()

    def tensor(self, packed: Array) -> Tensor:
        weight = self.suit_in.weight
        return torch.from_numpy(unpack(_padded(packed))).to(weight.device).to(weight.dtype)


class Judge(Trunk):
    """Gives figures for a whole position."""

    def __init__(self, sample: NetInputs, width: int, outputs: int) -> None:
        super().__init__(sample, width)
        self.out = nn.Linear(2 * width, outputs)

    def forward(self, sight: NetInputs) -> Tensor:
        figures: Tensor = self.out(self.read(sight)[1])
        return figures[: len(sight.table)].float()


class Picker(Trunk):
    """Gives figures for each of some cards, with the same weights for all."""

    def __init__(self, sample: NetInputs, cards: Cards, width: int, outputs: int) -> None:
        super().__init__(sample, width)
        self.card_in = nn.Linear(width + 8 * cards.marks.shape[-1], width, bias=False)
        self.whole_out = nn.Linear(2 * width, width)
        self.card_deep = nn.Linear(width, 64)
        self.out = nn.Linear(64, outputs)

    def forward(self, sight: NetInputs, cards: Cards) -> Tensor:
        suits, whole = self.read(sight)
        rows, suit = (
            torch.from_numpy(_padded(index)).to(whole.device)
            for index in (cards.rows, 4 * cards.rows + cards.numbers // SUIT_BITS)
        )
        own = torch.cat([suits.flatten(0, 1).index_select(0, suit), self.tensor(cards.marks)], 1)
        each = self.card_in(own).add_(self.whole_out(whole).index_select(0, rows)).relu_()
        figures: Tensor = self.out(self.card_deep(each).relu_())
        return figures[: len(cards.rows)].float()


def _padded(array: Array) -> Array:
    """Pads to one of a few lengths, because PyTorch compiles a CPU kernel for each shape."""
    step = max(32, 1 << len(array).bit_length() >> 4)
    return np.concatenate([array, np.zeros((-len(array) % step, *array.shape[1:]), array.dtype)])
