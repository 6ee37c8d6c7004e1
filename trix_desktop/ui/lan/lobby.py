"""The lobby: how to get to the table, its terms, and who sits where."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from trix_desktop.bots.levels import offered
from trix_desktop.engine.commands import PutFirst
from trix_desktop.net.status import InviteStatus
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.signals import TypedSignal
from trix_desktop.table.lobby import (
    GiveSeat,
    Lobby,
    Member,
    Remove,
    SetBot,
    Sit,
    Stage,
    Start,
    Swap,
    Watch,
)
from trix_desktop.table.protocol import Request
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import avatar_picture, icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.lan.advice import Advice
from trix_desktop.ui.lan.chat import Chat, ChatBox
from trix_desktop.ui.lan.join_code import join_code
from trix_desktop.ui.lan.whereabouts import whereabouts
from trix_desktop.ui.panels.evening import evening_strip
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    icon_button,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.wording import games, lan_words, narration, words


class LobbyPanel(Panel):
    WIDTH = 900

    requested = TypedSignal[Request | PutFirst]()
    leaving = Signal()
    changing_terms = Signal()
    inviting = Signal()
    wants_evening = Signal()

    def __init__(self, lobby: Lobby, chat: Chat, advice: Advice) -> None:
        super().__init__()
        self.lobby, self._chat, self._advice = lobby, chat, advice
        self.invite_status: InviteStatus | None = None

    @property
    def dismissible(self) -> bool:
        """The lobby can be closed only while there is a game behind it to go back to."""
        return self.lobby.stage in (Stage.PLAYING, Stage.FINISHED)

    def title(self) -> str:
        return words.isolated(self.lobby.name)

    def gist(self) -> str:
        lobby = self.lobby
        names = words.listed([lan_words.member_name(member) for member in lobby.members])
        join_code = lobby.code and self.tr("Code and address") + ": " + " ".join(lobby.code)
        terms = games.terms_line(lobby.terms) + ". " + games.house_rules_line(lobby.terms.rules)
        return narration.sentences(join_code, *lobby.addresses[:1], terms, names, self._guidance())

    def heading(self) -> Sequence[Part]:
        return self._advice.beside(super().heading())

    def body(self) -> QLayout:
        people = column(*(self._seat(seat) for seat in SEATS), gap=5)
        for member in self.lobby.members:
            if member.seat is None:
                person = column(self._person(member), *self._seats_for(member), gap=4)
                people.addWidget(self._row(person, member is self.lobby.me))
        terms = row(paragraph(games.terms_line(self.lobby.terms), "strong"))
        terms.setStretch(0, 1)
        if self.lobby.is_host and self.lobby.stage.seating:
            terms.addWidget(button("terms", self.tr("Change…"), self.changing_terms.emit, "chip"))
        house = paragraph(games.house_rules_line(self.lobby.terms.rules), "small")
        layout = row(
            column(terms, house, people, paragraph(self._guidance(), "small"), None, gap=8),
            self._beside(),
            gap=18,
        )
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        return column(*evening_strip(self.lobby, self.wants_evening.emit), layout)

    def _beside(self) -> QLayout:
        """Builds the code and the chat.

        A room's screen has a larger code and no chat, since nobody types at it.
        """
        if self.lobby.is_screen:
            size = 180 if _large_text() or is_low(self) else 260
            code = join_code(self.lobby, size, self._put_first, stacked=True)
            return column(code, *self._invite(), None, gap=8)
        chat = ChatBox(self._chat)
        if self.lobby.me.agreed and not self.lobby.is_host:
            main_control(chat.field)
        if self.lobby.me.far:
            return column(chat)
        size = 112 if is_low(self) or self.lobby.evening else 148
        code = join_code(self.lobby, size, self._put_first, stacked=_large_text())
        return column(code, *self._invite(), chat, gap=8)

    def _invite(self) -> list[QWidget]:
        if not self.lobby.is_host:
            return []
        status, text, icon = self.invite_status, self.tr("Invite family from afar"), "far"
        if status and status.failure:
            text, icon = self.tr("Far guests cannot get in"), "poor"
        elif status and status.link:
            text, icon = self.tr("Copy the invitation"), "copy"
        return [button("invite", text, self.inviting.emit, icon=icon)]

    def _put_first(self, address: str) -> None:
        self.requested.emit(PutFirst(address))

    def buttons(self) -> Sequence[Part]:
        lobby, me = self.lobby, self.lobby.me
        parts: list[Part] = [None]
        if not self.dismissible:
            text = self.tr("Close the table") if lobby.is_host else self.tr("Leave")
            parts.insert(0, button("leave", text, self.leaving.emit, icon="home"))
        if lobby.stage.seating and lobby.is_host:
            parts.append(self._change_role())
        elif lobby.stage.seating and me.agreed:
            parts.append(self._request("stand", self.tr("Just watch"), Watch()))
        elif lobby.stage.seating:
            stake = lobby.terms.stake
            text = self.tr("Accept the stake and sit") if stake else self.tr("Sit down")
            sit = Sit(stake, lobby.terms.rules)
            parts.append(main_control(self._request("sit", text, sit, "primary")))
        if lobby.may_start:
            text = self.tr("Start without them") if self._unwilling else self.tr("Start")
            text = text if lobby.stage.seating else self.tr("Go on without them")
            start = self._request("start", text, Start(), "primary")
            parts.append(main_control(start) if lobby.is_host else start)
        return parts

    @property
    def _unwilling(self) -> list[Member]:
        others = (each for each in self.lobby.members if each is not self.lobby.me)
        return [each for each in others if each.seat is not None and not each.agreed]

    def _seats_for(self, member: Member) -> list[QLayout]:
        """Returns a button for each seat that this spectator can be given."""
        lobby = self.lobby
        if not lobby.open_seats or member not in lobby.candidates:
            return []
        text = self.tr("Take seat:") if member is lobby.me else self.tr("Give seat:")
        layout = row(label(text, "small"), gap=4)
        for seat in lobby.open_seats:
            holder = lobby.member_at(seat)
            whose = lan_words.member_name(holder) if holder else self.tr("Computer")
            name = f"give:{member.id}:{seat}"
            give = self._request(
                name, words.number(seat + 1), GiveSeat(seat, member.id), "inviting"
            )
            give.setAccessibleDescription(f"{text} {whose}")
            give.setEnabled(member.promised != seat)
            layout.addWidget(give)
        layout.addStretch()
        return [layout]

    def _change_role(self) -> QWidget:
        if self.lobby.is_screen:
            return self._request("sit", self.tr("Take a seat"), Sit(self.lobby.terms.stake))
        stand = partial(self.requested.emit, Watch())
        return button("stand", self.tr("Be the room's screen"), stand, icon="screen")

    def _guidance(self) -> str:
        lobby = self.lobby
        parts = [self._awaited()] if lobby.awaited else []
        if lobby.stage is Stage.RESUMING:
            back = self.tr(
                "Each player presses Continue, or joins this table, and gets their seat."
            )
            return " ".join((*parts, back))
        if lobby.open_seats and lobby.candidates and lobby.stage is Stage.PLAYING:
            parts.append(
                self.tr(
                    "A seat is lent for no chips. Whoever was dealt in gets it back on returning."
                )
            )
        if lobby.terms.stake:
            parts.append(games.stake_meaning(lobby.terms))
        if lobby.terms.stake and lobby.stage.seating:
            needed = self.tr("You need {chips} to sit down.")
            parts.append(needed.format(chips=words.chips(lobby.terms.most_to_lose)))
        if lobby.terms.rules.partners:
            parts.append(
                self.tr("Partners sit opposite: seats {first} play seats {second}.").format(
                    first=_seats(0, 2), second=_seats(1, 3)
                )
            )
        if lobby.stage.seating and lobby.is_host:
            parts.append(self.tr("Bots take the seats that are empty when you start."))
            guests = (each for each in lobby.members if each is not lobby.me)
            if standing := [each for each in guests if each.seat is None]:
                names = words.listed([lan_words.member_name(each) for each in standing])
                parts.append(
                    self.tr("Not seated, and so will only watch: {names}.").format(names=names)
                )
        elif lobby.stage.seating and lobby.me.agreed and lobby.host is not None:
            parts.append(self.tr("Waiting for the host to start."))
        bots = [lobby.bots[seat] for seat in SEATS if lobby.member_at(seat) is None]
        return "\n".join(
            filter(None, (" ".join(parts).strip(), words.levels_described(bots) if bots else ""))
        )

    def _awaited(self) -> str:
        # A host who has not yet agreed does so by starting.
        is_counted = self.lobby.is_host and self.lobby.me.seat is not None
        count = self.lobby.awaited
        count -= is_counted and self.lobby.stage.seating and not self.lobby.me.agreed
        return self.tr("Waiting for %Ln more player(s).", None, count) if count else ""

    def _seat(self, seat: Seat) -> QWidget:
        lobby, member = self.lobby, self.lobby.member_at(seat)
        arranging = lobby.is_host and lobby.stage.seating
        layout = self._person(member) if member else self._bot(seat, arranging)
        if arranging:
            text = self.tr("Swap with the next seat")
            swap = partial(self.requested.emit, Swap(seat, after(seat)))
            layout.addWidget(icon_button(f"swap:{seat}", text, swap, "swap"))
        layout.insertWidget(0, label(words.number(seat + 1), "muted"))
        return self._row(layout, member is lobby.me)

    def _person(self, member: Member) -> QBoxLayout:
        avatar = picture(avatar_picture(member.avatar, px(36), screen_ratio()))
        standing = label(self._standing(member), "small" if member.present else "problem")
        layout = row(avatar, name_label(lan_words.member_name(member), 170), standing, None, gap=8)
        for part in whereabouts(self.lobby, member, with_words=not _large_text()):
            layout.addWidget(part)
        if self.lobby.is_host and member is not self.lobby.me:
            text = self.tr("Remove from the table")
            remove = partial(self.requested.emit, Remove(member.id))
            layout.addWidget(icon_button(f"remove:{member.id}", text, remove, "close"))
        return layout

    def _standing(self, member: Member) -> str:
        if not (member.present or member.agreed) and self.lobby.stage.seating:
            return self.tr("Away, and has not agreed")
        if not member.present:
            return self.tr("Has left") if member.left else self.tr("Away")
        if member.promised is not None:
            text = self.tr("Seat {number} from the next deal")
            return text.format(number=words.number(member.promised + 1))
        if member.id == self.lobby.host:
            return self.tr("The room's screen") if member.seat is None else self.tr("Host")
        if member.seat is None:
            return self.tr("Watching")
        if not self.lobby.stage.seating:
            return ""
        return self.tr("Ready") if member.agreed else self.tr("Has not agreed yet")

    def _bot(self, seat: Seat, arranging: bool) -> QBoxLayout:
        level = self.lobby.bots[seat]
        chip = picture(icon_picture("computer", px(36), screen_ratio(), theme.MUTED))
        title = "" if arranging and _large_text() else self.tr("Computer")
        layout = row(chip, label(title, "muted"), None, gap=8)
        if arranging:
            levels = [(each, words.level_name(each)) for each in offered(self.lobby.terms.rules)]
            layout.addWidget(
                choice(
                    f"bot{seat}",
                    self.tr("Computer"),
                    levels,
                    level,
                    lambda chosen: self.requested.emit(SetBot(seat, chosen)),
                )
            )
        else:
            layout.insertWidget(2, label(words.level_name(level), "small"))
        return layout

    def _row(self, layout: QLayout, own: bool) -> QWidget:
        band = frame("own row" if own else "row", layout)
        layout.setContentsMargins(px(12), px(8), px(8), px(8))
        return band

    def _request(self, name: str, text: str, request: Request, role: str = "") -> QWidget:
        return button(name, text, partial(self.requested.emit, request), role)


def _large_text() -> bool:
    return text_px(100) > px(100)


def _seats(*seats: Seat) -> str:
    return words.left_to_right("+".join(words.number(seat + 1) for seat in seats))
