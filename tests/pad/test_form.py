"""What the pad asks about a deal, what it fills in, and what it refuses."""

import pytest

from trix_desktop.pad.form import fill_in
from trix_desktop.pad.messages import LEVEL, Entry, Fault, Reason
from trix_desktop.pad.sentences import REASONS, TOPICS
from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.rules.variants import CONTRACTS, GAMES, STANDARD, Rules

CLASSIC, COMPLEX = Rules("classic"), Rules("complex")


def entry(contract, **said):
    """Takes counts as a list by seat, and `doubler_QS` for the key `doubler:QS`."""
    answers = {}
    for key, value in said.items():
        if isinstance(value, list):
            answers |= {f"{key}:{seat}": n for seat, n in enumerate(value) if n is not None}
        else:
            answers[key.replace("_", ":")] = value
    return Entry(contract, answers)


def filled(form):
    return {b.key: b.value for each in form.questions for b in each.blanks if b.follows}


def topics(form):
    return [question.topic for question in form.questions]


def test_the_fourth_count_follows_and_is_not_kept():
    form = fill_in(CLASSIC, entry("ltoosh", tricks=[5, None, 4, 1]))
    assert (filled(form), form.points) == ({"tricks:1": 3}, (-75, -45, -60, -15))
    assert "tricks:1" not in form.entry.answers


def test_once_all_are_counted_the_other_seats_have_none():
    form = fill_in(CLASSIC, entry("queens", queens=[None, 4]))
    assert filled(form) == {"queens:0": 0, "queens:2": 0, "queens:3": 0}
    assert fill_in(CLASSIC, entry("queens", queens=[None, 3])).points is None


@pytest.mark.parametrize(
    ("rules", "said", "fault"),
    [
        (CLASSIC, entry("queens", queens=[3, 2]), Fault(Reason.TOO_MANY, "queens", None, 5, 4)),
        (STANDARD, entry("trex", tricks=[14]), Fault(Reason.TOO_MANY, "tricks", None, 14, 13)),
        (
            CLASSIC,
            entry("diamonds", diamonds=[3, 3, 3, 3]),
            Fault(Reason.TOO_FEW, "diamonds", None, 12, 13),
        ),
        (CLASSIC, entry("layout", first=2, third=2), Fault(Reason.OUT_TWICE, seat=2)),
        (
            CLASSIC,
            entry("queens", queens=[1, 3], doubled_QS=1, taker_QS=0, doubled_QC=1, taker_QC=0),
            Fault(Reason.NOT_COUNTED, "queens", 0),
        ),
        (
            COMPLEX,
            entry("complex", king=0, queens=[4], diamonds=[0, 13]),
            Fault(Reason.ALSO_A_DIAMOND),
        ),
        (
            COMPLEX,
            entry("complex", king=3, queens=[4], diamonds=[13], tricks=[13]),
            Fault(Reason.NO_ROOM, seat=3),
        ),
        (
            COMPLEX,
            entry("complex", king=0, queens=[4], diamonds=[13], tricks=[4, 9]),
            Fault(Reason.NO_ROOM, seat=0),
        ),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(rules, said, fault):
    form = fill_in(rules, said)
    assert (form.fault, form.points) == (fault, None)


def test_the_queen_of_diamonds_takes_up_room_for_one_card():
    said = entry("complex", king=1, queens=[4], diamonds=[13], tricks=[4, 9])
    assert fill_in(COMPLEX, said).points == (-290, -210, 0, 0)


def test_the_leader_is_asked_for_only_where_it_changes_the_points():
    own = entry("king", king=1, doubled_KH=1, doubler_KH=1, leader_KH=2)
    assert fill_in(CLASSIC, own).points == (0, -150, 75, 0)
    for rules in (Rules("classic", partners=True), Rules("classic", own_double=OwnDouble.PLAIN)):
        assert topics(fill_in(rules, own)) == ["king", "doubled", "doubler"]
    assert topics(fill_in(Rules("classic", doubling=Doubling.OFF), own)) == ["king"]


def test_a_tie_in_trex_is_asked_about_unless_nobody_in_it_took_a_trick():
    assert fill_in(STANDARD, entry("trex", tricks=[7, 6])).points == (200, 150, 75, 75)
    assert fill_in(STANDARD, entry("trex", tricks=[4, 4, 4])).points is None
    in_order = entry("trex", tricks=[4, 4, 4], higher_0_1=1, higher_0_2=0)
    assert fill_in(STANDARD, in_order).points == (150, 200, 100, 50)
    level = entry("trex", tricks=[5, 5, 2], higher_0_1=LEVEL)
    assert fill_in(STANDARD, level).points == (175, 175, 100, 50)


def test_partners_who_go_out_first_and_second_have_said_enough():
    form = fill_in(Rules("complex", partners=True), entry("layout", first=3, second=1))
    assert form.points == (150, 350, 150, 350)


def test_partners_give_one_count_for_their_pile_whichever_of_them_took_the_king():
    piles = {"queens:0+2": 4, "diamonds:0+2": 8, "tricks:0+2": 7}
    said = entry("complex", king=3, doubled_QS=1, doubler_QS=1, **piles)
    form = fill_in(Rules("complex", partners=True), said)
    assert filled(form) == {"queens:1+3": 0, "diamonds:1+3": 5, "tricks:1+3": 6}
    assert (form.points, "taker" in topics(form)) == ((-310, -190, -310, -190), False)


def test_every_contract_is_asked_about_in_words():
    seen = set()
    for rules in map(Rules, GAMES):
        for contract in rules.schedule.contracts:
            assert set(topics(fill_in(rules, entry(contract.key)))) <= TOPICS.keys()
            seen.add(contract.key)
    assert (seen, set(REASONS)) == (set(CONTRACTS), set(Reason))
