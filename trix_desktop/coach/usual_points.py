"""What a contract scores on average, whatever the cards."""

from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.rules.variants import Rules


def usual(rules: Rules, key: str) -> float:
    """Returns a side's even share of a contract's points."""
    contract = rules.contract(key)
    if isinstance(contract, Avoid):
        whole = sum(contract.penalties.values()) + HAND_SIZE * contract.per_trick
    else:
        whole = sum(contract.bonuses)
    return whole / len(rules.sides.seats)
