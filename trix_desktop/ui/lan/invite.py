"""The dialog that opens a table to relatives abroad, and gives the host its link."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QWidget

from trix_desktop.engine.commands import Invite, InviteByRelay, InviteByTunnel, StopInviting
from trix_desktop.net.address import BadAddress
from trix_desktop.net.install_line import install_line
from trix_desktop.net.invitation import parse_origin
from trix_desktop.net.status import Failure, InviteStatus
from trix_desktop.signals import TypedSignal
from trix_desktop.text import MAX_PASSWORD_LENGTH, plain_password
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.choices import PreferencePanel, form
from trix_desktop.ui.settings.preferences import Preferences, Settings
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    label,
    line_edit,
    paragraph,
    picture,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import lan_words, words
from trix_desktop.ui.wording.screen_reader import announce

_LONGEST_ADDRESS = 400
_EXAMPLE = "https://trix.example.org"


class _Step(Enum):
    CHOOSING = auto()
    RELAY_DETAILS = auto()
    LINK = auto()


def remembered_way(preferences: Preferences) -> Invite | None:
    if preferences.way_in == "relay":
        return InviteByRelay(preferences.relay, preferences.relay_password)
    return InviteByTunnel() if preferences.way_in == "tunnel" else None


class InvitePanel(PreferencePanel):
    WIDTH = 680

    ordered = TypedSignal[Invite]()
    wants_another_way = Signal()

    def __init__(self, settings: Settings, status: InviteStatus | None) -> None:
        """`status` is None until the host has asked for a way in."""
        super().__init__(settings)
        self._status, self._problem, self._is_copied = status, "", False
        self._step = _Step.LINK if settings.now.way_in else _Step.CHOOSING
        self._relay, self._password = settings.now.relay, settings.now.relay_password

    def begin(self) -> None:
        """Copies the link if there is one, and otherwise opens the way that was last chosen."""
        if self._status and (self._status.link or not self._status.failure):
            self.follow(self._status)
        elif self._step is _Step.LINK:
            self._open()

    def follow(self, status: InviteStatus) -> None:
        is_new = status.link and not (self._is_copied and status.link == self._link)
        self._status = status
        if self._step is not _Step.LINK:
            return
        self._problem = lan_words.way_in_failure(status.failure) if status.failure else ""
        if status.failure and not status.link and self.settings.now.way_in == "relay":
            self._step = _Step.RELAY_DETAILS
        if is_new:
            self._copy(self._link)
        self.rebuild()
        self.take_focus()
        announce(self, self.gist())

    def offer_the_ways(self) -> None:
        self._go_to(_Step.CHOOSING)

    def title(self) -> str:
        return self.tr("Invite family from afar")

    def gist(self) -> str:
        if self._problem or self._step is not _Step.LINK:
            return self._problem
        if self._link:
            return self.tr("The link is copied. Paste it into the family chat.")
        return self.tr("Opening the way in…")

    def body(self) -> QLayout:
        if self._step is _Step.CHOOSING:
            return self._ways()
        if self._step is _Step.RELAY_DETAILS:
            return self._relay_details()
        layout = column(paragraph(self.gist(), "problem" if self._problem else "strong"))
        if self._link:
            who = self.tr(
                "Anyone who has it can come in, on a phone or in Trix, until the table closes. "
                "Removing a guest changes the link."
            )
            layout.addLayout(self._to_copy("link", self.tr("Invitation"), self._link))
            layout.addWidget(paragraph(who))
        elif self._status and self._status.failure is Failure.NO_CLOUDFLARED:
            layout.addLayout(self._to_copy("install", self.tr("Command"), install_line()))
        layout.addWidget(paragraph(self._carrier(), "small"))
        return layout

    def buttons(self) -> Sequence[Part]:
        if self._step is _Step.CHOOSING:
            return ()
        other = button("change", self.tr("Another way"), self.wants_another_way.emit)
        if self._step is _Step.RELAY_DETAILS:
            return other, None, button("open", self.tr("Get the link"), self.submit, "primary")
        if self._problem and not self._link:
            again = button("again", self.tr("Try again"), self._open, "primary")
            return other, None, main_control(again)
        stop = button("stop", self.tr("Stop inviting"), self._stop)
        done = button("done", self.tr("Done"), self.dismiss, "primary")
        return other, stop, None, main_control(done)

    def submit(self) -> None:
        try:
            origin = parse_origin(self._relay)
        except BadAddress:
            problem = self.tr("Type the relay's address, such as {example}")
            if self._relay.strip():
                problem = self.tr(
                    "The address must be like {example}, with https and nothing after the name."
                )
            self._object("relay", problem.format(example=words.left_to_right(_EXAMPLE)))
            return
        if password := plain_password(self._password):
            self.settings.change(way_in="relay", relay=origin, relay_password=password)
            self._open()
        else:
            self._object("password", self.tr("Type the password. Whoever runs the relay has it."))

    @property
    def _link(self) -> str:
        return (self._status and self._status.link) or ""

    def _ways(self) -> QLayout:
        promise = self.tr(
            "Send one link, and a relative anywhere sits at this table, on a phone or in Trix, "
            "with no account. The game travels encrypted. Which way should they come?"
        )
        tunnel = self.tr(
            "Cloudflare, an internet company, carries the traffic for free and sees who connects. "
            "It needs Cloudflare's small program on this computer, and the link is new each time."
        )
        relay = self.tr(
            "A relay that someone in the family runs carries the traffic. It is set up once, and "
            "phones then keep their name and chips from one evening to the next."
        )
        by_tunnel = button("tunnel", self.tr("Use Cloudflare"), self._use_tunnel, "primary")
        details = partial(self._go_to, _Step.RELAY_DETAILS)
        by_relay = button("relay", self.tr("Use our relay"), details, "primary")
        return column(
            paragraph(promise),
            _way("far", self.tr("No set-up"), tunnel, by_tunnel),
            _way("home", self.tr("The family's own address"), relay, by_relay),
        )

    def _relay_details(self) -> QLayout:
        title = self.tr("Relay's address")
        address = line_edit("relay", title, self._relay, _LONGEST_ADDRESS, self._type_address)
        address.setPlaceholderText(_EXAMPLE)
        title = self.tr("Password")
        password = line_edit(
            "password", title, self._password, MAX_PASSWORD_LENGTH, self._type_password
        )
        password.setEchoMode(QLineEdit.EchoMode.Password)
        for field in (address, password):
            field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            field.returnPressed.connect(self.submit)
        is_wrong = self._status and self._status.failure is Failure.WRONG_PASSWORD
        main_control(password if is_wrong else address)
        if is_wrong:
            password.selectAll()  # It cannot be read, so it is typed afresh.
        how = self.tr(
            "Ask whoever runs the relay for these. The manual's page “Family far away” says how to "
            "set one up."
        )
        fields = form(*((each.accessibleName(), each) for each in (address, password)))
        problem = [paragraph(self._problem, "problem")] if self._problem else []
        return column(paragraph(how, "small"), fields, *problem)

    def _to_copy(self, name: str, title: str, text: str) -> QLayout:
        field = line_edit(name, title, text, len(text))
        field.setReadOnly(True)
        field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        field.setCursorPosition(0)
        copy = button("copy", self.tr("Copy"), lambda: self._copy_again(field), icon="copy")
        return row(field, copy)

    def _carrier(self) -> str:
        if self.settings.now.way_in == "tunnel":
            return self.tr("Cloudflare carries the traffic, which is encrypted.")
        text = self.tr("Your relay at {address} carries the traffic, which is encrypted.")
        return text.format(address=words.left_to_right(self.settings.now.relay.partition("//")[2]))

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._is_copied = text == self._link

    def _copy_again(self, field: QLineEdit) -> None:
        self._copy(field.text())
        field.selectAll()
        announce(self, self.tr("Copied"))

    def _use_tunnel(self) -> None:
        self.settings.change(way_in="tunnel")
        self._open()

    def _open(self) -> None:
        if way := remembered_way(self.settings.now):
            self._status = InviteStatus()
            self._go_to(_Step.LINK)
            self.ordered.emit(way)

    def _stop(self) -> None:
        self.ordered.emit(StopInviting())
        self.dismiss()

    def _go_to(self, step: _Step) -> None:
        self._step, self._problem = step, ""
        self.rebuild()
        self.take_focus()

    def _object(self, field: str, problem: str) -> None:
        self._problem = problem
        self.rebuild()
        if editor := self.findChild(QLineEdit, field):
            editor.setFocus()
        announce(self, problem)

    def _type_address(self, text: str) -> None:
        self._relay = text

    def _type_password(self, text: str) -> None:
        self._password = text


def _way(icon: str, title: str, meaning: str, choose: QWidget) -> QWidget:
    choose.setAccessibleDescription(f"{title}. {meaning}")
    emblem = picture(icon_picture(icon, px(32), screen_ratio(), theme.BRASS))
    heading = row(emblem, label(title, "heading"), None, choose)
    return frame("row", column(heading, paragraph(meaning), gap=6), padding=14)
