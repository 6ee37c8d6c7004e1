from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.archives import keep, played, stopped
from tests.ratings import keep_measured, losing, standard
from trix_desktop.coach.rating.losses import GameLoss, Slip
from trix_desktop.rules.actions import Pass
from trix_desktop.storage import ratings
from trix_desktop.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, pytest.fail)) as opened:
        yield opened


def report(store):
    store.archive.catch_up(99)
    return store.archive.ratings.report()


def slipping(*losses, contract="queens"):
    slips = tuple(Slip(play, Pass(), loss) for play, loss in enumerate(losses))
    return replace(losing(0, contract), loss=sum(losses), slips=slips)


def test_only_the_players_own_ended_and_unassisted_games_wait_and_the_latest_first(store):
    own, shared, given_up = played(1), played(2, guest="Nour"), stopped(played(3), 2, 5)
    keep(store, own, given_up)
    store.abandon(store.summary().unfinished)
    keep(store, shared, seat=1)
    keep(store, played(4, assisted=True), stopped(played(5), 2, 5))
    keep(store, played(6, guest="Nour"), seat=None)
    store.archive.add(played(7), 0, None)
    found = report(store)
    assert found.waiting == ((shared.id, 1), (given_up.id, 0), (own.id, 0))
    assert (found.form, found.assisted) == (None, 1)


def test_figures_of_another_edition_stand_in_until_they_are_measured_again(store):
    [game] = keep_measured(store, standard(1))
    before = report(store)
    store.archive.ratings.keep(game, GameLoss((0, 0), standard(1)))
    assert (before.waiting, report(store).waiting) == ((), (game,))
    assert report(store).form == before.form


def test_only_the_latest_games_count_and_a_deleted_one_leaves_nothing(store, monkeypatch):
    monkeypatch.setattr(ratings, "LATEST_GAMES", 2)
    *_, last = keep_measured(store, standard(5), standard(1), standard(1))
    assert report(store).form.now.rating.rating == 1400
    store.archive.delete(last)
    store.archive.ratings.keep(last, GameLoss((0, 0), standard(1)))
    assert report(store).form.now.rating.rating < 1000
    assert len(store._safe_db.run(ratings.LOSSES.every)) == 2


def test_a_drill_has_the_costliest_contracts_worst_mistakes_and_the_mended_ones_last(store):
    keep_measured(store, (slipping(9, 30),), (slipping(20), slipping(8, contract="king")))
    worst, second, third = before = report(store).mistakes
    assert [each.slip.loss for each in before] == [30, 20, 9]
    form = report(store).form
    store.archive.ratings.mend(worst)
    store.archive.ratings.acquit(second)
    assert report(store).mistakes == (third, worst._replace(slip=replace(worst.slip, mended=True)))
    assert report(store).form == form
