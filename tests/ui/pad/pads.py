"""Opens the score pad in the real window, on games that are already stored."""

from contextlib import closing

from trix_desktop.storage.store import Store
from trix_desktop.ui.pad.sheet_page import SheetPage


def keep(folder, *games):
    folder.mkdir(exist_ok=True)
    with closing(Store(folder, print)) as store:
        for game in games:
            store.pads.keep(game)


def press(person, *names):
    for name in names:
        person.press(name)


def open_pad(person, *then):
    press(person, "more", "pad", *then)
    return person


def sheet_of(person):
    person.wait_until(lambda: isinstance(person.trix.pages.front, SheetPage) and not person.panel)
    return person.trix.pages.front.sheet


def let_phones_in(person):
    person.press("phones")
    person.wait_until(lambda: person.button("stop"))
    return person.panel.phones
