import re

import pytest
from msgspec.structs import replace

from tests.coach.examples import HIGH, example
from trix_desktop.coach.reasons import Why
from trix_desktop.ui.wording import coaching, words
from trix_desktop.ui.wording.odds import how_often
from trix_desktop.ui.wording.screen_reader import spoken


def said(reason, own=True):
    return spoken(coaching.sentence(reason, words.avatar_name, own))


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_reason_has_a_sentence_of_its_own(launch, language):
    launch(language=language)
    sentences = {said(example(why)) for why in Why}
    assert len(sentences) == len(Why)
    assert all(bool(re.search("[a-z]", text)) == (language == "en") for text in sentences)


def test_a_sentence_gives_each_figure_to_its_own_choice(launch):
    launch()
    assert said(example(Why.THIS_TRICK, (0,), (0, 0.8))) == (
        "With the ace of spades, you take this trick 4 times in 5. With the 3 of spades, never."
    )
    assert said(example(Why.FIRST_PLACE, (2,), (0.6, 0.2))) == (
        "With the 3 of spades, your partner takes first place 3 times in 5."
        " With the ace of spades, 1 time in 5."
    )
    # After the better card, it is the worse one that has been kept.
    assert said(example(Why.KEPT_WINS, (), (0.01, 0.6))) == (
        "If kept, the 3 of spades takes a later trick 3 times in 5;"
        " the ace of spades, almost never."
    )
    assert said(replace(example(Why.TAKES_CARD, (0, 2), (0.2, 1)), card=HIGH)) == (
        "If the ace of spades goes now, your side takes it every time. If it is kept, 1 time in 5."
    )


def test_another_seat_is_never_you(launch):
    launch()
    for why in Why:
        for seats in ((0,), (2,), (0, 2), (1,), (1, 3)):
            assert not re.search(r"\byour?\b", said(example(why, seats), own=False))


def test_odds_are_near_the_chance_and_certain_only_at_0_and_1(launch):
    launch()
    named = {"never": 0, "almost never": 0, "half the time": 0.5}
    named |= {"nearly every time": 1, "every time": 1}
    for chance in (thousandths / 1000 for thousandths in range(1001)):
        (text,) = map(spoken, how_often(chance))
        times = re.fullmatch(r"(\d+) times? in (\d+)", text)
        meant = int(times[1]) / int(times[2]) if times else named[text]
        assert meant == pytest.approx(chance, abs=0.051)
        assert (text in ("never", "every time")) == (chance in (0, 1))


@pytest.mark.parametrize("chances", [(0.41, 0.47), (0.012, 0.034), (0.93, 0.999)])
def test_two_chances_that_differ_are_worded_differently(launch, chances):
    launch()
    assert len(set(how_often(*chances))) == 2
