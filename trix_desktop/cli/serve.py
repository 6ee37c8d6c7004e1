"""`trix serve`: hosts a table with no window."""

import argparse
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QTimer

from trix_desktop import text
from trix_desktop.bots.levels import Level, offered
from trix_desktop.cli import rules_flags
from trix_desktop.cli.failures import CAUSES
from trix_desktop.cli.play import data_dir
from trix_desktop.cli.relay import PASSWORD_VARIABLE, read_password, read_place
from trix_desktop.engine.commands import InviteByRelay, InviteByTunnel
from trix_desktop.engine.config import Timekeeper
from trix_desktop.engine.host_session import HostSession
from trix_desktop.engine.room_file import RoomFile
from trix_desktop.errors import BadInput
from trix_desktop.net.address import DEFAULT_PORT, BadAddress
from trix_desktop.net.config import CLOUDFLARED, NetworkConfig
from trix_desktop.net.discovery import MulticastDns
from trix_desktop.net.install_line import install_line
from trix_desktop.net.invitation import parse_origin
from trix_desktop.net.server import Server
from trix_desktop.net.status import Failure, InviteStatus
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.door import Door, new_venue, parse_code
from trix_desktop.table.room import Room
from trix_desktop.table.setup import CLOCKS, DEFAULT_CLOCK, STAKES, Terms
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
    outside = parser.add_mutually_exclusive_group().add_argument
    outside(
        "--relay",
        metavar="URL",
        help=f"also open the table at that relay, with the password in {PASSWORD_VARIABLE}",
    )
    outside("--tunnel", action="store_true", help="also open the table through cloudflared")
    rules_flags.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    terms = Terms(rules_flags.read(arguments), arguments.clock or None, arguments.stake)
    level = Level(arguments.level)
    if level not in offered(terms.rules):
        raise BadInput(f"the {level} level is not offered with --lowest-signed-wins")
    code = None if arguments.code is None else read_code(arguments.code)
    (bind, first_port), invite = read_place(arguments), _read_way_in(arguments)
    app, rng = QCoreApplication.instance() or QCoreApplication([]), SystemRandom()
    folder = data_dir(arguments)

    def door_at(port: int) -> Door:
        known = code or RoomFile.code_of_unfinished_game(folder, port)
        saved = RoomFile(folder, port, known).read() if known else None
        fresh = new_venue(arguments.name, rng, known)
        if saved is None:
            return Door(fresh)
        return Door(replace(saved.venue, name=fresh.name), saved.token)

    try:
        network = NetworkConfig(bind, first_port, MulticastDns(), cloudflared=CLOUDFLARED)
        server = Server(door_at, network)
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
    printer = _InvitationPrinter(arguments.relay or "the tunnel", stop)
    if invite:
        file.write(room.saved)  # The invitation must outlast a restart, even of an empty table.
        hosting.told.connect(printer.hear)
        hosting.invite(invite)
    status = app.exec()
    if printer.cause:
        raise BadInput(printer.cause)
    return status


def _read_way_in(arguments: argparse.Namespace) -> InviteByRelay | InviteByTunnel | None:
    if arguments.relay is None:
        return InviteByTunnel() if arguments.tunnel else None
    try:
        return InviteByRelay(parse_origin(arguments.relay), read_password())
    except BadAddress as error:
        raise BadInput(f"--relay {text.plain(arguments.relay, 60)!r}: {error}") from None


class _InvitationPrinter:
    """Prints the invitation, and stops a table whose way in has failed before it ever opened."""

    def __init__(self, way: str, stop: Callable[[], None]) -> None:
        self._way, self._stop = text.plain(way, 60), stop
        self._printed: str | None = None
        self.cause: str | None = None

    def hear(self, status: object) -> None:
        if not isinstance(status, InviteStatus):
            return
        if status.failure:
            cause = f"{self._way}: {CAUSES[status.failure]}"
            if status.failure is Failure.NO_CLOUDFLARED:
                cause += f"; run: {install_line()}"
            if self._printed:
                print(f"trix serve: {cause}", file=sys.stderr, flush=True)
            else:
                self.cause = cause
                self._stop()
        elif status.link and status.link != self._printed:
            self._printed = status.link
            print(f"Invitation: {status.link}", flush=True)


def _print_move(addresses: tuple[str, ...]) -> None:
    print(f"Now listening on {', '.join(addresses)}; phones open http://{addresses[0]}", flush=True)


def read_code(typed: str) -> str:
    if (code := parse_code(typed)) is None:
        raise BadInput("the code must be six digits")
    return code
