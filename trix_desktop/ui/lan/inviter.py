"""Follows a hosted table's way in from outside, and opens its dialog when that fails."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from trix_desktop.engine.commands import Command, Invite, StopInviting
from trix_desktop.net.status import InviteStatus
from trix_desktop.ui.lan.invite import InvitePanel, remembered_way
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.wording.message import Message


class Inviter(QObject):
    changed = Signal()

    def __init__(
        self,
        overlay: Overlay,
        settings: Settings,
        send: Callable[[Command], None],
        has_far_guests: Callable[[], bool],
    ) -> None:
        super().__init__(overlay)
        self._overlay, self._settings, self._send = overlay, settings, send
        self._has_far_guests = has_far_guests
        self.status: InviteStatus | None = None
        """None until the host asks for a way in."""

    def show_dialog(self) -> None:
        if not self._overlay.panel(InvitePanel):
            self._open_dialog().begin()

    def reopen(self) -> None:
        """Reopens the way in for a resumed game's far guests. A tunnel has a new link to send."""
        if self._settings.now.way_in == "tunnel":
            self.show_dialog()
        elif way := remembered_way(self._settings.now):
            self._order(way)

    def hear(self, status: InviteStatus) -> None:
        if self.status is None:
            return  # It crossed the order to stop.
        self._set(status)
        if panel := self._overlay.panel(InvitePanel):
            panel.follow(status)
        elif status.failure and not status.link:
            self._open_dialog().follow(status)

    def close(self) -> None:
        self._overlay.dismiss(InvitePanel)
        self.deleteLater()

    def _open_dialog(self) -> InvitePanel:
        panel = InvitePanel(self._settings, self.status)
        panel.ordered.connect(self._consider)
        panel.wants_another_way.connect(lambda: self._consider_another_way(panel))
        self._overlay.open(panel)
        return panel

    def _consider(self, command: Invite) -> None:
        """Asks before stopping, which a host may take to mean only that nobody else comes in."""
        if isinstance(command, StopInviting) and self._has_far_guests():
            self._overlay.open(MessagePanel(self._before_stopping, lambda: self._order(command)))
        else:
            self._order(command)

    def _consider_another_way(self, panel: InvitePanel) -> None:
        if self.status and self.status.link and self._has_far_guests():
            self._overlay.open(MessagePanel(self._before_changing, panel.offer_the_ways))
        else:
            panel.offer_the_ways()

    def _before_changing(self) -> Message:
        text = self.tr("Another way has another link. Your far guests will be cut off.")
        return Message(self.tr("Change the way in?"), text, confirm=self.tr("Another way"))

    def _before_stopping(self) -> Message:
        text = self.tr("Your far guests are cut off too, until you invite again.")
        return Message(self.tr("Stop inviting?"), text, confirm=self.tr("Stop inviting"))

    def _order(self, command: Invite) -> None:
        self._send(command)
        self._set(None if isinstance(command, StopInviting) else InviteStatus())

    def _set(self, status: InviteStatus | None) -> None:
        self.status = status
        self.changed.emit()
