"""The house rules on a phone, which is told all that it knows of them."""

import msgspec
import pytest

from tests.games import BARE_KING, SHORT_GAMES, deal_a_bare_king_first, random_play
from tests.phone.handset import SIDEWAYS, UPRIGHT
from trix_desktop.rules.variants import GAMES, STANDARD, every_house
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import Player, Terms
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.wording import games
from trix_desktop.ui.wording.result import Cell, breakdown, outcome, tie_notes
from trix_desktop.ui.wording.screen_reader import spoken

PLAYERS = tuple(map(Player, "ABCD", range(4)))
_LINES = """async (houses) => {
  const main = document.querySelector("script[type=module]").src;
  const { houseRules } = await import(new URL("words/terms.js", main));
  return houses.map(houseRules);
}"""
_RESULTS = """async (states) => {
  const main = document.querySelector("script[type=module]").src;
  const { breakdown, outcome, tieNotes } = await import(new URL("words/result.js", main));
  const { inFanOrder } = await import(new URL("reading.js", main));
  return states.map((state) => {
    const { scores, hands } = state.view.sheet.at(-1);
    const cells = breakdown(scores, state.view.rules).flatMap((line) => line.cells);
    const said = [outcome(state), ...tieNotes(state), ...cells.map((cell) => cell?.text ?? "")];
    return [said, cells.map((cell) => cell?.points ?? null), inFanOrder(hands[0].slice(4))];
  });
}"""


def results_in_the_window(state):
    line = state.view.sheet[-1]
    cells = [cell or Cell() for each in breakdown(line.scores) for cell in each.cells]
    said = [outcome(state), *tie_notes(state), *(cell.text for cell in cells)]
    fan = in_fan_order(line.hands[0][4:], high_first=False)
    return [said, [cell.points for cell in cells], [str(card) for card in fan]]


def test_the_phone_words_any_rules_and_any_result_as_the_window_does(launch, handset):
    lobby = launch("host", language="ar").host()
    phone = handset("ar").join(lobby.addresses[0], lobby.code, "Lina")
    phone.wait_for(".people")
    houses = [rules for game in GAMES for rules in every_house(game)]
    lines = phone.page.evaluate(_LINES, msgspec.to_builtins(houses))
    for rules, line in zip(houses, lines, strict=True):
        assert spoken(line).split() == spoken(games.house_rules_line(rules)).split()

    ends = [
        State.on_show("", PLAYERS, Terms(rules), Phase.DEAL_OVER, game.view(seat))
        for rules in (STANDARD, *SHORT_GAMES)
        for game in random_play(2, rules)
        if game.deal.board.finished
        for seat in (1, None)
    ]
    assert any(map(tie_notes, ends))
    told = phone.page.evaluate(_RESULTS, msgspec.json.decode(msgspec.json.encode(ends)))
    assert told == [results_in_the_window(state) for state in ends]


@pytest.mark.parametrize(("language", "screen"), [("en", UPRIGHT), ("ar", SIDEWAYS)])
@pytest.mark.parametrize("holder", [0, 1], ids=["the host's", "its own"])
def test_a_hand_is_shown_for_a_redeal(launch, handset, monkeypatch, holder, language, screen):
    deal_a_bare_king_first(monkeypatch, holder)
    # Time stops at the shown hand, whose pause is beyond this reach.
    host = launch("host", game="cc", redeal=True, reach=4, name="Hala")
    lobby = host.host()
    phone = handset(language, screen).join(lobby.addresses[0], lobby.code, "Lina")
    host.start_with(2)
    phone.wait_for("[name=keep]")
    assert phone.count("[name=redeal]") == holder
    phone.press("redeal" if holder else "keep")
    host.press("keep" if holder else "redeal")
    host.wait_until(lambda: any(host.state.view.deal.face_up))
    phone.wait_for(".pill.light")
    shown = phone.hand if holder else phone.each(".sprite:not(.held)", "name")
    assert sorted(shown) == sorted(BARE_KING.split())
    assert not phone.count(".doubled, .tray .shown, .opening")
