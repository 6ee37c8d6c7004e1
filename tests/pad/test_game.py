"""Writing, correcting and removing deals, and what that does to the stored game."""

from contextlib import closing

from msgspec.structs import replace

from tests.pad.test_form import entry
from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.pad.messages import Draft, Erase, Reason, Written
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.variants import Rules
from trix_desktop.storage.database import FILE_NAME, connect
from trix_desktop.storage.family import OTHER_RESULTS
from trix_desktop.storage.store import Store

NAMES = ("Lina", "Omar", "Hala", "Sami")
TRIX = entry("layout", first=0, second=1, third=2)
COMPLEX = entry("complex", king=1, queens=[0, 4], diamonds=[0, 13], tricks=[0, 13])


def pad(*entries, rules=None, first_dealer=2, game_id="game", started=1000.0, names=NAMES):
    game = PadGame(game_id, started, Setup(names, rules or Rules("complex"), first_dealer))
    for number, each in enumerate(entries):
        game, reply = game.hear(Draft(game_id, number, each, write=True))
        assert reply == Written(number)
    return game


def test_a_deal_that_two_people_enter_at_once_is_written_once():
    game = pad(TRIX)
    in_other_words = entry("layout", first=0, second=1, third=2, last=3)
    assert game.hear(Draft("game", 0, in_other_words, write=True)) == (game, Written(0))
    after, reply = game.hear(Draft("game", 0, COMPLEX, write=True))
    assert (after, reply.fault.reason) == (game, Reason.CHANGED)


def test_a_draft_that_does_not_fit_the_sheet_is_refused():
    game = pad(TRIX)
    for draft, reason in (
        (Draft("game", 1, TRIX), Reason.NOT_ON_OFFER),
        (Draft("game", 1, entry("complex", king=0)), Reason.UNFINISHED),
        (Draft("last night", 1, COMPLEX), Reason.OTHER_GAME),
        (Draft("game", 8, COMPLEX), Reason.OTHER_GAME),
        (Draft("game", 1, entry("poker")), Reason.OTHER_GAME),
    ):
        after, reply = game.hear(replace(draft, write=True))
        assert (after, reply.fault.reason) == (game, reason)


def test_a_removed_deal_is_asked_for_again_and_moves_no_other():
    game = pad(TRIX, COMPLEX, COMPLEX)
    assert game.erased(Erase("game", 0, COMPLEX)) == game
    sheet = game.erased(Erase("game", 0, TRIX)).sheet()
    assert (sheet.due, sheet.lines[0].on_offer, sheet.lines[0].dealer) == (0, ("layout",), 2)
    assert sheet.lines[2:] == game.sheet().lines[2:]
    assert sheet.standing.points == (0, -1000, 0, 0)


def test_the_rules_can_change_only_while_the_written_deals_still_fit():
    doubled = replace(COMPLEX, answers=COMPLEX.answers | {"doubled:KH": 1, "doubler:KH": 0})
    game = pad(TRIX, doubled, TRIX)
    shorter = game.set_up(Setup(NAMES, Rules("complex", kingdoms=2, partners=True)))
    assert shorter.sheet().standing.points == (675, -175, 675, -175)
    assert shorter.set_up(game.setup) is None  # Nobody knows how partners shared their pile.
    for rules in (Rules("complex", kingdoms=1), Rules("complex", doubling=Doubling.OFF)):
        assert game.set_up(Setup(NAMES, rules)) is None
    assert game.set_up(Setup(NAMES, Rules("classic"))) is None


def test_the_familys_table_follows_a_game_as_it_is_finished_corrected_and_deleted(tmp_path):
    def places():
        with closing(connect(tmp_path / FILE_NAME)) as db:
            return [result.places for result in OTHER_RESULTS.every(db).values()]

    game = pad(TRIX, COMPLEX, rules=Rules("complex", kingdoms=1))
    corrected, _ = game.hear(
        Draft("game", 0, entry("layout", first=3, second=1, third=2), TRIX, True)
    )
    with closing(Store(tmp_path, print)) as store:
        store.pads.keep(game)
        assert places() == [(1, 4, 2, 3)]
        store.pads.keep(corrected)
        assert (places(), store.pads.games()) == ([(3, 4, 2, 1)], [corrected])
        store.pads.keep(game.erased(Erase("game", 0, TRIX)))
        assert places() == []
        store.pads.keep(game)
        store.pads.delete("game")
        assert (places(), store.pads.games()) == ([], [])
