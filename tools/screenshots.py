"""Takes the README's screenshots, in both languages, by playing a seeded game in the real window.

With --all it also takes every other page and panel, for looking over a change.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from time import monotonic

from PySide6.QtWidgets import QApplication

from trix_desktop.engine.config import EngineConfig
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.timing import FAST, FOR_PEOPLE
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.rating.page import RatingPage
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.selftest.driver import WindowDriver

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"
IN_THE_README = {
    "en": ("home", "table", "layout", "review", "daily", "rating"),
    "ar": ("home", "table", "doubled", "pad"),
}
NAMES = {"en": "Salma", "ar": "سلمى"}
AT_THE_PAD = {"en": ("Salma", "Omar", "Hala", "Sami"), "ar": ("سلمى", "عمر", "هالة", "سامي")}
PAD_DEALS = (
    ("contract:king", "king=1"),
    ("contract:layout", "first=2", "second=0", "third=3"),
    ("contract:queens", "key:1", "key:0", "key:2"),
    ("contract:ltoosh", "key:2", "key:4", "key:5"),
    ("contract:diamonds", "key:3", "key:0", "key:6"),
    ("contract:layout", "first=1", "second=2", "third=0"),
    ("contract:king", "king=3"),
)
SEED = 11
_REVIEW_SECONDS, _LOADING_SECONDS = 300, 2


def worth_a_picture(state: State) -> bool:
    deal = state.view.deal
    busy = len(deal.trick.cards) == 3 and deal.scores and len(state.view.actions) > 1
    return bool(deal.contract == "diamonds" and busy and state.view.refusals)


KINGDOM_SCENES: dict[str, Callable[[State], object]] = {
    "doubling": lambda state: state.phase is Phase.DOUBLING,
    "doubled": lambda state: any(state.view.deal.face_up[1:]) and state.view.deal.trick.cards,
    "kingdom-result": lambda state: state.phase is Phase.DEAL_OVER,
    "layout": lambda state: state.view.deal.layout and 17 < len(state.view.deal.moves) < 30,
    "naming": lambda state: state.phase is Phase.NAMING and len(state.view.actions) == 3,
}


class Shoot(WindowDriver):
    def __init__(self, trix: Trix, language: str, arguments: argparse.Namespace) -> None:
        super().__init__(trix)
        self._language, self._arguments = language, arguments

    def take(self, name: str) -> None:
        if self._arguments.all or name in IN_THE_README[self._language]:
            QApplication.processEvents()
            file = self._arguments.folder / f"{name}-{self._language}.jpg"
            self.trix.window.grab().save(str(file), quality=90)

    def take_panel(self, name: str, *buttons: str) -> None:
        self.press(name)
        self.take(name)
        for button in buttons:
            self.press(button)
            self.take(f"{name}-{button.rpartition(':')[2]}")
        self.trix.pages.overlay.clear()

    def take_review(self) -> None:
        self.press("review")
        stage = self.trix.pages
        self.wait_until(
            lambda: isinstance(stage.front, ReviewPage) and stage.front.complete, _REVIEW_SECONDS
        )
        if self.button("reveal"):  # There is none after a game without fault.
            self.press("reveal")
        self.take("review")
        self.press("back")

    def take_page(self, name: str) -> None:
        self.press(name)
        shown = monotonic() + _LOADING_SECONDS
        self.wait_until(lambda: monotonic() > shown)
        self.take(name)
        self.press("back")

    def take_daily(self) -> None:
        self.press("daily")
        self.press("play_daily")
        self.wait_until(lambda: not self.state.view.finished)
        self.play_to_the_end()
        self.press("compare")
        self.wait_until(lambda: self.button("expert"), _REVIEW_SECONDS)
        self.take("daily")
        self.press("back")

    def take_rating(self) -> None:
        self.press("more")
        self.press("rating")
        page = self.trix.pages.front
        assert isinstance(page, RatingPage)
        self.wait_until(lambda: page.view.answer and not page.view.answer.waiting, _REVIEW_SECONDS)
        self.take("rating")
        self.press("back")

    def take_pad(self) -> None:
        for name in ("more", "pad", "new", "game:classic", "partners:False", "first:0"):
            self.press(name)
        for seat, name in enumerate(AT_THE_PAD[self._language]):
            self.type(f"name:{seat}", name)
        self.press("start")
        for deal in PAD_DEALS:
            for name in (*deal, "write"):
                self.press(name)
        self.wait_until(lambda: self.button("contract:queens"))
        self.take("pad")

    def run(self) -> None:
        self.wait_until(lambda: self.trix.home.summary)
        self.take("home")
        for panel in ("options", "profile", "settings"):
            self.take_panel(panel)
        self.take_panel(
            "help", "topic:deals", "topic:kingdoms", "topic:winning", "topic:tactics", "topic:keys"
        )
        self.press("play")
        self.play_until(lambda state: state.phase is Phase.DEAL_OVER)
        self.take("result")
        self.play_until(worth_a_picture)
        self.take("table")
        for panel in ("last_trick", "scores", "menu"):
            self.take_panel(panel)
        self.play_until(lambda state: state.view.finished)
        self.take("last-result")
        self.play_to_the_end()
        self.take("standings")
        self.take_review()
        self.press("home")
        self.press("game:classic")
        self.take_panel("options", "partners:True", "house_rules")
        self.press("play")
        self.wait_until(lambda: not self.state.view.finished)
        for name, shows in KINGDOM_SCENES.items():
            self.play_until(shows)
            self.take(name)
        self.take_panel("scores", "figure:0:0")
        self.play_to_the_end()
        self.take("kingdom-standings")
        self.press("home")
        self.take_panel("learn")
        self.take_page("statistics")
        self.take_page("history")
        self.take_daily()
        self.take_rating()
        self.take_pad()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--size", type=int, nargs=2, default=(1440, 900), metavar=("W", "H"))
    parser.add_argument("--text-percent", type=int, choices=(100, 125, 150), default=100)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    prepare(QApplication([]))
    for language, name in NAMES.items():
        choices = {
            "language": language,
            "name": name,
            "stake": 50,
            "muted": True,
            "arabic_digits": True,
            "reduced_motion": True,
            "text_percent": arguments.text_percent,
        }
        pace = replace(FAST, result=FOR_PEOPLE.result)
        with tempfile.TemporaryDirectory() as folder:
            trix = Trix.started(EngineConfig(Path(folder), pace, Random(SEED)), None, **choices)
            trix.window.resize(*arguments.size)
            trix.window.show()
            try:
                Shoot(trix, language, arguments).run()
            finally:
                trix.close()


if __name__ == "__main__":
    main()
