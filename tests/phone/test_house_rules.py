"""The house rules on a phone, which is told all that it knows of them."""

import msgspec
import pytest

from tests.games import BARE_KING, deal_a_bare_king_first
from tests.phone.handset import SIDEWAYS, UPRIGHT
from trix_desktop.rules.variants import GAMES, every_house
from trix_desktop.ui.wording import games
from trix_desktop.ui.wording.screen_reader import spoken

_LINES = """async (houses) => {
  const main = document.querySelector("script[type=module]").src;
  const { houseRules } = await import(new URL("words/terms.js", main));
  return houses.map(houseRules);
}"""


def test_the_phone_lists_what_the_window_does_under_any_rules(launch, handset):
    lobby = launch("host", language="ar").host()
    phone = handset("ar").join(lobby.addresses[0], lobby.code, "Lina")
    phone.wait_for(".people")
    houses = [rules for game in GAMES for rules in every_house(game)]
    lines = phone.page.evaluate(_LINES, msgspec.to_builtins(houses))
    for rules, line in zip(houses, lines, strict=True):
        assert spoken(line).split() == spoken(games.house_rules_line(rules)).split()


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
