"""How each contract is presented: its name, aim and cost, and the cards that picture it."""

from dataclasses import dataclass

from trix_desktop.rules.cards import Cards, parse_cards
from trix_desktop.rules.contracts import DIAMONDS, KING, QUEENS, TREX, AvoidCards
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.ui.words import listed, signed, translate


@dataclass(frozen=True)
class Presentation:
    name: str
    aim: str
    cost: str
    emblem: Cards


def present(key: str, rules: Rules = STANDARD) -> Presentation:
    """Under `lowest_signed_wins` the costs are the same, and every aim is turned around."""
    name, aim, reversed_aim, cost, emblem = {
        KING.key: (
            translate("contracts", "King of Hearts"),
            translate("contracts", "Avoid the king of hearts"),
            translate("contracts", "Take the king of hearts"),
            translate("contracts", "{points} for the king").format(points=_each(KING)),
            "KH",
        ),
        QUEENS.key: (
            translate("contracts", "Queens"),
            translate("contracts", "Avoid the queens"),
            translate("contracts", "Take the queens"),
            translate("contracts", "{points} for each queen").format(points=_each(QUEENS)),
            "QC QD QS QH",
        ),
        DIAMONDS.key: (
            translate("contracts", "Diamonds"),
            translate("contracts", "Avoid the diamonds"),
            translate("contracts", "Take the diamonds"),
            translate("contracts", "{points} for each diamond").format(points=_each(DIAMONDS)),
            "4D 7D TD",
        ),
        TREX.key: (
            translate("contracts", "Trex"),
            translate("contracts", "Take the most tricks"),
            translate("contracts", "Take the fewest tricks"),
            listed([signed(bonus) for bonus in TREX.bonuses]),
            "AC AH AS",
        ),
    }[key]
    aim = reversed_aim if rules.lowest_signed_wins else aim
    return Presentation(name, aim, cost, parse_cards(emblem))


def _each(contract: AvoidCards) -> str:
    return signed(min(contract.penalties.values()))
