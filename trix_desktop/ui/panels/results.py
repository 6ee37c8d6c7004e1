"""The end of a deal and the end of the game. The table's state opens and closes these."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.rules.scores import Penalty, captured_by
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.lobby import Lobby
from trix_desktop.table.messages import State
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.emblems import winner_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.rows import Column, side_rows, tiles
from trix_desktop.ui.panels.sheet import totals
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.scene.countdown import Countdown
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    directed,
    label,
    paragraph,
    picture,
    points_label,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.lan_words import member_name
from trix_desktop.ui.wording.scores import explain

_TILES_SHOWN = 4


class DealResultPanel(Panel):
    WIDTH = 900
    dismissible = False

    ready = Signal()
    undo = Signal()

    def __init__(self, state: State, settings: Settings, countdown: Countdown) -> None:
        super().__init__()
        self.state, self._settings, self._countdown = state, settings, countdown
        countdown.ticked.connect(self._show_wait)
        keys.swallow_card_keys(self)

    def title(self) -> str:
        contract = present(self.state.view.sheet[-1].contract).name
        return self.tr("{contract}: the result").format(contract=contract)

    def gist(self) -> str:
        return narration.result(self.state)

    def body(self) -> QLayout:
        view, preferences = self.state.view, self._settings.now
        result = view.sheet[-1]

        def hand(seat: Seat) -> QWidget:
            cards = in_fan_order(result.hands[seat], preferences.high_cards_first)
            return tiles(Deck.of(preferences), cards)

        columns: list[Column] = [
            (self.tr("Hand as dealt"), hand),
            (self.tr("Details"), self._taken),
            (self.tr("This deal"), lambda seat: points_label(result.shares[seat], "figure")),
            (self.tr("Points"), lambda seat: label(words.signed(view.standing.points[seat]))),
            (
                self.tr("Place"),
                lambda seat: label(words.place(view.standing.places[seat]), "heading"),
            ),
        ]
        # Beside the hands, a Complex deal's details would wrap, and push the other players off.
        shown = columns[1:] if self.cramped or (is_low(self) and result.doubled) else columns
        layout = column(side_rows(self.state, [(seat,) for seat in SEATS], shown))
        if len(view.sides) < len(SEATS):
            pooled = (
                f"{words.side_name(self.state, side)} {words.signed(result.points[side[0]])}"
                for side in view.sides
            )
            layout.addWidget(label(words.SEPARATOR.join(pooled), "figure", centred=True))
        return layout

    def buttons(self) -> Sequence[Part]:
        view = self.state.view
        self._wait = label("", "small")
        self._show_wait()
        if view.seat is None:
            return self._wait, None
        text = self.tr("Final standings") if view.finished else self.tr("Next deal")
        go_on = button("ready", text, self.ready.emit, "primary")
        go_on.setEnabled(self.state.decision_of(view.seat) is not None)
        undo = [button("take_back", self.tr("Undo"), self.undo.emit, icon="undo")]
        return self._wait, None, *(undo if self.state.may_undo else ()), main_control(go_on)

    def _taken(self, seat: Seat) -> QWidget:
        """Returns the cards themselves where they say it all, and otherwise the sum in words."""
        every = self.state.view.sheet[-1].scores
        cards = {each.card for each in every if isinstance(each, Penalty) and not each.doubled}
        if not any(score.seat == seat for score in every):
            return label("–", "muted")
        if len(every) == len(cards) <= _TILES_SHOWN:
            return tiles(Deck.of(self._settings.now), captured_by(seat, every))
        return label(explain(every, [seat]), "detail", centred=True, wrap=True)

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
    wants_lobby = Signal()

    def __init__(self, state: State, lobby: Lobby | None) -> None:
        super().__init__()
        self.state, self.lobby = state, lobby
        keys.swallow_card_keys(self)

    def title(self) -> str:
        winners = self._winners
        alone_on_top = len(winners) == len(self.state.view.sides[0])
        if self.state.view.seat in winners:
            return self.tr("You win!") if alone_on_top else self.tr("You share first place!")
        names = words.listed([words.seat_name(self.state, seat) for seat in winners])
        return self.tr("First place: {names}").format(names=names)

    def gist(self) -> str:
        return narration.sentences(narration.scores(self.state), self._settled(), self._assisted())

    def heading(self) -> Sequence[Part]:
        avatars = (self.state.players[seat].avatar for seat in self._winners)
        stars = [
            picture(winner_picture(avatar, px(48 if is_low(self) else 84), screen_ratio()))
            for avatar in avatars
        ]
        return (row(None, *stars, label(self.title(), "title"), None, gap=14),)

    def body(self) -> QLayout:
        state, columns = self.state, list[Column]()
        if state.terms.stake and (settlement := state.settlement):
            columns.append(
                (self.tr("Chips"), lambda seat: points_label(settlement[seat], "strong"))
            )
        layout = column(totals(state, *columns, brief=self.cramped))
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
        home = button("home", self.tr("Home"), self.home.emit, icon="home")
        if self.cramped:
            return (column(settled, row(None, home, more, go_on), gap=4),)
        return settled, None, home, more, go_on

    def _go_on(self) -> QWidget:
        lobby = self.lobby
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
