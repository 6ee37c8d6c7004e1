"""Plays a deal through AT-SPI alone, as a screen reader would, in each language.

It needs Debian's at-spi2-core, dbus, python3-gi and gir1.2-atspi-2.0, and so the system's Python:
    xvfb-run -a dbus-run-session /usr/bin/python3 tools/check_screen_reader.py
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PYTHON = Path(__file__).resolve().parent.parent / ".venv" / "bin" / "python"
PATIENCE_SECONDS = 40


class Words(NamedTuple):
    play: str
    table: str
    legal: str
    your_turn: str
    next_deal: str
    hurry: str


LANGUAGES = {
    "en": Words("Play", "Card table", ", can be played", "Your turn", "Next deal", "Play the rest"),
    "ar": Words("العب", "طاولة اللعب", "ورقة يجوز لعبها", "دورك", "الجولة التالية", "العب الباقي"),
}


def descendants(node: Any) -> Iterator[Any]:  # noqa: ANN401 (Atspi has no type information)
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from descendants(child)


def buttons(named: Callable[[str], bool], under: str | None = None) -> list[Any]:
    root = Atspi.get_desktop(0)
    root.clear_cache()
    try:
        roots = (
            [each for each in descendants(root) if each.get_name() == under] if under else [root]
        )
        found = (each for top in roots for each in descendants(top))
        return [b for b in found if b.get_role() == Atspi.Role.PUSH_BUTTON and named(b.get_name())]
    except GLib.Error:  # A widget went away while the tree was being read.
        return []


def wait_for(found: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not found():
        if time.monotonic() > deadline:
            sys.exit("Gave up waiting for the game.")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)


def press(name: str) -> bool:
    return any(button.do_action(0) for button in buttons(name.__eq__)[:1])


def play_a_deal(words: Words, heard: list[str]) -> None:
    def turn_was_announced() -> bool:
        return heard.count(words.your_turn) > turn

    wait_for(lambda: buttons(words.play.__eq__))
    time.sleep(2)  # As a person would, listening to the page.
    wait_for(lambda: press(words.play))
    for turn in range(12):  # The last card plays itself.
        wait_for(turn_was_announced)
        wait_for(lambda: buttons(lambda name: name.endswith(words.legal), words.table))
        # The table's other buttons, such as the plaque, each have a description.
        cards = [each for each in buttons(bool, words.table) if not each.get_description()]
        cards = [card for card in cards if card.get_name() != words.hurry]
        if len(cards) != 13 - turn:
            sys.exit(f"The tree has {len(cards)} cards, and the hand has {13 - turn}.")
        next(card for card in cards if card.get_name().endswith(words.legal)).do_action(0)
    wait_for(lambda: press(words.next_deal))


def main() -> None:
    heard: list[str] = []
    listener = Atspi.EventListener.new(lambda event: heard.append(event.any_data))
    listener.register("object:announcement")
    environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    for language, words in LANGUAGES.items():
        heard.clear()
        with tempfile.TemporaryDirectory() as folder:
            command = [str(PYTHON), "-m", "trix_desktop", "--lang", language, "--data-dir", folder]
            with subprocess.Popen(command, env=environment) as game:
                try:
                    play_a_deal(words, heard)
                finally:
                    game.terminate()
        print(f"{language}: played 12 cards and heard {len(heard)} announcements, such as:")
        print(*(f"    {line}" for line in (*heard[:6], heard[-1])), sep="\n")


if __name__ == "__main__":
    main()
