import json
import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.archives import RELEASED, played, stopped
from tests.ratings import HOUR, LONG_AGO, keep_at, keep_measured, standard
from tests.ui.person import Key
from trix_desktop.cli import main
from trix_desktop.coach.rating.losses import GameLoss, Slip, edition, game_loss
from trix_desktop.rules.actions import Pass
from trix_desktop.storage import exchange
from trix_desktop.storage.archive import Archive
from trix_desktop.storage.store import Store
from trix_desktop.ui.review import drill
from trix_desktop.ui.review.drill_panels import DrillAnswerPanel, DrillIntroPanel
from trix_desktop.ui.widgets.charts import LineChart, spread_out


def open_rating(person):
    person.press("more")
    person.press("rating")
    return settled(person)


def settled(person):
    """Returns the page's report, once every game has been measured or has failed."""
    view = person.trix.pages.front.view
    person.wait_until(lambda: view.answer and len(view.answer.waiting) <= view.measuring.failed, 90)
    return view.answer


def keep_two_mistakes(store, *more):
    """Stores a game of random cards, with only its two worst slips in Queens and any `more`."""
    saved = played(2)
    keep_at(store, LONG_AGO, saved)
    _, queens = game_loss(stopped(saved, 2, 0).record, 0).deals
    slips = (*sorted(queens.slips, key=lambda slip: slip.loss)[-2:], *more)
    store.archive.ratings.keep((saved.id, 0), GameLoss(edition(), (replace(queens, slips=slips),)))


def answer(person, choose):
    """Goes on to the next mistake, and plays the card that `choose` takes from its verdict."""
    person.wait_until(lambda: person.button("next"), 90)
    cases = person.trix.pages.findChild(drill.Drill)
    case = cases.cases[len(cases.found)]
    person.press("next")
    person.wait_until(lambda: person.is_awaited and case.subject.is_at(case.decision, person.state))
    person.click(choose(case.decision.verdict).card)
    return person.wait_for_panel(DrillAnswerPanel)


def test_a_newcomer_is_told_how_to_get_a_rating(launch):
    person = launch()
    assert open_rating(person).form is None
    assert "No rating yet" in person.text
    person.key(Key.Key_Escape)
    assert person.trix.pages.front is person.trix.home


def test_the_page_shows_the_figure_its_course_what_moved_it_and_the_costliest_contract(
    launch, tmp_path
):
    with closing(Store(tmp_path / "home", print)) as store:
        keep_measured(store, *[standard(1)] * 5, standard(1, diamonds=9))
    person = launch()
    rating = open_rating(person).form.now.rating
    assert f"{rating.rating}\n± {rating.error}" in person.text
    assert f"Down {1400 - rating.rating} over your last game, mostly from" in person.text
    assert "points lost in Diamonds" in person.text
    assert "Costs you most: Diamonds" in person.text
    chart = person.trix.pages.front.findChild(LineChart, "course")
    assert [point.y for point in chart.points] == [1400] * 5 + [rating.rating]
    assert not person.button("drill")


@pytest.mark.deals(1)
def test_the_window_and_trix_rate_agree(launch, tmp_path, capsys):
    files = []
    with closing(Store(tmp_path / "home", print)) as store:
        for seed, when, seat in ((1, LONG_AGO + HOUR, 2), (2, LONG_AGO, 0)):
            saved = played.__wrapped__(seed)
            keep_at(store, when, saved, seat)
            files.append(tmp_path / f"{seed}.trix")
            files[-1].write_bytes(exchange.written(exchange.Copy(saved, seat, when)))
    form = open_rating(launch()).form
    assert main(["rate", "--json", *map(str, files)]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "rating": form.now.rating.rating,
        "error": form.now.rating.error,
    }
    assert form.now.games == 2


def test_a_released_history_counts_and_is_measured_only_once(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("trix_desktop.storage.ratings.LATEST_GAMES", 2)
    shutil.copytree(RELEASED, tmp_path / "home")
    person = launch()
    first = open_rating(person)
    assert first.form.now.games == person.trix.pages.front.view.measuring.total > 0
    person.press("back")
    assert open_rating(person) == first
    assert person.trix.pages.front.view.measuring.total == 0


def test_a_game_that_cannot_be_read_is_passed_over_and_the_page_says_so(
    launch, tmp_path, monkeypatch
):
    with closing(Store(tmp_path / "home", print)) as store:
        keep_at(store, LONG_AGO, played(1))
    monkeypatch.setattr(Archive, "game", lambda *_: None)
    person = launch()
    open_rating(person)
    assert "Some games could not be judged" in person.text
    assert "No rating yet" in person.text


def test_the_drill_goes_through_the_mistakes_and_leaves_the_rating_alone(
    launch, tmp_path, monkeypatch
):
    monkeypatch.setattr(drill, "WORLDS", 48)
    with closing(Store(tmp_path / "home", print)) as store:
        keep_two_mistakes(store, Slip(0, Pass(), 999))  # The review will find no such choice.
    person = launch()
    before = open_rating(person)
    person.press("drill")
    assert person.wait_for_panel(DrillIntroPanel).title() == "Your mistakes in Queens"
    assert answer(person, lambda verdict: verdict.best).title() == "That is the best choice!"
    assert "Mistake 1 of 2" in person.text
    assert answer(person, lambda verdict: verdict.made).title() == "There is better"
    assert "Put right at the first try: 1" in person.text
    assert not person.button("next")
    person.press("finish")
    after = settled(person)
    assert after.form == before.form
    assert [each.slip.play for each in after.mistakes] == [
        each.slip.play for each in before.mistakes[:0:-1]
    ]
    person.wait_until(lambda: person.trix.pages.page is person.trix.home)
    assert person.summary.unfinished is None


def test_labels_move_apart_only_as_far_as_they_must():
    assert spread_out([30, 90, 95], 20, 100) == [30, 70, 90]
    assert spread_out([0, 50], 20, 100) == [10, 50]
