"""How each contract is presented: its name, aim and cost, and the cards that picture it."""

from dataclasses import dataclass

from trix_desktop.rules.cards import Cards, parse_cards
from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN, LAYOUT, LTOOSH, THE_KING, TREX
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.table.messages import State
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.words import listed, signed, translate


@dataclass(frozen=True)
class Presentation:
    name: str
    aim: str
    cost: str
    emblem: Cards


def present(key: str, rules: Rules = STANDARD) -> Presentation:
    king, queen, diamond = (signed(each.points) for each in (THE_KING, EACH_QUEEN, EACH_DIAMOND))
    trick = signed(LTOOSH.per_trick)
    name, aim, cost, emblem = {
        "king": (
            translate("contracts", "King of Hearts"),
            translate("contracts", "Avoid the king of hearts"),
            translate("contracts", "{points} for the king").format(points=king),
            "KH",
        ),
        "queens": (
            translate("contracts", "Queens"),
            translate("contracts", "Avoid the queens"),
            translate("contracts", "{points} for each queen").format(points=queen),
            "QC QD QH QS",
        ),
        "diamonds": (
            translate("contracts", "Diamonds"),
            translate("contracts", "Avoid the diamonds"),
            translate("contracts", "{points} for each diamond").format(points=diamond),
            "4D 7D TD",
        ),
        "trex": (
            translate("contracts", "Trex"),
            translate("contracts", "Take the most tricks"),
            listed([signed(bonus) for bonus in TREX.bonuses]),
            "AC AH AS",
        ),
        "ltoosh": (
            translate("contracts", "Ltoosh"),
            translate("contracts", "Avoid taking tricks"),
            translate("contracts", "{points} for each trick").format(points=trick),
            "9C 5C 3C 2C",
        ),
        "complex": (
            translate("contracts", "Complex"),
            translate("contracts", "Avoid all four penalties at once"),
            translate(
                "contracts", "King {king}, queen {queen}, diamond {diamond}, trick {trick}"
            ).format(king=king, queen=queen, diamond=diamond, trick=trick),
            "2C TD QS KH",
        ),
        "layout": (
            translate("contracts", "Trix"),
            translate("contracts", "Be first to lay all your cards"),
            listed([signed(bonus) for bonus in LAYOUT.bonuses]),
            "TS QS JS",
        ),
    }[key]
    return Presentation(
        name, _reversed_aim(key) if rules.lowest_signed_wins else aim, cost, parse_cards(emblem)
    )


def present_deal(state: State) -> Presentation:
    """Presents the deal by its contract, or by its kingdom until the contract is named."""
    deal = state.view.deal
    if deal.contract:
        return present(deal.contract, state.view.rules)
    return Presentation(
        kingdom_of(state), translate("contracts", "A contract is being chosen"), "", ()
    )


def kingdom_of(state: State) -> str:
    owner = state.view.deal.dealer
    if owner == state.view.seat:
        return translate("contracts", "Your kingdom")
    return translate("contracts", "{name}'s kingdom").format(name=words.seat_name(state, owner))


def kingdom_lines(state: State) -> tuple[str, ...]:
    """Returns whose kingdom it is and what is left of it. Nothing, in a game that has none."""
    view = state.view
    if (kingdom := view.kingdom) is None:
        return ()
    count = translate("contracts", "{kingdom} ({number} of {total})").format(
        kingdom=kingdom_of(state),
        number=words.number(kingdom.number + 1),
        total=words.number(view.kingdom_count),
    )
    count = count if view.kingdom_count > 1 else kingdom_of(state)
    if not kingdom.left:
        return count, translate("contracts", "This is its last contract")
    names = listed([present(key).name.replace(" ", "\u00a0") for key in kingdom.left])
    return count, translate("contracts", "Left: {contracts}").format(contracts=names)


def _reversed_aim(key: str) -> str:
    """Returns the aim under `lowest_signed_wins`, which turns every aim around."""
    return {
        "king": translate("contracts", "Take the king of hearts"),
        "queens": translate("contracts", "Take the queens"),
        "diamonds": translate("contracts", "Take the diamonds"),
        "trex": translate("contracts", "Take the fewest tricks"),
    }[key]


def how_to_play(key: str, rules: Rules) -> list[str]:
    """Returns a contract's rules, with nothing in them that this table's house rules overturn."""
    tricks = translate(
        "contracts",
        "Follow the suit that was led if you can. Whoever plays its highest card takes the trick.",
    )
    doubling = translate(
        "contracts",
        "A card that is doubled before the first lead costs its taker twice, and the player who "
        "doubled it gains its value.",
    )
    partners = translate("games", "Players who sit opposite each other pool their points.")
    parts = [
        "" if key == LAYOUT.key else tricks,
        detail(key, rules),
        doubling if rules.contract(key).doubles else "",
        partners if rules.partners else "",
    ]
    return [part for part in parts if part]


def detail(key: str, rules: Rules = STANDARD) -> str:
    """Returns what the help says of a contract, after its aim."""
    king = translate("contracts", "Whoever takes the Sheikh pays.")
    ban = translate("contracts", "Nobody may lead a heart while holding another suit.")
    return {
        "king": f"{king} {ban}" if rules.heart_lead_ban else king,
        "queens": translate("contracts", "Each queen costs its taker, whatever suit was led."),
        "diamonds": translate(
            "contracts", "All thirteen diamonds cost, the small ones as much as the ace."
        ),
        "trex": translate(
            "contracts",
            "Players are ranked by their tricks. A tie goes to the higher face value of the "
            "cards taken, and players who are still tied share their bonuses.",
        ),
        "ltoosh": translate("contracts", "Every trick costs, whatever is in it."),
        "layout": translate(
            "contracts",
            "There are no tricks. A jack opens its suit's row, which grows up to the ace "
            "and down to the two. You must lay a card if you can. Hold back the cards that "
            "others are waiting for.",
        ),
        "complex": translate(
            "contracts",
            "The king of hearts, the queens, the diamonds and the tricks all cost at once, and "
            "they add up: the queen of diamonds is both a queen and a diamond.",
        ),
    }[key]


def distinct_name(key: str) -> str:
    """Returns a contract's name, with its game's if another contract has the same name."""
    name = present(key).name
    if key == TREX.key and name == present(LAYOUT.key).name:
        return f"{name} ({games.name(STANDARD.game)})"
    return name
