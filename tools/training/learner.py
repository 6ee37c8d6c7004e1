"""One network as it learns: exact weights, a fast copy that does the work, and an average."""

from copy import deepcopy
from typing import Any, Generic, TypeVar

import torch
from torch import Tensor, nn

Network = TypeVar("Network", bound=nn.Module)

_AVERAGED_OVER = 0.03
"""The share of the steps so far that the average mostly remembers."""


class Learner(Generic[Network]):
    def __init__(self, network: Network, rate: float, precision: torch.dtype) -> None:
        for name, weights in network.named_parameters():
            if name.startswith("out.") or name.endswith("bias"):
                nn.init.zeros_(weights)
            else:
                nn.init.normal_(weights, std=weights.shape[1] ** -0.5)
        self._exact, self._rate, self._steps = network, rate, 0
        self.working = deepcopy(network).to(precision)
        self.average = deepcopy(network).requires_grad_(False)
        named = dict(network.named_parameters())
        inner = {n for n, weights in named.items() if weights.ndim == 2 and n != "out.weight"}
        self._optimisers = (
            torch.optim.Muon(
                [named[n] for n in named if n in inner],
                momentum=0.9,
                weight_decay=0.03,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([named[n] for n in named if n not in inner], foreach=True),
        )

    def step(self, loss: Tensor, pace: float) -> None:
        """`pace` is the share of the full learning rate."""
        exact, working = list(self._exact.parameters()), list(self.working.parameters())
        for weights, gradient in zip(exact, torch.autograd.grad(loss, working), strict=True):
            weights.grad = gradient.float()
        for optimiser, haste in zip(self._optimisers, (1, 2), strict=True):
            optimiser.param_groups[0]["lr"] = self._rate * haste * pace
            optimiser.step()
        self._steps += 1
        share = min(1, 1 / (_AVERAGED_OVER * self._steps))
        with torch.no_grad():
            for weights, fast, mean in zip(exact, working, self.average.parameters(), strict=True):
                fast.copy_(weights)
                mean.lerp_(weights, share)

    def start_from(self, weights: dict[str, Tensor]) -> None:
        for network in (self._exact, self.working, self.average):
            network.load_state_dict(weights)

    def state_dict(self) -> dict[str, Any]:
        return {
            "steps": self._steps,
            "exact": self._exact.state_dict(),
            "average": self.average.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._steps = state["steps"]
        self._exact.load_state_dict(state["exact"])
        self.working.load_state_dict(state["exact"])
        self.average.load_state_dict(state["average"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
