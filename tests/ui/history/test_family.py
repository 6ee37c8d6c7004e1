"""The family's table, in the real window."""

from tests.family import keep_results, many_results
from tests.ui.history.test_history import select
from tests.ui.person import Key
from trix_desktop.storage.family import Result
from trix_desktop.ui.history.head_to_head import BalanceRow


def records(me):
    rows = me.trix.pages.front.findChildren(BalanceRow)
    return [each.accessibleName() for each in rows if each.isVisible()]


def test_the_table_opens_on_the_reader_and_two_names_become_one_person(launch, tmp_path):
    keep_results(
        tmp_path / "home",
        Result(("Hala", "Lina", "Omar", "<b>Sami"), "classic", False, (2, 1, 3, 4), 1),
        Result(("Mama", "Lina", "Omar", "<b>Sami"), "complex", True, (1, 2, 1, 2), 2),
    )
    me = launch(name="hala")
    me.press("more")
    me.press("family")
    me.wait_until(lambda: "Against: Lina. Ahead: 0. Drawn: 0. Behind: 1" in records(me))
    assert "<b>Sami" in me.text
    me.press("names")
    assert me.button("join:lina") is None
    me.press("join:mama")
    me.wait_until(lambda: "As partners: Omar. Won: 1. Drawn: 0. Lost: 0" in records(me))
    assert me.button("person:hala").accessibleDescription() == (
        "Place 1. Games: 2. Wins: 1. Ahead: 80%"
    )
    me.press("names")
    me.press("separate:mama")
    me.wait_until(lambda: me.button("person:mama"))
    me.button("person:mama").setFocus()
    me.key(Key.Key_Return)
    assert len(records(me)) == 3
    select(me, "game", "Standard")
    me.wait_until(lambda: "No games match" in me.text)


def test_the_history_leads_to_an_empty_table_and_back(launch):
    me = launch()
    me.press("history")
    me.press("family")
    me.wait_until(lambda: "No family games yet" in me.text)
    me.key(Key.Key_Escape)
    assert me.button("import")


def test_a_long_table_shows_the_rest_when_asked(launch, tmp_path):
    keep_results(tmp_path / "home", *many_results(30, list("abcdefghijklmn")))
    me = launch()
    me.press("more")
    me.press("family")
    me.press("everyone")
    assert all(me.button(f"person:{name}") for name in "abcdefghijklmn")
