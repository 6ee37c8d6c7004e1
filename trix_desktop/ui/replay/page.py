"""The replay: the table, the bar under it, and each deal's result."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix_desktop.rules.actions import Name
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.signals import TypedSignal
from trix_desktop.table.messages import Acted, Dealt, Phase, State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.panels.contract import ContractPanel
from trix_desktop.ui.panels.result_grid import result_grid
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.replay.controls import NEXT_SEAT, OPEN_HANDS, Controls
from trix_desktop.ui.replay.table import ReplayTable
from trix_desktop.ui.scene.sign_buttons import SignButtons
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import column, frame, label
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import announce

_STEP_MS, _REST_MS = 900, 2600
_MOVES = {
    Qt.Key.Key_Left: "previous",
    Qt.Key.Key_Right: "next",
    Qt.Key.Key_Up: "previous_trick",
    Qt.Key.Key_Down: "next_trick",
    Qt.Key.Key_PageUp: "previous_deal",
    Qt.Key.Key_PageDown: "next_deal",
    Qt.Key.Key_Home: "start",
    Qt.Key.Key_End: "end",
    Qt.Key.Key_Space: "run",
}


class _Result(Rebuildable):
    """In the middle of the table, while a deal is over."""

    def __init__(self, table: ReplayTable, settings: Settings) -> None:
        super().__init__(table)
        self._table, self._settings = table, settings
        self.hide()
        table.shown.connect(self._follow)

    def build(self) -> QWidget:
        """Builds the grid, with its details if the table has room for them."""
        state, preferences = self._table.state, self._settings.now
        assert state is not None
        name = present(state.view.sheet[-1].contract).name
        grids = (result_grid(state, preferences, details) for details in (True, False))
        panels = (frame("panel", column(label(name, "heading", True), grid), 12) for grid in grids)
        self.setLayoutDirection(self.window().layoutDirection())  # The table does not mirror.
        return self.first_that_fits(self._table.size(), panels)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()
        self.move(self._table.rect().center() - self.rect().center())

    def _follow(self) -> None:
        over = self._table.state is not None and self._table.state.phase is Phase.DEAL_OVER
        self.setVisible(over)
        if over:
            self.rebuild()


class ReplayPage(QWidget):
    closed = Signal()
    wants_panel = TypedSignal[Panel]()
    wants_review = TypedSignal[int]()

    def __init__(
        self,
        settings: Settings,
        saved: SavedGame,
        seat: Seat | None,
        moment: tuple[Seat, int] | None = None,
    ) -> None:
        """With a `moment` it opens at that seat and step, for a review that it goes back to."""
        super().__init__()
        self._settings = settings
        self.table = table = ReplayTable(settings, self)
        table.hide()  # It waits until the bar is built, when the table's size is known.
        table.show_game(saved, seat)
        shown, index = moment or (table.seat, 0)
        table.look(shown, open_hands=True)
        table.go_to(index)
        self.result = _Result(table, settings)
        signs = SignButtons(table)
        signs.contract.connect(self._show_contract)
        signs.scores.connect(self._show_scores)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._go_to(table.index + 1, running=True))
        self._controls = controls = Controls(table, offers_review=moment is None)
        controls.closed.connect(self.closed)
        controls.stepped.connect(self._move)
        controls.scrubbed.connect(self._go_to)
        controls.looked.connect(self._look)
        controls.show_scores.connect(self._show_scores)
        controls.show_review.connect(lambda: self.wants_review.emit(table.seat))
        controls.setParent(self)
        keys.bind(self, keys.SCORES, self._show_scores)
        keys.bind(self, keys.CONTRACT, self._show_contract)
        keys.bind(self, OPEN_HANDS, lambda: self._look(table.seat, not table.open_hands))
        keys.bind(self, NEXT_SEAT, lambda: self._look(after(table.seat, 1), table.open_hands))
        for shortcut, narrate in (
            (keys.READ_TRICK, narration.middle),
            (keys.READ_SCORES, narration.scores),
            (keys.READ_HAND, self._hands),
            (keys.READ_DEAL, narration.deal),
        ):
            keys.bind(self, shortcut, partial(lambda say: announce(self, say(self.state)), narrate))

    @property
    def state(self) -> State:
        assert self.table.state is not None
        return self.table.state

    def rebuild(self) -> None:
        self.setAccessibleName(self.tr("Replay"))
        self.table.redraw()
        self._controls.rebuild()
        self._arrange()
        self.table.say(self._caption())
        self.table.show()

    def resizeEvent(self, _: object) -> None:
        self._arrange()

    def take_focus(self) -> None:
        self._controls.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in _MOVES:
            self._move(_MOVES[Qt.Key(event.key())])
        else:
            event.ignore()

    def _arrange(self) -> None:
        bar = self._controls.sizeHint().height()
        self._controls.setGeometry(0, self.height() - bar, self.width(), bar)
        self.table.resize(self.width(), self.height() - bar)

    def _move(self, name: str) -> None:
        timeline, at = self.table.timeline, self.table.index
        last, starting = len(timeline.moments) - 1, name == "run" and not self._timer.isActive()
        to = {
            "previous": at - 1,
            "next": at + 1,
            "previous_trick": timeline.by_round(at, -1),
            "next_trick": timeline.by_round(at, 1),
            "previous_deal": timeline.by_deal(at, -1),
            "next_deal": timeline.by_deal(at, 1),
            "start": 0,
            "end": last,
            "run": (at + 1) % (last + 1) if starting else at,
        }[name]
        self._go_to(max(0, min(to, last)), running=starting)

    def _go_to(self, index: int, running: bool = False) -> None:
        table, moments = self.table, self.table.timeline.moments
        if index != table.index:
            table.go_to(index)
            table.say(self._caption())
            announce(self, self._caption() or narration.deal(self.state))
        # A panel over it, or another page, stops it.
        if running and index < len(moments) - 1 and self.isEnabled() and self.isVisible():
            resting = moments[index].opens_deal or moments[index].phase is Phase.DEAL_OVER
            wait = (_REST_MS if resting else _STEP_MS) * self._settings.now.stretch
            self._timer.start(round(wait))
        else:
            self._timer.stop()
        self._controls.follow(self._timer.isActive())

    def _look(self, seat: Seat, open_hands: bool) -> None:
        self.table.look(seat, open_hands)
        self._controls.rebuild()

    def _show_scores(self) -> None:
        self._go_to(self.table.index)
        self.wants_panel.emit(SheetPanel(self.state))

    def _show_contract(self) -> None:
        self._go_to(self.table.index)
        self.wants_panel.emit(ContractPanel(self.state, self._settings))

    def _caption(self) -> str:
        """Returns what has just happened. A deal's own sign says that it has been dealt."""
        state, moments = self.state, self.table.timeline.moments
        if self.table.index == len(moments) - 1:
            ended = state.view.finished
            return self.tr("The game is over") if ended else self.tr("The record stops here")
        match event := moments[self.table.index].events[-1]:
            case Dealt():
                return ""
            case Acted(seat, Name(contract)):
                return self.tr("{name}: the contract is {contract}").format(
                    name=words.seat_name(state, seat), contract=present(contract).name
                )
        return narration.event(state, event)

    def _hands(self, state: State) -> str:
        others = (seat for seat in SEATS if self.table.open_hands and seat != state.view.seat)
        return narration.sentences(
            narration.hand(state), *(narration.seat(state, s) for s in others)
        )
