"""`trix relay`: passes sealed messages between hosts and their guests from afar."""

import argparse
import os
import signal

from PySide6.QtCore import QCoreApplication, QTimer

from trix_desktop import text
from trix_desktop.errors import BadInput
from trix_desktop.net.address import MAX_PORT, Address
from trix_desktop.net.afar.relay import Relay

DEFAULT_PORT = 27480
PASSWORD_VARIABLE = "TRIX_RELAY_PASSWORD"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--bind",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="the IP address to listen on (default: 127.0.0.1, for a proxy that gives it https)",
    )
    add("--port", type=int, default=DEFAULT_PORT, metavar="N", help=f"(default: {DEFAULT_PORT})")
    parser.epilog = f"Hosts must give the password that is in {PASSWORD_VARIABLE}."


def run(arguments: argparse.Namespace) -> int:
    password, (bind, port) = read_password(), read_place(arguments)
    app = QCoreApplication.instance() or QCoreApplication([])
    try:
        relay = Relay(bind or "127.0.0.1", port, password)
    except OSError as error:
        where = f"{text.plain(arguments.bind, 60)}, port {port}"
        raise BadInput(f"cannot listen on {where}: {error}; change --bind or --port") from None

    def stop(*_: object) -> None:
        QTimer.singleShot(0, app, app.quit)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    listening = Address(relay.listener.bound.toString(), relay.listener.port)
    print(f"Relaying on http://{listening}", flush=True)
    status = app.exec()
    relay.close()
    return status


def read_place(arguments: argparse.Namespace) -> tuple[str | None, int]:
    """Returns `--bind` and `--port`."""
    if not 0 <= arguments.port <= MAX_PORT:
        raise BadInput(f"the port must be a number from 0 to {MAX_PORT}")
    return "127.0.0.1" if arguments.bind == "localhost" else arguments.bind, arguments.port


def read_password() -> str:
    if not (password := text.plain_password(os.environ.get(PASSWORD_VARIABLE, ""))):
        raise BadInput(f"set {PASSWORD_VARIABLE} to the relay's hosting password")
    return password
