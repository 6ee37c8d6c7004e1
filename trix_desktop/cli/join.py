"""`trix join`: sits down at a shared table, in the window or as a bot with none."""

import argparse
import signal
import sys
from functools import partial
from random import Random

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Slot

from trix_desktop import text
from trix_desktop.bots.levels import Level
from trix_desktop.cli import INTERRUPTED
from trix_desktop.cli.failures import CAUSES
from trix_desktop.cli.score import as_json
from trix_desktop.cli.serve import read_code
from trix_desktop.engine.bot_runner import BotRunner
from trix_desktop.engine.commands import Join
from trix_desktop.engine.guest_session import GuestSession
from trix_desktop.errors import BadInput
from trix_desktop.net.address import BadAddress, parse_address
from trix_desktop.net.config import LAN, LOOPBACK
from trix_desktop.net.invitation import BadInvitation, Invitation, find_invitation
from trix_desktop.net.status import Condition, Failed, Failure, LinkStatus
from trix_desktop.net.table_link import Destination
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View
from trix_desktop.table.lobby import Denial, Denied, Lobby, Sit, Stage
from trix_desktop.table.messages import Act, Phase, Ready, State, Update
from trix_desktop.table.setup import Player, Terms, playable

PATIENCE_SECONDS = 60

_CONDITIONS = {
    Condition.RECONNECTING: "reconnecting",
    Condition.UNREACHABLE: "the table cannot be reached",
    Condition.HOST_GONE: "the host has gone",
    Condition.OVER: "the host has closed the table",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "address",
        metavar="HOST:PORT|INVITATION",
        help="a name, IPv4 or IPv6, with or without a port; or an invitation's link, in quotes",
    )
    add("--code", help="the table's six digits, which an invitation does not need")
    add("--name", default="", help="your name at the table")
    add(
        "--bot",
        choices=[level.value for level in Level],
        metavar="LEVEL",
        help=f"play with no window, and print the result ({', '.join(Level)})",
    )
    add(
        "--patience",
        type=_seconds,
        default=PATIENCE_SECONDS,
        metavar="SECONDS",
        help=f"how long a bot waits for a host that has gone (default: {PATIENCE_SECONDS})",
    )


def run(arguments: argparse.Namespace) -> int:
    address = _read_destination(arguments.address)
    person = Player(text.plain_name(arguments.name), 0)
    if isinstance(address, Invitation):
        order = Join(address.link, "", person)
    elif arguments.code is None:
        raise BadInput("an address needs --code, with the table's six digits")
    else:
        order = Join(str(address), read_code(arguments.code), person)
    if arguments.bot is None:
        from trix_desktop.cli.play import open_window

        return open_window(arguments, join=order)

    app = QCoreApplication([])
    is_on_lan = not (isinstance(address, Invitation) or address.is_loopback)
    visiting = GuestSession(person, LAN if is_on_lan else LOOPBACK)
    bot = _Bot(visiting, address, Level(arguments.bot), arguments.patience)
    signal.signal(signal.SIGINT, lambda *_: app.exit(INTERRUPTED))
    if isinstance(address, Invitation):
        QTimer.singleShot(0, visiting, partial(visiting.accept, address))
    else:
        QTimer.singleShot(0, visiting, partial(visiting.join, [address], order.code))
    status = app.exec()
    visiting.leave()
    visiting.close()
    bot.bots.close()
    if bot.cause:
        raise BadInput(f"{address}: {bot.cause}")
    if bot.result:
        print(as_json(bot.result.sheet, bot.result.standing, bot.result.finished))
    return status


def _read_destination(typed: str) -> Destination:
    try:
        return find_invitation(typed) or parse_address(typed)
    except BadInvitation as error:
        raise BadInput(str(error)) from None  # What was typed may hold most of a secret.
    except BadAddress as error:
        raise BadInput(f"{text.plain(typed, 60)!r}: {error}") from None


class _Bot(QObject):
    """Plays one game, then quits the event loop with its `result` or a `cause` for having none."""

    def __init__(
        self, visiting: GuestSession, address: Destination, level: Level, patience: int
    ) -> None:
        super().__init__()
        self.result: View | None = None
        self.cause: str | None = None
        self._visiting, self._address, self._level = visiting, address, level
        self.bots = BotRunner(Random(), self)
        self.bots.chosen.connect(self._act)
        self._answered: int | None = None
        self._asked: Terms | None = None
        self._patience = QTimer(self, singleShot=True, interval=patience * 1000)
        self._patience.timeout.connect(self._give_up)
        visiting.told.connect(self._hear)

    @Slot(object)
    def _hear(self, message: object) -> None:
        match message:
            case Update(state=state) if state.view.seat is not None:
                self._play(state)
            case Lobby() if message.stage.seating and not message.me.agreed and not self.result:
                self._sit(message.terms)
            case Lobby(stage=Stage.PLAYING) if message.me.seat is None:
                self._quit(CAUSES[Failure.FULL])
            case Denied(Denial.NO_SEAT):
                self._quit(CAUSES[Failure.FULL])
            case Failed(failure):
                self._quit(CAUSES[failure])
            case LinkStatus(condition):
                self._note(condition)

    def _sit(self, terms: Terms) -> None:
        """Asks for a seat once for each set of terms, however many lobbies arrive."""
        if terms != self._asked:
            self._asked = terms
            self._visiting.request(Sit(terms.stake))

    def _play(self, state: State) -> None:
        view, pending = state.view, state.decision_of(state.view.seat)
        if view.finished:
            self.result = view
        if state.phase is Phase.GAME_OVER:
            self._quit()
        elif state.paused:
            self._answered = None  # An answer that crossed the pause was declined.
        elif pending and pending.id != self._answered:
            self._answered = pending.id
            if state.phase.acting:
                self._think(pending.id, view)
            else:
                self._visiting.request(Ready(pending.id))

    def _think(self, decision: int, view: View) -> None:
        if (level := playable(self._level, view.rules)) is not self._level:
            self._tell(f"{self._level} is not offered under this table's rules, so {level} plays")
            self._level = level
        if action := self.bots.choose(decision, level, view):
            self._act(decision, action)

    @Slot(object, object)
    def _act(self, decision: int, action: Action) -> None:
        self._visiting.request(Act(decision, action))

    def _tell(self, news: str) -> None:
        print(f"trix join: {self._address}: {news}", file=sys.stderr, flush=True)

    def _note(self, condition: Condition) -> None:
        if condition.at_table:
            self._answered = self._asked = None
            self._patience.stop()
        elif self.result:
            self._quit()
        else:
            self._tell(_CONDITIONS[condition])
            if not self._patience.isActive():
                self._patience.start()

    @Slot()
    def _give_up(self) -> None:
        self._quit("the host has not come back")

    def _quit(self, cause: str | None = None) -> None:
        self.cause = None if self.result else self.cause or cause
        QCoreApplication.exit()


def _seconds(words: str) -> int:
    if not words.isdecimal() or int(words) > 86_400:
        raise argparse.ArgumentTypeError("must be a whole number of seconds, up to a day")
    return int(words)
