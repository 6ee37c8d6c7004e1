"""A shared table's standings across its games."""

from itertools import product

import pytest
from msgspec.structs import replace

from tests.table.rooms import Party, Served, restarted
from trix_desktop.rules.sides import ALONE, PARTNERS
from trix_desktop.rules.variants import Rules
from trix_desktop.table import room
from trix_desktop.table.evening import LAPSES_AFTER, EveningKeeper, is_win, stars
from trix_desktop.table.lobby import Denial, Denied, NewEvening, SetTerms, Sit, Stage, Start, Swap
from trix_desktop.table.names import known_as
from trix_desktop.table.protocol import Malformed, Recorded
from trix_desktop.table.setup import Terms

pytestmark = pytest.mark.deals(1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Holds the time of day, for a test to move on."""
    now = [1e9]
    monkeypatch.setattr(room, "EveningKeeper", lambda s, _: EveningKeeper(s, lambda: now[0]))
    return now


def games_of(person):
    return sorted((line.name, line.games) for line in person.lobby.evening.lines)


def own_line(person):
    [line] = [each for each in person.lobby.evening.lines if each.member == person.lobby.you]
    return line


def stars_won(person):
    view = person.state.view
    return stars(view.standing.places, view.seat, view.rules.sides.last_place)


def rematch(party, *people):
    for person in people:
        party.ask(person, Sit(0))


@pytest.mark.parametrize(
    ("places", "sides", "expected", "winners"),
    [
        ((2, 1, 4, 3), 4, [2, 3, 0, 1], [1]),
        ((1, 1, 3, 3), 4, [2.5, 2.5, 0.5, 0.5], [0, 1]),
        ((2, 1, 2, 1), 2, [0, 3, 0, 3], [1, 3]),
        ((1, 1, 1, 1), 2, [1.5] * 4, []),
    ],
)
def test_stars_go_by_place_and_a_draw_is_no_win(places, sides, expected, winners):
    assert [stars(places, seat, sides) for seat in range(4)] == expected
    assert [seat for seat in range(4) if is_win(places, seat)] == winners


def test_every_game_hands_out_six_stars():
    for sides, totals in product((ALONE, PARTNERS), product(range(4), repeat=4)):
        places = sides.places(totals)
        assert sum(stars(places, seat, sides.last_place) for seat in range(4)) == 6


def test_spellings_of_a_name_are_one_name():
    for spellings in (
        ("Abu Sami", "abusami"),
        ("أُسامة", "اسامه", "اسـامة"),
        ("سلمى", "سلمي"),
        ("Zoé", "ZOE"),
    ):
        assert len({known_as(each, avatar) for avatar, each in enumerate(spellings)}) == 1
    assert len({known_as("Sami"), known_as("Samir"), known_as("", 1), known_as("", 2)}) == 4
    assert known_as("", 1) != known_as("1")


def test_everyone_sees_one_table_across_games_of_two_kinds_and_a_change_of_seats():
    party = Party()
    lina, omar = party.start("Lina", "Omar")
    watcher, people = party.enter("Teta"), (party.host, lina, omar)
    assert lina.lobby.evening is None
    party.finish()
    first = list(map(stars_won, people))
    party.ask(party.host, Swap(1, 3))
    party.ask(party.host, SetTerms(Terms(Rules("cc", partners=True))))
    rematch(party, *people)
    party.finish()
    for person, before in zip(people, first, strict=True):
        line, gained = own_line(person), stars_won(person)
        assert (line.games, line.stars, line.gained) == (2, before + gained, gained)
        assert person.lobby.evening == watcher.lobby.evening
    lines = watcher.lobby.evening.lines
    assert (len(lines), lines[0].place, watcher.lobby.evening.games) == (3, 1, 2)
    assert [line.stars for line in lines] == sorted((line.stars for line in lines), reverse=True)


def test_someone_who_joins_again_has_their_line_and_a_namesake_has_another():
    party = Party()
    lina, omar = party.start("Lina", "Omar")
    party.finish()
    party.leave(lina)
    again, namesake = party.seat("LINA ", "Omar")
    assert own_line(again).games == 1
    rematch(party, party.host, omar)
    party.finish()
    assert [own_line(each).games for each in (again, omar, namesake)] == [2, 2, 1]
    assert len(omar.lobby.evening.lines) == 4


@pytest.mark.parametrize("new_host", ["the host", "a guest"])
def test_the_evening_goes_on_when_its_game_is_reopened_next_day_by(new_host, clock):
    party = Party()
    [lina] = party.start("Lina")
    party.finish()
    before = games_of(lina)
    rematch(party, party.host, lina)
    clock[0] += 4 * LAPSES_AFTER
    keeper = party.host if new_host == "the host" else lina
    reopened = Party(keeper.keeps[-1])
    assert games_of(reopened.host) == before
    if keeper is party.host:
        reopened.enter(restarted(lina))
    else:
        reopened.ask(reopened.host, Start())
    reopened.finish()
    assert games_of(reopened.host) == [(name, 2) for name, _ in before]


def test_a_served_table_counts_a_game_once_however_it_is_restarted():
    served = Served(quorum=1)
    [lina] = served.seat("Lina")
    served.play(lina, until=lambda: lina.settled)
    for stage in (Stage.FINISHED, Stage.GATHERING):
        served.restart()
        served.enter(lina)
        served.run_until(lambda: served.room.stage.seating)
        assert (lina.lobby.stage, games_of(lina)) == (stage, [("Lina", 1)])


def test_an_evening_ends_after_a_long_gap_or_when_only_newcomers_play(clock):
    served = Served(quorum=1)
    [lina] = served.seat("Lina")
    served.finish()
    served.leave(lina)
    [omar] = served.seat("Omar")
    served.finish()
    assert games_of(omar) == [("Omar", 1)]
    clock[0] += LAPSES_AFTER + 1
    served.restart()
    assert served.enter(omar).lobby.evening is None


@pytest.mark.parametrize(("guest", "games"), [("Lina", 2), ("Sami", 1)])
def test_a_new_table_goes_on_with_the_evening_only_among_its_people(guest, games):
    party = Party()
    party.start("Lina")
    party.finish()
    again = Party(seed=2, earlier=party.host.keeps[-1].game.ticket.evening)
    assert again.host.lobby.evening is None
    again.start(guest)
    again.finish()
    assert [line.games for line in again.host.lobby.evening.lines] == [games, games]


def test_only_the_host_clears_the_evening_and_only_between_games():
    party = Party()
    [lina] = party.start("Lina")
    party.ask(party.host, NewEvening())
    party.finish()
    party.ask(lina, NewEvening())
    assert party.host.shown[Denied] == [Denied(Denial.NOT_NOW)]
    assert (lina.shown[Denied], lina.lobby.evening.games) == ([Denied(Denial.NOT_HOST)], 1)
    party.ask(party.host, NewEvening())
    assert lina.lobby.evening is None


def test_a_guest_makes_the_names_plain_and_refuses_figures_that_cannot_be():
    party = Party()
    [lina] = party.start("Lina")
    party.finish()
    evening = lina.lobby.evening
    steering = replace(evening, lines=(replace(evening.lines[0], name="a\u202e\nb"),))
    lina.hear(replace(lina.lobby, evening=steering))
    assert lina.lobby.evening.lines[0].name == "a b"
    recorded = [each for each in lina.sent if isinstance(each, Recorded)][-1]
    with pytest.raises(Malformed):
        lina.hear(replace(recorded, evening=replace(recorded.evening, games=-1)))
