"""Taps every button that can be reached by tapping others, three times over."""

from tests.engine.engines import until

QUICKLY = 0.15

# The page's own filter listens on the window, so the document hears only what it lets through.
COUNT_PRESSES = "window.presses = 0; document.addEventListener('click', () => presses++, true)"
# In one look, or the buttons of a screen that has just come would be taken for the last one's.
IN_FRONT = """async (buttons) => {
  await new Promise(requestAnimationFrame);
  const front = document.querySelector("#panel[open]") ?? document.querySelector("#screen");
  const names = [...front.querySelectorAll(buttons)].map((each) => each.name);
  return [[...front.firstElementChild.classList].at(-1), names];
}"""


def buttons(phone):
    """By family: one button stands for its row."""
    where, names = phone.look(IN_FRONT, "button:enabled:not(.sprite)")
    return {(where, name.partition(":")[0]): name for name in names}


def tap_thrice(phone, name):
    selector = f'[name="{name}"]:enabled'
    phone.page.locator(selector).last.scroll_into_view_if_needed()
    before = phone.page.evaluate("presses")
    spot = phone.tap(selector)
    for after in (QUICKLY, 3 * QUICKLY):
        phone.count("button")  # The page draws what the tap has opened.
        phone.touch({"x": spot["x"] + 5, "y": spot["y"] - 5}, after)
    assert phone.page.evaluate("presses") == before + 1, name


def tap_every_button(phone, last=(), but_not_in=()):
    """Shuts panels to get back, and taps the buttons that lead away for good at the end."""
    if phone.page.evaluate("window.presses") is None:
        phone.page.evaluate(COUNT_PRESSES)
    routes, tapped = dict.fromkeys(buttons(phone), ()), set()
    while waiting := [each for each in routes if each not in tapped and each[0] not in but_not_in]:
        wanted = min(waiting, key=lambda each: (each[1] in last, -len(routes[each]), each))
        if wanted not in buttons(phone):
            if phone.count("[name=close]"):
                phone.press("close")
            for name in routes[wanted]:
                phone.press(name)
        name = until(lambda: buttons(phone).get(wanted))  # noqa: B023
        tap_thrice(phone, name)
        tapped.add(wanted)
        routes = dict.fromkeys(buttons(phone), (*routes[wanted], name)) | routes
    return {family for _, family in tapped}
