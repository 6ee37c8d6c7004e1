"""The three kinds of contract. Each has rules in lock step, sights, and networks of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from trix_desktop.bots.lockstep import layout_inputs, trick_inputs
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.layout import LayoutDeals
from trix_desktop.bots.lockstep.net_inputs import Cards, NetInputs
from trix_desktop.bots.lockstep.tricks import AvoidDeals, TrexDeals
from trix_desktop.rules.contracts import Avoid, Contract, FirstOut, MostTricks


@dataclass(frozen=True)
class Family:
    name: str
    contracts: type[Contract]
    deals: type[Deals]
    own: Callable[[Any], NetInputs]
    whole: Callable[[Any], NetInputs]
    choices: Callable[[Any, Array], Cards]
    hidden: Callable[[Any], Cards]


_TRICKS = (trick_inputs.own, trick_inputs.whole, trick_inputs.choices, trick_inputs.hidden)
_LAYOUT = (layout_inputs.own, layout_inputs.whole, layout_inputs.choices, layout_inputs.hidden)

FAMILIES = (
    Family("avoid", Avoid, AvoidDeals, *_TRICKS),
    Family("trex", MostTricks, TrexDeals, *_TRICKS),
    Family("layout", FirstOut, LayoutDeals, *_LAYOUT),
)


def family_of(contract: Contract) -> Family:
    return next(family for family in FAMILIES if isinstance(contract, family.contracts))
