"""The page with the table: the scene, its buttons, and the results that open over it."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.rules.tricks import Trick
from trix_desktop.signals import TypedSignal
from trix_desktop.table.assistance import Assistance
from trix_desktop.table.lobby import Lobby, Said, Start
from trix_desktop.table.messages import Act, Hurry, Linger, Phase, Ready, Skip, State, Update
from trix_desktop.table.protocol import Request
from trix_desktop.ui.art.cards import card_rect
from trix_desktop.ui.art.felt import RIM
from trix_desktop.ui.art.sounds import Speaker
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.lan.chat import Chat
from trix_desktop.ui.lan.chat_drawer import ChatDrawer
from trix_desktop.ui.lan.code_corner import CodeCorner
from trix_desktop.ui.lan.missed_plays import MissedPlays
from trix_desktop.ui.panels.contract import ContractPanel
from trix_desktop.ui.panels.last_trick import LastTrickPanel
from trix_desktop.ui.panels.results import DealResultPanel, StandingsPanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.play.assist import Assist
from trix_desktop.ui.play.explainer import Explainer
from trix_desktop.ui.play.offers import Offers
from trix_desktop.ui.play.reaction_bar import ReactionBar
from trix_desktop.ui.play.side_column import SideColumn
from trix_desktop.ui.play.toolbar import Toolbar, Tools
from trix_desktop.ui.scene import motion
from trix_desktop.ui.scene.accessibility import AccessibleTable
from trix_desktop.ui.scene.cues import Cues
from trix_desktop.ui.scene.geometry import EDGE, TableSide
from trix_desktop.ui.scene.prompt import Prompt
from trix_desktop.ui.scene.sign_buttons import SignButtons
from trix_desktop.ui.scene.table_input import PlayableTable
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.overlay import Overlay, Panel
from trix_desktop.ui.wording import lan_words, narration
from trix_desktop.ui.wording.screen_reader import announce

_HINT_STEP = 4


class TablePage(QWidget):
    requested = TypedSignal[Request | Assistance]()
    """A request for the table."""
    wants_panel = TypedSignal[Panel]()
    wants_menu = Signal()
    again = Signal()
    home = Signal()
    review = Signal()
    share = Signal()
    compare = Signal()
    wants_lobby = Signal()
    wants_evening = Signal()
    wants_language = Signal()

    def __init__(self, settings: Settings, chat: Chat, speaker: Speaker) -> None:
        super().__init__()
        self._settings, self._chat = settings, chat
        self.view = PlayableTable(settings, self)
        self.view.acted.connect(self.requested)
        self.cues = Cues(self.view, settings, speaker)
        AccessibleTable(self.view)
        signs = SignButtons(self.view)
        signs.scores.connect(self._show_scores)
        self.prompt = Prompt(self.view, settings, self)
        self.prompt.acted.connect(self.requested)
        self.prompt.changed.connect(self.take_focus)
        self.view.may_skip = True
        self.view.skipped.connect(self._skip)
        self._offers = Offers(self, self.view, settings, self._lies_clear)
        self._offers.hurry.connect(lambda: self.requested.emit(Hurry()))
        self._explainer = Explainer(settings)
        self._column = SideColumn(self)
        self._column.changed.connect(self._arrange)
        self.assist = Assist(self, self.view, settings)
        self.assist.room_changed.connect(self._arrange)
        self.assist.bubble.placed.connect(self._place_hint)
        self.assist.requested.connect(self.requested)
        self.assist.used.connect(self.take_focus)
        self.assist.contract_advised.connect(self.prompt.point_out)
        self._reactions = ReactionBar(self, self.view, settings)
        self._reactions.reacted.connect(self.requested)
        self._code_corner = CodeCorner(self)
        self._missed = MissedPlays(settings, self)
        self.requested.connect(self._note_request)
        self.results = Overlay(self, beneath=self.view, takes_focus=False)
        self.results.changed.connect(self.take_focus)
        self.results.changed.connect(self._reactions.place)
        self.results.changed.connect(lambda: self.cues.speech.set_covered(bool(self.results.top)))
        self.toolbar = Toolbar(self)
        self.toolbar.language.connect(self.wants_language)
        self._lobby: Lobby | None = None
        self.preset_key: str | None = None
        """Names the cards of a daily game or a challenge, whose end leads to a comparison."""
        self._unread = 0
        self._drawer = ChatDrawer(chat, self)
        self._drawer.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._drawer.closed.connect(self._toggle_chat)
        chat.added.connect(self._show_said)
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self._show_result)
        for signal, shortcut, action in (
            (self.toolbar.last_trick, keys.LAST_TRICK, self._show_last_trick),
            (self.toolbar.scores, keys.SCORES, self._show_scores),
            (signs.contract, keys.CONTRACT, self._show_contract),
            (self.toolbar.chat, keys.CHAT, self._toggle_chat),
            (self.toolbar.menu, keys.PAUSE, self.wants_menu.emit),
        ):
            signal.connect(action)
            keys.bind(self, shortcut, action)
        for shortcut, narrate in (
            (keys.READ_TRICK, narration.middle),
            (keys.READ_SCORES, narration.scores),
            (keys.READ_HAND, narration.hand),
            (keys.READ_DEAL, narration.deal),
        ):
            keys.bind(self, shortcut, partial(self._read_out, narrate))

    @property
    def state(self) -> State | None:
        return self.view.state

    def show_update(self, update: Update) -> None:
        before, state = self.state, update.state
        if before and (before.game_id, before.view.seat) != (state.game_id, state.view.seat):
            before = None
            self.results.clear()
            self.assist.clear()
            self.view.clear()
        for_the_room = self._lobby is not None and self._lobby.is_host and state.view.seat is None
        if for_the_room != self.view.for_the_room:
            self.view.for_the_room = for_the_room
            self.rebuild()
        if self._explainer.follow(state) and state.view.seat is not None:
            self.requested.emit(Linger())
        self.view.explains = self._explainer.explains
        self.cues.follow(update)
        self.view.show_update(update)
        self.assist.follow()
        self._update_toolbar()
        self._offers.follow()
        if update.missed:
            self._missed.tell(update)
            self._put_under_toolbar(self._missed)
        if before is None or before.phase is not state.phase:
            if self.results.top:
                self.results.clear()
            if state.phase is Phase.DEAL_OVER and self.view.animator.busy:
                # The last trick is gathered first.
                self._result_timer.start(round(1500 * motion.GATHER * self.view.animator.stretch))
            else:
                self._show_result()
        elif isinstance(panel := self.results.top, DealResultPanel | StandingsPanel):
            panel.state = state
            panel.rebuild()

    def show_lobby(self, lobby: Lobby | None) -> None:
        before, self._lobby = self._lobby, lobby
        if before and lobby and (offer := lan_words.seat_for_newcomer(before, lobby)):
            self.view.say(offer)
        self._update_toolbar()
        self._invite()
        if standings := self.results.panel(StandingsPanel):
            standings.lobby = lobby
            standings.rebuild()

    def clear(self) -> None:
        self._lobby, self._unread, self.preset_key = None, 0, None
        self._drawer.hide()
        self._code_corner.hide()
        self._missed.hide()
        self.assist.clear()
        self.results.clear()
        self.view.for_the_room = False
        self.view.clear()

    def rebuild(self) -> None:
        self._column.empty()
        self.view.redraw()
        self._arrange()
        if not self._drawer.isHidden():
            self._open_drawer()

    def take_focus(self) -> None:
        if self._drawer.isAncestorOf(self.window().focusWidget() or self):
            return  # Somebody is typing.
        if self._chat.typing and self._lobby:
            self._turn_to_chat()  # The game began, or a panel came and went, in mid-sentence.
        elif self.results.top:
            self.results.top.take_focus()
        elif self.prompt.isVisible():
            self.prompt.take_focus()
        else:
            self.view.setFocus()

    def resizeEvent(self, _: object) -> None:
        self._column.empty()
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not self.assist.put_hint_away():
            self.wants_menu.emit()

    def _arrange(self) -> None:
        strip = self.assist.cards_out
        self.view.resize(self.width() - self._column.taken, self.height() - strip.taken)
        strip.setGeometry(0, self.view.height(), self.width(), strip.taken)
        self._update_toolbar(rebuild=True)
        below = self.toolbar.geometry().bottom()
        self.results.kept_clear = QMargins(0, below, self._column.taken, 0)
        self.results.rebuild()
        self._offers.withdraw()
        self._invite()
        self.assist.follow(afresh=True)
        if not self._missed.isHidden():
            self._missed.rebuild()
            self._put_under_toolbar(self._missed)
        self._offers.follow()

    def _update_toolbar(self, rebuild: bool = False) -> None:
        toolbar, lobby, places = self.toolbar, self._lobby, self.view.places
        tools = Tools(
            room=round(
                places.plate(TableSide.TOP).left() - EDGE * places.unit - 6 * places.text_unit
            ),
            has_last_trick=self._last_trick is not None,
            pauses=lobby is None or lobby.is_host,
            unread=self._unread if lobby else None,
        )
        if rebuild or tools != toolbar.tools:
            toolbar.tools = tools
            toolbar.rebuild()
            self._put_in_corner(toolbar, round(EDGE * self.view.places.unit))

    def _put_in_corner(self, widget: QWidget, y: int) -> None:
        edge = round(EDGE * self.view.places.unit)
        widget.move(edge if self.isRightToLeft() else self.view.width() - edge - widget.width(), y)

    def _put_under_toolbar(self, widget: QWidget) -> None:
        self._put_in_corner(widget, self.toolbar.geometry().bottom() + px(5))
        if self._column.holds(widget) or not self._lies_clear(widget):
            self._column.hold(widget)

    def _place_hint(self) -> None:
        """Puts the hint on the lowest clear felt along the right edge, or else along the left."""
        bubble, places = self.assist.bubble, self.view.places
        heights = range(self.view.height() - bubble.height(), 0, -px(_HINT_STEP))
        edges = (round(places.plate(side).left()) for side in (TableSide.RIGHT, TableSide.LEFT))
        spots = QPoint(bubble.pos()), *(QPoint(x, y) for x in edges for y in heights)
        is_clear = self._clearance(bubble)
        for gap, spot in () if self._column.taken else product((px(3), 0), spots):
            if is_clear(QRect(spot, bubble.size()).adjusted(0, -gap, 0, gap)):
                bubble.move(spot)
                return
        self._column.hold(bubble)

    def _lies_clear(self, widget: QWidget) -> bool:
        return self._clearance(widget)(widget.geometry())

    def _clearance(self, widget: QWidget) -> Callable[[QRect], bool]:
        """Returns a test of whether the widget could lie in a box on the table.

        It must cover no sign, control or face-up card.
        """
        assist, places = self.assist, self.view.places
        controls = self.toolbar, self.prompt, self._offers.button, assist.bar
        others = *controls, assist.bubble, self._reactions
        shown = (w for w in others if w and w is not widget and w.isVisible())
        taken = [QRectF(each.geometry()) for each in shown]
        poses = [sprite.target for sprite in self.view.cards.sprites.values()]
        poses += map(places.trick_card, TableSide)
        cards = (card_rect(p.width).translated(p.x, p.y) for p in poses if p.facing > 0)
        taken += (*cards, *self.view.signs.boxes.values(), *map(places.tagged_plate, TableSide))
        edge = round(RIM * places.unit)
        felt = self.view.rect().adjusted(edge, edge, -edge, -edge)
        return lambda box: felt.contains(box) and not any(map(QRectF(box).intersects, taken))

    def _invite(self) -> None:
        """Shows the room's code in the low corner on the plaque's side, which no card uses."""
        corner, lobby = self._code_corner, self._lobby if self.view.for_the_room else None
        corner.lobby = lobby
        corner.setVisible(lobby is not None)
        if lobby:
            corner.rebuild()
            edge = round(EDGE * self.view.places.unit)
            x = self.view.width() - edge - corner.width() if self.isRightToLeft() else edge
            corner.move(x, self.height() - edge - corner.height())

    def _toggle_chat(self) -> None:
        if self._drawer.isVisible():
            self._chat.typing = False
            self.view.setFocus()
            self._drawer.hide()
            self.take_focus()
        elif self._lobby:
            self._turn_to_chat()

    def _turn_to_chat(self) -> None:
        self._unread = 0
        self._update_toolbar()
        self._open_drawer()
        self._drawer.take_focus()

    def _open_drawer(self) -> None:
        self._drawer.show()
        self._drawer.rebuild()
        self._column.hold(self._drawer)

    def _show_said(self, line: Said) -> None:
        if self.state and line.member.seat is not None:
            self.cues.speech.say(self.state, line.member.seat, lan_words.said(line))
        if self._lobby and not self._drawer.isVisible():
            self._unread += 1
            self._update_toolbar()

    @property
    def _last_trick(self) -> Trick | None:
        return (
            self.state.view.deal.tricks[-1] if self.state and self.state.view.deal.tricks else None
        )

    def _read_out(self, narrate: Callable[[State], str]) -> None:
        if self.state:
            announce(self.view, narrate(self.state))

    def _note_request(self, request: Request | Assistance) -> None:
        """Puts away the list of missed plays, once the player has done something themselves."""
        if not (isinstance(request, Linger) or (isinstance(request, Act) and request.forced)):
            self._missed.hide()

    def _skip(self) -> None:
        if self._result_timer.isActive():
            self._show_result()
        else:
            self.requested.emit(Skip())

    def _show_scores(self) -> None:
        if self.state:
            self.wants_panel.emit(SheetPanel(self.state))

    def _show_contract(self) -> None:
        if self.state:
            self.wants_panel.emit(ContractPanel(self.state, self._settings))

    def _show_last_trick(self) -> None:
        if self.state and (trick := self._last_trick):
            self.wants_panel.emit(LastTrickPanel(self.state, trick, self._settings))

    def _show_result(self) -> None:
        self._result_timer.stop()
        if self.state and self.results.top is None and (panel := self._result_panel(self.state)):
            self.results.open(panel)

    def _result_panel(self, state: State) -> Panel | None:
        if state.phase is Phase.DEAL_OVER:
            result = DealResultPanel(state, self._settings, self.view.countdown)
            result.ready.connect(self._ready)
            result.undo.connect(self.assist.undo)
            result.wants_last_trick.connect(self._show_last_trick)
            result.wants_scores.connect(self._show_scores)
            return result
        if state.phase is Phase.GAME_OVER:
            standings = StandingsPanel(state, self._lobby, compares=bool(self.preset_key))
            standings.start.connect(lambda: self.requested.emit(Start()))
            standings.again.connect(self.again)
            standings.share.connect(self.share)
            standings.compare.connect(self.compare)
            standings.home.connect(self.home)
            standings.review.connect(self.review)
            standings.wants_lobby.connect(self.wants_lobby)
            standings.wants_evening.connect(self.wants_evening)
            return standings
        return None

    def _ready(self) -> None:
        if self.state and (pending := self.state.decision_of(self.state.view.seat)):
            self.requested.emit(Ready(pending.id))
