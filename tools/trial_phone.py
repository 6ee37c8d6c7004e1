"""The phone in tools/trial_afar.py: a new Chromium opens an invitation, and joins at once.

It prints the seconds from opening the link to being seated. With --play it then plays the game out,
and prints the points that it was last sent.
"""

import argparse
import json
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.run import find_chromium

_PLAY = """async () => {
  const page = document.querySelector("[type=module]").src;
  const { answer, visit } = await import(new URL("visit.js", page));
  while (visit.state?.phase !== "game_over") {
    if (visit.state) answer(visit.state, visit.state.view.actions[0]);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return visit.state.view.standing;
}"""
_SEATED = ".lobby [name=stand], .held"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("link")
    parser.add_argument("--play", action="store_true")
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--no-proxy-server", "--ignore-certificate-errors"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        page = browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        began = time.monotonic()
        page.goto(arguments.link, wait_until="commit")
        page.locator("[name=join]").dispatch_event("click")
        page.wait_for_function("(seated) => document.querySelector(seated)", arg=_SEATED)
        print(time.monotonic() - began, flush=True)
        if arguments.play:
            print(json.dumps(page.evaluate(_PLAY)))


if __name__ == "__main__":
    main()
