"""What spares a phone's player taps."""

from tests.engine.engines import until


def test_forced_cards_are_offered_and_then_played_and_each_bot_shows_its_level(seated):
    phone = seated()
    assert phone.each(".tag.status") == ["Easy"] * 2
    assert phone.page.evaluate("JSON.parse(localStorage.trix).explained") == ["king"]
    phone.play_until(lambda _: phone.count("[name=forced]"))
    [only] = phone.each(".offered", "name")
    phone.press("forced")
    until(lambda: only not in phone.hand)
    phone.press("menu")
    assert phone.each("[name=playForced]", "ariaChecked") == ["true"]
