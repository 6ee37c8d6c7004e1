"""Schedules: how many deals a game has, who deals each, and which contracts may be named."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from trix_desktop.rules.cards import SEVEN_OF_HEARTS, Hands
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.seats import SEATS, Seat, after

Contracts = tuple[Contract, ...]
_ContractOrKey = TypeVar("_ContractOrKey", bound=Contract | str)


@dataclass(frozen=True)
class FixedOrder:
    """Each contract once, in order, with the deal moving on one seat each time."""

    contracts: Contracts
    kingdoms: ClassVar[int] = 0

    @property
    def deal_count(self) -> int:
        return len(self.contracts)

    def kingdom(self, number: int) -> int | None:
        return None

    def on_offer(self, played: Sequence[Contract]) -> Contracts:
        return (self.contracts[len(played)],)

    def first_dealer(self, hands: Hands) -> Seat | None:
        """Returns None, because the first dealer is drawn."""
        return None

    def dealer(self, number: int, first_dealer: Seat) -> Seat:
        return after(first_dealer, number)


@dataclass(frozen=True)
class Kingdoms:
    """Each owner in turn deals for all of the contracts, in an order of their own choosing."""

    contracts: Contracts
    kingdoms: int = len(SEATS)

    @property
    def deal_count(self) -> int:
        return self.kingdoms * len(self.contracts)

    def kingdom(self, number: int) -> int | None:
        return number // len(self.contracts)

    def on_offer(self, played: Sequence[Contract]) -> Contracts:
        """Returns the contracts left in the kingdom after the game's deals `played`."""
        return without(self.contracts, played[len(played) - len(played) % len(self.contracts) :])

    def first_dealer(self, hands: Hands) -> Seat | None:
        return next(seat for seat in SEATS if SEVEN_OF_HEARTS in hands[seat])

    def dealer(self, number: int, first_dealer: Seat) -> Seat:
        return after(first_dealer, number // len(self.contracts))


Schedule = FixedOrder | Kingdoms


def without(
    contracts: Sequence[_ContractOrKey], used: Sequence[_ContractOrKey]
) -> tuple[_ContractOrKey, ...]:
    """Returns the contracts that are left.

    Each use removes one, since a kingdom may have a contract twice.
    """
    left = list(contracts)
    for contract in used:
        left.remove(contract)
    return tuple(left)
