"""What the host can try when no other device has reached the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.net.address import parse_address
from trix_desktop.net.firewall import Firewall, Outcome
from trix_desktop.net.status import Reach
from trix_desktop.table.lobby import Lobby, Stage
from trix_desktop.ui.lan.join_code import Joinable, offered
from trix_desktop.ui.widgets.basic import Part, button, column, label, paragraph, row
from trix_desktop.ui.widgets.overlay import Overlay, Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.screen_reader import announce


class Advice(QObject):
    """A button in the lobby, and the panel that it opens. Both go as soon as a device connects."""

    def __init__(self, overlay: Overlay, firewall: Firewall) -> None:
        super().__init__(overlay)
        self._overlay, self._firewall = overlay, firewall
        self._unreached = False
        self._lobby: Lobby | None = None
        """None while there is nothing to advise."""

    def hear(self, reach: Reach, lobby: Lobby | None) -> None:
        self._unreached = reach.unreached
        self.follow(lobby)

    def follow(self, lobby: Lobby | None) -> None:
        """Follows the lobby, which is None once the table has closed."""
        self._unreached &= lobby is not None
        waiting = lobby is not None and lobby.stage in (Stage.GATHERING, Stage.RESUMING)
        before, self._lobby = self._lobby, lobby if waiting and self._unreached else None
        if self._lobby is None:
            self._overlay.dismiss(AdvicePanel)
        elif panel := self._overlay.panel(AdvicePanel):
            panel.place = self._lobby
            panel.rebuild()
        elif before is None:
            announce(self._overlay.window(), self._headline)

    def beside(self, heading: Sequence[Part]) -> Sequence[Part]:
        """Puts the advice on the title's line, so that a low window still shows the code."""
        if self._lobby is None:
            return heading
        line = row(*heading, button("advice", self._headline, self._open, "inviting", "help"))
        line.setStretch(0, 1)
        return (line,)

    @property
    def _headline(self) -> str:
        if self._lobby and any(each.far for each in self._lobby.members):
            return self.tr("Nobody nearby? See what to try")
        return self.tr("Nobody yet? See what to try")

    def _open(self) -> None:
        if self._lobby:
            self._overlay.open(AdvicePanel(self._lobby, self._firewall))


class AdvicePanel(Panel):
    WIDTH = 640

    def __init__(self, place: Joinable, firewall: Firewall) -> None:
        super().__init__()
        self.place, self._firewall = place, firewall
        self._asking = False
        self._outcome: Outcome | None = None
        self.closed.connect(self._stop_asking)

    def title(self) -> str:
        return self.tr("If guests cannot get in")

    def gist(self) -> str:
        return narration.sentences(*self._steps(), *self._commands())

    def header(self) -> Sequence[Part]:
        role = "problem" if self._outcome in (Outcome.DECLINED, Outcome.FAILED) else "lead"
        return (paragraph(self._progress, role),) if self._progress else ()

    def body(self) -> QLayout:
        steps = [column(paragraph(step), gap=4) for step in self._steps()]
        for command in self._commands():
            steps[-1].addLayout(row(_selectable(command), None))
        rows = []
        for number, step in enumerate(steps, start=1):
            rows.append(row(column(label(words.number(number), "lead"), None), step))
            rows[-1].setStretch(1, 1)
        return column(*rows, None)

    def buttons(self) -> Sequence[Part]:
        if self._firewall.platform != "win32" or self._outcome is Outcome.ALLOWED:
            return None, main_control(button("ok", self.tr("OK"), self.dismiss, "primary"))
        allow = button("allow", self.tr("Allow Trix through the firewall"), self._allow, "primary")
        allow.setEnabled(not self._asking)
        return None, main_control(allow)

    def _steps(self) -> list[str]:
        """The firewall's step is last, because its commands or its button follow it."""
        if parse_address(self.place.addresses[0]).is_loopback:
            steps = [self.tr("This computer is on no network. Connect it to the guests' Wi-Fi.")]
        else:
            steps = [
                self.tr(
                    "Put every device on the same Wi-Fi, with no VPN. Guest Wi-Fi keeps devices "
                    "apart, so use the main one, or a phone's hotspot."
                )
            ]
        if len(offered(self.place)) > 1:
            steps.append(self.tr("Choose another address under the QR code, and scan it again."))
        if self._firewall.platform == "win32":
            return [
                *steps,
                self.tr(
                    "Windows Firewall may be blocking Trix. The button below lets in devices on "
                    "your local network, once an administrator agrees."
                ),
            ]
        if self._firewall.platform == "darwin":
            return [
                *steps,
                self.tr(
                    "In System Settings, open Privacy & Security, then Local Network, and turn "
                    "Trix on."
                ),
                self.tr(
                    "In System Settings, open Network, then Firewall. If it is on, allow incoming "
                    "connections for Trix under Options."
                ),
            ]
        opening = self.tr(
            "If this computer has a firewall, open port {port}. With ufw or firewalld:"
        )
        return [*steps, opening.format(port=words.left_to_right(str(self._port)))]

    def _commands(self) -> list[str]:
        if self._firewall.platform in ("win32", "darwin"):
            return []
        return [
            f"sudo ufw allow {self._port}/tcp",
            f"sudo firewall-cmd --add-port={self._port}/tcp --add-service=mdns",
        ]

    @property
    def _port(self) -> int:
        return parse_address(self.place.addresses[0]).port

    @property
    def _progress(self) -> str:
        match self._outcome:
            case Outcome.ALLOWED:
                return self.tr("Windows Firewall now allows Trix. Ask your guests to try again.")
            case Outcome.DECLINED:
                return self.tr("Nothing was changed, because no administrator agreed.")
            case Outcome.FAILED:
                return self.tr(
                    "That did not work. Allow Trix in Windows Security, under Firewall & network "
                    "protection, or in your antivirus."
                )
        return self.tr("Waiting for Windows…") if self._asking else ""

    def _allow(self) -> None:
        self._asking, self._outcome = True, None
        self.rebuild()
        self._firewall.allow(self._port, self._report)

    def _report(self, outcome: Outcome) -> None:
        if self._asking:
            self._asking, self._outcome = False, outcome
            self.rebuild()
            self.take_focus()
            announce(self, self._progress)

    def _stop_asking(self) -> None:
        """Windows may answer after the panel has been deleted."""
        self._asking = False


def _selectable(command: str) -> QWidget:
    """Returns a label with no direction marks, which would be copied with the command."""
    result = label("", "tag")
    result.setText(command)
    result.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return result
