"""Somebody with a phone: real Chromium, with touch and a small screen. They read only the page."""

import socket
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QCoreApplication

from tests.engine.engines import until
from tools.run import find_chromium
from trix_desktop.ui.wording.screen_reader import spoken

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}

# Where a thumb can press the first of some elements: the middle of it, or of a card's index.
_SPOT = """async (selector) => {
  await new Promise(requestAnimationFrame);
  for (const each of document.querySelectorAll(selector)) {
    const { left, top, width, height } = each.getBoundingClientRect();
    const [across, down] = each.matches(".held") ? [0.3, 0.3] : [0.5, 0.5];
    const [x, y] = [left + width * across, top + height * down];
    if (each.contains(document.elementFromPoint(x, y))) return { x, y, name: each.name };
  }
}"""
_SHOW = """(shown) => {
  Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_ASKED = ".contracts .option:enabled, [name=keep], [name=double], .offered, [name=ready]:enabled"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        flags.append("--ignore-certificate-errors")  # A test's Caddy makes its own.
        others = "MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
        # On loopback a page is a secure context. Under another name it is not, as on a LAN.
        flags.append(f"--host-resolver-rules=MAP {lan_name()} 127.0.0.1, {others}")
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def lan_name():
    """Returns the one name for this computer that a table trusts and a browser does not."""
    return socket.gethostname().lower().partition(".")[0] + ".local"


class Handset:
    def __init__(self, browser, language="en", screen=UPRIGHT, **options):
        options = {"reduced_motion": "reduce"} | options
        self.context = browser.new_context(
            viewport=screen, is_mobile=True, has_touch=True, locale=language, **options
        )
        self.faults, self.played, self._seconds = [], [], 0
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self._touch = self.context.new_cdp_session(self.page)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda line: self.faults.append(line.text))

    def scan(self, url):
        self.page.goto(url.replace("127.0.0.1", lan_name()))
        return self

    def join(self, address, code, name):
        self.scan(f"http://{address}/#{code}").type("name", name)
        self.press("join")
        return self

    def put_away(self):
        """Headless Chromium never hides a page, so this tells the page what a phone would."""
        self.page.evaluate(_SHOW, False)

    def take_up(self):
        self.page.evaluate(_SHOW, True)

    def back(self):
        self.page.evaluate("history.back()")

    def leave(self, told):
        self.press("leave")
        self.reads(told)
        self.press("abandon")
        self.wait_for(".door")

    @property
    def chips(self):
        return 1000 + self.page.evaluate("JSON.parse(localStorage.trix).winnings")

    def type(self, name, text):
        self.press(name)
        self.page.fill(f"[name={name}]", text)

    def spot(self, selector):
        return self.look(_SPOT, selector)

    def look(self, script, argument):
        seen = self.page.evaluate(script, argument)
        # So that a host's window is never behind what the phone has been seen to show.
        QCoreApplication.processEvents()
        return seen

    def tap(self, selector):
        spot = until(lambda: self.spot(selector))
        self.touch(spot)
        return spot

    def touch(self, spot, after=None, rises=()):
        """Stamped `after` seconds from the last touch, or else well clear of all that has been."""
        self._seconds = self._seconds + after if after else max(self._seconds, time.time()) + 1
        for kind, rise in (("touchStart", 0), *(("touchMove", each) for each in rises)):
            self._send_touch(kind, [{"x": spot["x"], "y": spot["y"] - rise}])
        self._send_touch("touchEnd", [])

    def _send_touch(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self._seconds}
        self._touch.send("Input.dispatchTouchEvent", event)

    def press(self, name):
        self.tap(f'[name="{name}"]:enabled')

    def count(self, selector):
        return len(self.each(selector, "tagName"))

    def each(self, selector, field="textContent"):
        """Returns that field of every such element, once the page has drawn what it knows."""
        found = self.look(
            """async ([selector, field]) => {
              await new Promise(requestAnimationFrame);
              return [...document.querySelectorAll(selector)].map((each) => String(each[field]));
            }""",
            [selector, field],
        )
        return [spoken(text) for text in found]

    def wait_for(self, selector):
        until(lambda: self.count(selector))

    def reads(self, text):
        until(lambda: text in "\n".join(self.each("#screen, #panel", "innerText")))

    @property
    def hand(self):
        return self.each(".held", "name")

    @property
    def question(self):
        """Returns the name of the first thing that the player is asked to choose from, if any."""
        return (self.spot(_ASKED) or {}).get("name")

    def answer(self, question):
        """Takes the first thing on offer, and doubles all that it can."""
        if question.startswith("contract:"):
            self.press(question)
            self.press("name")
        elif question == "double":
            for card in self.each(".offered", "name"):
                self.press(card)
            self.press("double")
        elif question in ("keep", "ready"):
            self.press(question)
        else:
            self.tap(f'.held[name="{question}"]:enabled')  # Its slot has the same name.
            self.press("play")
            self.played.append(question)

    def play_until(self, done, *others):
        """`done` is given the question, or None. `others` play at their windows meanwhile."""

        def something_to_do():
            for other in others:
                if other.is_awaited:
                    other.answer()
            question = self.question
            return "done" if done(question) else question

        while (question := until(something_to_do)) != "done":
            self.answer(question)

    def play_to_the_end(self, *others):
        self.play_until(lambda question: not question and self.count(".standings"), *others)
