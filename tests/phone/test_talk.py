"""Quips and reactions on a phone."""

from tests.engine.engines import until
from tests.phone.handset import SIDEWAYS, UPRIGHT
from trix_desktop.rules.variants import Rules
from trix_desktop.table import banter
from trix_desktop.table.characters import CHARACTERS
from trix_desktop.table.table_talk import Occasion, React, Reacted, Reaction


def test_one_tap_sends_a_reaction_that_a_bot_answers_until_both_are_switched_off(
    seated, host, monkeypatch
):
    monkeypatch.setattr(banter, "CHANCES", {**dict.fromkeys(Occasion, 0), Occasion.TREATED: 9})
    phone = seated()
    phone.page.evaluate(
        "void (Image.prototype.remove = () => {})"
    )  # Each sticker stays to be seen.
    phone.press("react:coffee")
    [reacted] = until(lambda: host.all(Reacted))
    assert (reacted.member.name, reacted.reaction) == ("Lina", Reaction.COFFEE)
    line = CHARACTERS[host.state.players[reacted.quip.seat].avatar].lines[Occasion.TREATED]
    until(lambda: f": {line}" in phone.each("#voice")[0])
    assert phone.count("#flourishes [src$='coffee.svg']") == 1

    phone.press("menu")
    phone.press("quips")
    host.send(React(Reaction.ROSE))
    phone.wait_for("#flourishes [src$='rose.svg']")
    answer = until(lambda: host.all(Reacted)[1:])[0].quip
    line = CHARACTERS[host.state.players[answer.seat].avatar].lines[Occasion.TREATED]
    assert line not in phone.each("#voice")[0]
    phone.press("reactions")
    assert not phone.count(".sticker")


_COVERED = """async (text) => {
  const main = document.querySelector("script[type=module]").src;
  const { cues } = await import(new URL("cues.js", main));
  const { redraw } = await import(new URL("dom.js", main));
  for (const seat of [0, 2, 3]) cues.speech.set(seat, { key: -seat, value: text });
  redraw();
  await new Promise(requestAnimationFrame);
  const board = document.querySelector(".scoreboard").getBoundingClientRect();
  return [...document.querySelectorAll(".speech")].map((bubble) => {
    const { left, right, top, bottom } = bubble.getBoundingClientRect();
    return left < board.right && right > board.left && top < board.bottom && bottom > board.top;
  });
}"""


def test_no_bubble_covers_the_us_and_them_board(seated):
    phone = seated(Rules("complex", partners=True))
    phone.play_until(lambda _: not phone.count(".prompt"))
    for screen in (UPRIGHT, SIDEWAYS):
        phone.page.set_viewport_size(screen)
        assert phone.page.evaluate(_COVERED, "Nobody saw that, my friend. Nobody!") == [False] * 3
