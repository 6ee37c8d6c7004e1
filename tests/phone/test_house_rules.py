"""The house rules on a phone, which is told all that it knows of them."""

import msgspec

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
    phone.wait_for("[name=sit]")
    houses = [rules for game in GAMES for rules in every_house(game)]
    lines = phone.page.evaluate(_LINES, msgspec.to_builtins(houses))
    for rules, line in zip(houses, lines, strict=True):
        assert spoken(line).split() == spoken(games.house_rules_line(rules)).split()
