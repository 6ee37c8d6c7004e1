"""The lessons: one for each contract, then three on tactics.

Each is a part of a real deal, seen from seat 0.
"""

from collections.abc import Collection
from dataclasses import dataclass

from trix_desktop.bots.levels import Level
from trix_desktop.lessons import aims
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.variants import STANDARD, Rules

LEARNER: Seat = 0


@dataclass(frozen=True)
class Task:
    """One decision of the learner's, between the other seats' moves as a record writes them."""

    key: str
    aim: aims.Aim
    before: str = ""
    after: str = ""
    """After a choice of doubles, the cards that the others double."""


@dataclass(frozen=True)
class Lesson:
    contract: str
    rules: Rules
    dealer: Seat
    hands: tuple[str, str, str, str]
    tasks: tuple[Task, ...]
    tactic: str = ""
    """What it teaches, if that is not the contract itself."""
    learner_names: bool = False
    so_far: str = ""
    """The moves that were made before it begins."""

    @property
    def key(self) -> str:
        return self.tactic or self.contract


@dataclass(frozen=True)
class Part:
    """Some lessons, and the game that they are enough for."""

    lessons: tuple[Lesson, ...]
    game: Rules
    level: Level = Level.EASY


_KING = Lesson(
    "king",
    STANDARD,
    dealer=1,
    hands=(
        "QC KC AC  5D  3H 6H 9H KH  2S 4S 7S 9S JS",
        "2C 7C 9C  3D 8D JD AD  2H 7H JH  3S 8S QS",
        "4C 6C TC JC  4D 9D TD KD  4H 8H QH  5S KS",
        "3C 5C 8C  2D 6D 7D QD  5H TH AH  6S TS AS",
    ),
    tasks=(
        Task("follow", aims.anything, before="7C JC 3C"),
        Task("lead", aims.empty_a_suit, after="AD 9D 2D"),
        Task("throw", aims.shed, before="8D TD 6D"),
    ),
)
_QUEENS = Lesson(
    "queens",
    STANDARD,
    dealer=1,
    hands=(
        "4C 8C QC  3D 6D 9D JD  2H 5H 9H  3S TS AS",
        "2C 9C JC  2D 7D KD  3H 7H TH QH  2S 6S 8S",
        "3C 7C AC  4D 8D QD  4H 8H KH  4S 7S 9S KS",
        "5C 6C TC KC  5D TD AD  6H JH AH  5S JS QS",
    ),
    tasks=(
        Task("duck", aims.duck, before="6S KS QS"),
        Task("slip_under", aims.shed, before="AC KC", after="JC"),
    ),
)
_DIAMONDS = Lesson(
    "diamonds",
    STANDARD,
    dealer=1,
    hands=(
        "3C 6C 9C JC KC  2D 9D KD  2H 4H 7H TH QH",
        "2C 7C QC  3D 5D JD  3H 8H KH  2S 6S 9S QS",
        "4C 8C  TD QD AD  5H 9H AH  3S 7S TS JS KS",
        "5C TC AC  4D 6D 7D 8D  6H JH  4S 5S 8S AS",
    ),
    tasks=(
        Task("duck_high", aims.duck_high, before="5D TD 8D"),
        Task("throw_high", aims.shed, before="7S 5S", after="6S"),
    ),
)
_TREX = Lesson(
    "trex",
    STANDARD,
    dealer=1,
    hands=(
        "4C 7C JC  3D 8D QD  2H 6H 9H KH  3S TS AS",
        "2C 8C QC  2D 7D KD  3H 7H TH QH  2S 4S JS",
        "3C 9C AC  4D 9D JD AD  4H 8H AH  5S 9S KS",
        "5C 6C TC KC  5D 6D TD  5H JH  6S 7S 8S QS",
    ),
    tasks=(
        Task("take_low", aims.take_low, before="4S 9S 6S"),
        Task("cash", aims.lead_a_winner, after="2S 5S 7S"),
    ),
)
_LTOOSH = Lesson(
    "ltoosh",
    Rules("classic"),
    dealer=LEARNER,
    hands=(
        "2C 5C 7C  3D 5D 6D 8D  3H 4H 6H 7H  TS AS",
        "QC KC AC  2D 9D QD  2H 9H QH  3S 5S 9S KS",
        "3C 6C 9C JC  4D TD KD  5H TH KH  2S 8S QS",
        "4C 8C TC  7D JD AD  8H JH AH  4S 6S 7S JS",
    ),
    tasks=(
        Task("name", aims.name("ltoosh")),
        Task("lead_low", aims.lead_a_loser, after="AC JC TC"),
        Task("take_high", aims.take_high, before="3S 8S 7S"),
    ),
    learner_names=True,
)
_LAYOUT = Lesson(
    "layout",
    Rules("classic"),
    dealer=3,
    hands=(
        "3C 6C 9C KC  2D 4D 7D  TH  2S 3S 8S 9S JS",
        "4C TC JC  5D 9D AD  3H 8H JH AH  4S TS KS",
        "7C AC  6D TD QD KD  4H 6H 9H QH  6S 7S AS",
        "2C 5C 8C QC  3D 8D JD  2H 5H 7H KH  5S QS",
    ),
    tasks=(
        Task("open", aims.anything, before="JD"),
        Task("extend", aims.anything, before="TS QD QS"),
        Task("hold_back", aims.free_your_own, before="JH KD -"),
    ),
)
_COMPLEX = Lesson(
    "complex",
    Rules("complex"),
    dealer=1,
    hands=(
        "3D QD  2H 3H 5H 6H 8H KH  2S 4S 7S 8S TS",
        "2C 5C 8C JC  2D 6D 9D  7H TH QH  3S 9S KS",
        "3C 7C TC KC AC  AD  4H JH AH  5S JS QS AS",
        "4C 6C 9C QC  4D 5D 7D 8D TD JD KD  9H  6S",
    ),
    tasks=(
        Task("double", aims.double_the_guarded),
        Task("add_up", aims.shed, before="6D AD KD"),
        Task("collect", aims.shed, before="7C 6C", after="5C"),
    ),
)
_DOUBLING = Lesson(
    "queens",
    Rules("classic"),
    dealer=3,
    hands=(
        "2C 3C 5C 6C QC  9D JD  2H 3H 4H AH  QS AS",
        "7C 9C KC  3D 6D 7D  5H 8H TH QH  2S 4S 9S",
        "4C 8C TC JC  2D TD KD AD  9H JH  3S 8S JS",
        "AC  4D 5D 8D QD  6H 7H KH  5S 6S 7S TS KS",
    ),
    tasks=(
        Task("count_guards", aims.double_the_guarded, after="QH"),
        Task("stay_under", aims.dodge_the_double, before="6H", after="5H JH"),
        Task("cash_in", aims.shed, before="4C AC", after="KC"),
    ),
    tactic="doubling",
)
_PARTNERS = Lesson(
    "complex",
    Rules("complex", partners=True, doubling=Doubling.OFF),
    dealer=2,
    hands=(
        "2D 3D 4D 5D 6D 7D 8D 9D TD  2H JH KH  AS",
        "4C KC  JD KD  3H 8H QH  2S 5S 7S 9S JS KS",
        "2C 3C 7C 8C JC AC  4H 7H 9H TH  3S 8S QS",
        "5C 6C 9C TC QC  QD AD  5H 6H AH  4S 6S TS",
    ),
    tasks=(
        Task("spare", aims.spare_your_partner, before="AC TC", after="4C"),
        Task("load", aims.shed, before="2C 9C", after="KC"),
        Task("overtake", aims.spare_your_partner, before="3H TH 6H"),
    ),
    tactic="partners",
)
_BLOCKING = Lesson(
    "layout",
    Rules("classic", partners=True),
    dealer=LEARNER,
    hands=(
        "5C  8D TD JD KD AD  2H 6H 7H TH  4S QS KS",
        "3C 4C AC  2D 4D 6D 7D QD  5H JH AH  5S 8S",
        "2C JC QC  3D 5D 9D  3H 8H QH KH  2S 6S 9S",
        "6C 7C 8C 9C TC KC  4H 9H  3S 7S TS JS AS",
    ),
    so_far="JD JH JC JS TH QD QH TS TD - 9S 9H KD 8S 9D TC AD - 8H 7S 7H - 6S 9C 6H",
    tasks=(
        Task("run", aims.free_fewest, before="5H KH 8C"),
        Task("cheapest", aims.free_fewest, before="AH QC 7C"),
        Task("twos", aims.free_your_partner, before="5S - AS"),
    ),
    tactic="blocking",
)

BASICS = Part((_KING, _QUEENS, _DIAMONDS, _TREX), STANDARD)
KINGDOMS = Part((_LTOOSH, _LAYOUT, _COMPLEX), Rules("classic", kingdoms=1))
TACTICS = Part(
    (_DOUBLING, _PARTNERS, _BLOCKING), Rules("complex", kingdoms=1, partners=True), Level.NORMAL
)
PARTS = (BASICS, KINGDOMS, TACTICS)
LESSONS = tuple(lesson for part in PARTS for lesson in part.lessons)


def first_not_done(done: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.key not in done), None)


def following(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[LESSONS.index(lesson) + 1 :]), None)


def part_ended_by(lesson: Lesson) -> Part | None:
    return next((part for part in PARTS if part.lessons[-1] is lesson), None)
