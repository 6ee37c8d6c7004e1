"""The end of a deal and the end of the game. The table's state opens and closes these."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.lobby import Lobby
from trix_desktop.table.messages import State
from trix_desktop.ui.art.emblems import winner_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.evening import evening_strip
from trix_desktop.ui.panels.result_grid import result_grid
from trix_desktop.ui.panels.rows import Column
from trix_desktop.ui.panels.sheet import totals
from trix_desktop.ui.scene.countdown import Countdown
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    directed,
    icon_button,
    label,
    paragraph,
    picture,
    points_label,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.wording import evening, narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.lan_words import member_name
from trix_desktop.ui.wording.result import outcome, tie_notes


class DealResultPanel(Panel):
    WIDTH = 780
    dismissible = False

    ready = Signal()
    undo = Signal()
    wants_last_trick = Signal()
    wants_scores = Signal()

    def __init__(self, state: State, settings: Settings, countdown: Countdown) -> None:
        super().__init__()
        self.state, self._settings, self._countdown = state, settings, countdown
        countdown.ticked.connect(self._show_wait)
        keys.swallow_card_keys(self)

    def title(self) -> str:
        contract = present(self.state.view.sheet[-1].contract).name
        return self.tr("{contract}: the result").format(contract=contract)

    def gist(self) -> str:
        return narration.sentences(outcome(self.state), narration.result(self.state))

    def heading(self) -> Sequence[Part]:
        heading = row(paragraph(outcome(self.state), "title"), label(self.title(), "muted"))
        heading.setStretch(0, 1)
        return (heading,)

    def body(self) -> QLayout:
        hands_per_row = 0 if self.cramped else 7
        grid = result_grid(self.state, self._settings.now, hands_per_row=hands_per_row)
        return column(grid, *map(paragraph, tie_notes(self.state)), gap=4)

    def buttons(self) -> Sequence[Part]:
        view = self.state.view
        self._wait = label("", "small", centred=True, wrap=True)
        self._show_wait()
        looks = [button("see_scores", self.tr("Scores"), self.wants_scores.emit, icon="scores")]
        if view.deal.tricks:
            look, text = self.wants_last_trick.emit, self.tr("Last trick")
            looks.insert(0, button("see_last_trick", text, look, icon="last_trick"))
        start = row(*looks, self._wait)
        start.setStretch(len(looks), 1)
        if view.seat is None:
            return (start,)
        text = self.tr("Final standings") if view.finished else self.tr("Next deal")
        go_on = button("ready", text, self.ready.emit, "primary")
        go_on.setEnabled(self.state.decision_of(view.seat) is not None)
        undo = [button("take_back", self.tr("Undo"), self.undo.emit, icon="undo")]
        for each in (*(undo if self.state.may_undo else ()), main_control(go_on)):
            start.addWidget(each)
        return (start,)

    def _show_wait(self) -> None:
        seat, text = self.state.view.seat, ""
        if self.state.decision_of(seat) is None:
            waiting = [words.seat_name(self.state, each.seat) for each in self.state.decisions]
            text = self.tr("Waiting for {names}").format(names=words.listed(waiting))
        elif (left := self._countdown.seconds_left(seat)) is not None:
            text = self.tr("The game goes on in %Ln second(s)", None, left)
        self._wait.setText(directed(text))


class StandingsPanel(Panel):
    WIDTH = 860
    dismissible = False

    again = Signal()
    start = Signal()
    home = Signal()
    review = Signal()
    share = Signal()
    compare = Signal()
    wants_lobby = Signal()
    wants_evening = Signal()

    def __init__(self, state: State, lobby: Lobby | None, compares: bool = False) -> None:
        """A game that `compares` had preset cards, and leads on to what others made of them."""
        super().__init__()
        self.state, self.lobby, self._compares = state, lobby, compares
        keys.swallow_card_keys(self)

    def title(self) -> str:
        view, winners = self.state.view, self._winners
        names = words.listed([words.seat_name(self.state, seat) for seat in winners])
        if view.rules.partners:
            if len(winners) == len(SEATS):
                return self.tr("It is a draw")
            if view.seat is None:
                return self.tr("The winners: {names}").format(names=names)
            return self.tr("We win!") if view.seat in winners else self.tr("They win")
        if view.seat in winners:
            return self.tr("You win!") if len(winners) == 1 else self.tr("You share first place!")
        return self.tr("First place: {names}").format(names=names)

    def gist(self) -> str:
        tonight = evening.spoken(self.lobby.evening if self.lobby else None)
        scores = narration.scores(self.state)
        return narration.sentences(scores, self._settled(), self._assisted(), tonight)

    def heading(self) -> Sequence[Part]:
        avatars = (self.state.players[seat].avatar for seat in self._winners)
        size = 48 if is_low(self) or (self.lobby and self.lobby.evening) else 84
        stars = [picture(winner_picture(avatar, px(size), screen_ratio())) for avatar in avatars]
        return (row(None, *stars, label(self.title(), "title"), None, gap=14),)

    def body(self) -> QLayout:
        state, columns = self.state, list[Column]()
        if state.terms.stake and (settlement := state.settlement):
            columns.append(
                (self.tr("Chips"), lambda seat: points_label(settlement[seat], "strong"))
            )
        tonight = evening_strip(self.lobby, self.wants_evening.emit)
        layout = column(totals(state, *columns, brief=self.cramped), *tonight)
        for remark in filter(None, (self._assisted(), self._rematch())):
            layout.addWidget(paragraph(remark, "muted"))
        return layout

    def buttons(self) -> Sequence[Part]:
        go_on = self._go_on()
        if self.state.view.seat not in (None, *self.state.borrowed):
            more = button("review", self.tr("Review"), self.review.emit, icon="review")
        else:
            more = button("lobby", self.tr("Players and code"), self.wants_lobby.emit, icon="join")
        settled = label(self._settled(), "figure")
        if self._settled():
            settled.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # One Enter too many must not stake another game.
        main_control(settled if self._settled() else go_on)
        if self.lobby and self.lobby.is_screen:
            main_control(more)
        make = icon_button if self.cramped else button
        home = make("home", self.tr("Home"), self.home.emit, icon="home")
        share = make("share", self.tr("Share"), self.share.emit, icon="share")
        if self.cramped:
            return (column(settled, row(None, home, share, more, go_on), gap=4),)
        return settled, None, home, share, more, go_on

    def _go_on(self) -> QWidget:
        lobby = self.lobby
        if self._compares:
            return button("compare", self.tr("Compare"), self.compare.emit, "primary")
        if lobby is None:
            return button("again", self.tr("Play again"), self.again.emit, "primary")
        if lobby.is_screen and not any(each.agreed for each in lobby.members):
            return label("")
        if not (lobby.me.agreed or lobby.is_screen):
            text = self.tr("Sit down") if lobby.me.seat is None else self.tr("Rematch")
            if lobby.terms.stake:
                text += words.SEPARATOR + words.stake_name(lobby.terms.stake)
            return button("again", text, self.again.emit, "primary")
        if lobby.may_start:
            return button("start", self.tr("Start without them"), self.start.emit)
        return label(self.tr("You are in"), "muted")

    def _assisted(self) -> str:
        text = self.tr("An assisted game: it had a hint, an undo, the cards out or a second try.")
        return text if self.state.assisted else ""

    def _rematch(self) -> str:
        seated = (
            [each for each in self.lobby.members if each.seat is not None] if self.lobby else []
        )
        if self.lobby and self.lobby.is_screen and not any(each.agreed for each in seated):
            return self.tr("Each player can ask for a rematch, and it starts when all have.")
        waiting = [member_name(each) for each in seated if not each.agreed]
        if len(waiting) in (0, len(seated)):
            return ""
        return self.tr("A rematch is waiting for {names}.").format(names=words.listed(waiting))

    @property
    def _winners(self) -> list[Seat]:
        return [seat for seat in SEATS if self.state.view.standing.places[seat] == 1]

    def _settled(self) -> str:
        state = self.state
        if not (state.has_stake and state.settlement) or state.view.seat is None:
            return ""
        return words.settled(state.settlement[state.view.seat])
