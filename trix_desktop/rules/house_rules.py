"""The house rules. Each is declared here once, as a field of `HouseRules`.

The preferences, the flags, the options, the help, the phones' words, the trainer's syllabus and the
tests' cases are all made from `HOUSE_RULES`. `as_played` says what each does to a contract.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from msgspec import Struct

from trix_desktop.rules.contracts import COMPLEX, THE_KING, Avoid, Contract, FirstOut
from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.text import translate

_KINGDOM_GAMES = ("classic", "complex", "cc")
_WITH_DOUBLES = ("king", "queens", "complex")


@dataclass(frozen=True, eq=False)
class HouseRule:
    title: str
    values: Mapping[Any, str | None]
    """The word for each, the usual one first. A number needs none."""
    meaning: str
    """What it is to depart from the usual."""
    games: tuple[str, ...] = _KINGDOM_GAMES
    idle_under: Mapping[str, object] = field(default_factory=dict)
    """It makes no difference while another rule has one of these values."""
    listed: bool = True
    """False for a rule that is shown beside the game's name, and not among the others."""
    contracts: tuple[str, ...] | None = None
    """The contracts whose play it changes, or None if it is a rule of the whole game."""

    @property
    def usual(self) -> object:
        return next(iter(self.values))

    def bears_on(self, contracts: Collection[str]) -> bool:
        return self.contracts is None or any(key in contracts for key in self.contracts)


class HouseRules(Struct, frozen=True, kw_only=True):
    lowest_signed_wins: Annotated[
        bool,
        HouseRule(
            translate("games", "Winner"),
            {
                False: translate("games", "Lowest penalty total"),
                True: translate("games", "Lowest points"),
            },
            translate("games", "The lowest sum of points wins, so every aim is turned around."),
            games=("standard",),
        ),
    ] = False
    partners: Annotated[
        bool,
        HouseRule(
            translate("games", "Sides"),
            {False: translate("games", "Alone"), True: translate("games", "Partners")},
            translate("games", "Players who sit opposite each other pool their points."),
            listed=False,
        ),
    ] = False
    kingdoms: Annotated[
        Literal[4, 2, 1],
        HouseRule(
            translate("games", "Kingdoms"),
            dict.fromkeys((4, 2, 1)),
            translate("games", "Fewer kingdoms make a shorter game."),
        ),
    ] = 4
    doubling: Annotated[
        Doubling,
        HouseRule(
            translate("games", "Doubling"),
            {
                Doubling.CLOSED: translate("games", "Closed"),
                Doubling.OPEN: translate("games", "Open, in turn"),
                Doubling.OFF: translate("games", "None"),
            },
            translate(
                "games", "Closed doubles are shown together, and open ones in turn from the owner."
            ),
            contracts=_WITH_DOUBLES,
        ),
    ] = Doubling.CLOSED
    own_double: Annotated[
        OwnDouble,
        HouseRule(
            translate("games", "Taking your own double"),
            {
                OwnDouble.OTHER_GAINS: translate("games", "Another gains"),
                OwnDouble.NOBODY_GAINS: translate("games", "Nobody gains"),
                OwnDouble.PLAIN: translate("games", "Pay it once"),
            },
            translate(
                "games", "What happens when a doubled card is taken by the side that doubled it."
            ),
            idle_under={"doubling": Doubling.OFF},
            contracts=_WITH_DOUBLES,
        ),
    ] = OwnDouble.OTHER_GAINS
    heart_lead_ban: Annotated[
        bool,
        HouseRule(
            translate("games", "Leading hearts in King"),
            {True: translate("games", "Banned"), False: translate("games", "Allowed")},
            translate("games", "In King of Hearts, a heart may be led from any hand."),
            games=("classic",),
            contracts=("king",),
        ),
    ] = True
    complex_lead_ban: Annotated[
        bool,
        HouseRule(
            translate("games", "Leading hearts in Complex"),
            {False: translate("games", "Allowed"), True: translate("games", "Only after the king")},
            translate(
                "games",
                "In Complex, until the king of hearts has been played, nobody may lead a heart "
                "while holding another suit.",
            ),
            games=("complex", "cc"),
            contracts=("complex",),
        ),
    ] = False
    forced_discard: Annotated[
        bool,
        HouseRule(
            translate("games", "The king, when out of a suit"),
            {False: translate("games", "May be kept"), True: translate("games", "Must be thrown")},
            translate(
                "games",
                "Where the king of hearts costs, a holder who cannot follow suit must throw it.",
            ),
            contracts=("king", "complex"),
        ),
    ] = False
    show_twos: Annotated[
        bool,
        HouseRule(
            translate("games", "Twos in Trix"),
            {True: translate("games", "Shown"), False: translate("games", "Hidden")},
            translate("games", "Partners keep their twos hidden in Trix."),
            games=("classic", "complex"),
            idle_under={"partners": False},
            contracts=("layout",),
        ),
    ] = True
    redeal: Annotated[
        bool,
        HouseRule(
            translate("games", "Redeal"),
            {False: translate("games", "Never"), True: translate("games", "For a hopeless hand")},
            translate(
                "games",
                "Once the contract is named, you may show your hand and have the cards dealt "
                "again: in Trix with four twos, or three twos and the three of the fourth suit; "
                "in King of Hearts and Complex if your only hearts are the king, or the king and "
                "the ace.",
            ),
            contracts=("king", "complex", "layout"),
        ),
    ] = False

    def as_played(self, contract: Contract) -> Contract:
        if isinstance(contract, FirstOut):
            return replace(contract, redeal=self.redeal)
        if not isinstance(contract, Avoid):
            return contract
        return replace(
            contract,
            doubles=() if self.doubling is Doubling.OFF else contract.doubles,
            heart_lead_ban=contract.heart_lead_ban and self.heart_lead_ban,
            ban_until_king=self.complex_lead_ban and contract.key == COMPLEX.key,
            forced_discard=self.forced_discard and THE_KING in contract.charges,
            redeal=self.redeal and THE_KING in contract.charges,
        )


HOUSE_RULES: Mapping[str, HouseRule] = {
    key: annotation.__metadata__[0] for key, annotation in HouseRules.__annotations__.items()
}


def house_rules_of(game: str) -> dict[str, HouseRule]:
    """Returns the house rules that a table may change in this game."""
    return {key: rule for key, rule in HOUSE_RULES.items() if game in rule.games}
