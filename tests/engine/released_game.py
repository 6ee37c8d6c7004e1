"""A staked game for Hala, Lina and Omar, as the first release saved it on each computer."""

import shutil
from contextlib import closing
from pathlib import Path

from tests.engine.engines import until
from trix_desktop.engine.commands import Continue, Refresh
from trix_desktop.storage.store import Store

_SAVED = Path(__file__).parent.parent / "data" / "released-shared-game"


def released_ticket(folder, name):
    with closing(Store(shutil.copytree(_SAVED / name, folder / "read"), print)) as store:
        game = store.summary().unfinished.game
    return game.ticket, game.id


def released_window(window, folder, name):
    shutil.copytree(_SAVED / name, folder / name)
    opened = window(name)
    opened.send(Refresh())
    until(lambda: opened.summary)
    return opened


def resume_released_game(window, folder, name="Hala", command=Continue):
    host = released_window(window, folder, name)
    host.send(command(host.summary.unfinished))
    until(lambda: host.lobby)
    return host
