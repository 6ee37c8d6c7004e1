"""`trix serve`: hosts a table with no window."""

import argparse
import signal
from pathlib import Path
from random import SystemRandom

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QTimer

from trix_desktop import text
from trix_desktop.bots.levels import Level, offered
from trix_desktop.cli import rules_flags
from trix_desktop.cli.play import data_dir
from trix_desktop.engine.config import Timekeeper
from trix_desktop.engine.host_session import HostSession
from trix_desktop.engine.room_file import RoomFile
from trix_desktop.errors import BadInput
from trix_desktop.net.address import DEFAULT_PORT, MAX_PORT
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.discovery import MulticastDns
from trix_desktop.net.server import Server
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.door import new_venue, parse_code
from trix_desktop.table.room import Room
from trix_desktop.table.setup import CLOCKS, DEFAULT_CLOCK, STAKES, Terms, Venue
from trix_desktop.table.timing import FAST, FOR_PEOPLE

_FAREWELL_MILLISECONDS = 5000
"""How long `--once` waits for its guests to read the end and leave."""
_LINGER_MILLISECONDS = 300
"""For the last messages to leave before the process does."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bind", metavar="ADDRESS", help="the IP address to listen on (default: all)")
    add("--port", type=int, default=DEFAULT_PORT, metavar="N", help="if in use, another is taken")
    add("--code", help="the six digits that guests must give (default: random)")
    add(
        "--players",
        type=int,
        choices=range(1, len(SEATS) + 1),
        default=len(SEATS),
        metavar="K",
        help="start when this many people have sat down; bots fill the rest (default: 4)",
    )
    add("--name", default="Trix", help="the table's name")
    add("--level", choices=[level.value for level in Level], default="normal", help="the bots'")
    add(
        "--clock",
        type=int,
        choices=[clock or 0 for clock in CLOCKS],
        default=DEFAULT_CLOCK,
        help="seconds a turn, or 0 for no clock",
    )
    add("--stake", type=int, choices=STAKES, default=0, help="in play chips")
    add("--fast", action="store_true", help="drop the pauses meant for people")
    add("--once", action="store_true", help="exit after one game")
    add(
        "--data-dir",
        type=Path,
        default=argparse.SUPPRESS,
        metavar="FOLDER",
        help="where the table is kept across a restart (default: your user's data folder)",
    )
    rules_flags.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    terms = Terms(rules_flags.read(arguments), arguments.clock or None, arguments.stake)
    level = Level(arguments.level)
    if level not in offered(terms.rules):
        raise BadInput(f"the {level} level is not offered with --lowest-signed-wins")
    code = None if arguments.code is None else read_code(arguments.code)
    if not 0 <= arguments.port <= MAX_PORT:
        raise BadInput(f"the port must be a number from 0 to {MAX_PORT}")
    app, rng = QCoreApplication.instance() or QCoreApplication([]), SystemRandom()
    bind = "127.0.0.1" if arguments.bind == "localhost" else arguments.bind
    folder = data_dir(arguments)

    def venue_at(port: int) -> Venue:
        known = code or RoomFile.code_of_unfinished_game(folder, port)
        saved = RoomFile(folder, port, known).read() if known else None
        fresh = new_venue(arguments.name, rng, known)
        return replace(fresh, id=saved.venue.id) if saved else fresh

    try:
        server = Server(venue_at, NetworkConfig(bind, arguments.port, MulticastDns()))
    except OSError as error:
        where = text.plain(bind or "this computer", 60)
        raise BadInput(f"cannot listen on {where}: {error}") from None

    door, time = server.door, Timekeeper()
    file = RoomFile(folder, door.venue.port, door.venue.code)
    room = Room(terms, FAST if arguments.fast else FOR_PEOPLE, rng, door, level, arguments.players)
    hosting = HostSession(room, time, rng, server, remember=file.write)
    if saved := file.read():
        hosting.carry_out(room.reopen(saved, time.now()))

    def stop(*_: object) -> None:
        # It stops from the event loop, because a signal may arrive in the middle of a play.
        QTimer.singleShot(0, hosting, hosting.close)
        QTimer.singleShot(_LINGER_MILLISECONDS, app, app.quit)

    def stop_if_empty(*_: object) -> None:
        if server.empty:
            stop()

    def see_guests_off() -> None:
        hosting.leave(abandoning=True)
        app.aboutToQuit.connect(file.delete)
        server.requested.disconnect()  # Otherwise a rematch could begin.
        server.lost.connect(stop_if_empty)
        QTimer.singleShot(_FAREWELL_MILLISECONDS, hosting, stop)
        stop_if_empty()

    if arguments.once:
        hosting.finished.connect(see_guests_off)
    # Python runs these as soon as it next runs at all, which the server's sweep sees to.
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    print(f"Listening on {', '.join(door.addresses)} with code {door.venue.code}", flush=True)
    print(f"Phones open http://{door.addresses[0]}", flush=True)
    server.moved.connect(_print_move)
    if saved and saved.game:
        print("The saved game goes on when its players are back", flush=True)
    return app.exec()


def _print_move(addresses: tuple[str, ...]) -> None:
    print(f"Now listening on {', '.join(addresses)}; phones open http://{addresses[0]}", flush=True)


def read_code(typed: str) -> str:
    if (code := parse_code(typed)) is None:
        raise BadInput("the code must be six digits")
    return code
