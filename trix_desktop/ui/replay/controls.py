"""The bar under a replay."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from trix_desktop.rules.seats import SEATS
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.replay.scrubber import Scrubber
from trix_desktop.ui.replay.table import ReplayTable
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    frame,
    holder,
    icon_button,
    row,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.widgets.dropdown import dropdown
from trix_desktop.ui.widgets.framed_page import back_button
from trix_desktop.ui.widgets.keys import Keys
from trix_desktop.ui.widgets.rebuildable import Rebuildable, main_control
from trix_desktop.ui.widgets.stray_presses import allow_repeats
from trix_desktop.ui.wording import words

OPEN_HANDS: Keys = ("O", "خ")
NEXT_SEAT: Keys = ("N", "ى")


class Controls(Rebuildable):
    closed = Signal()
    stepped = TypedSignal[str]()
    """The name of a button that moves along the game."""
    scrubbed = TypedSignal[int]()
    looked = TypedSignal[int, bool]()
    show_scores = Signal()
    show_review = Signal()

    def __init__(self, table: ReplayTable, offers_review: bool) -> None:
        super().__init__()
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._table, self._offers_review, self._playing = table, offers_review, False

    def follow(self, playing: bool) -> None:
        """Updates the controls in place, since a rebuild would end a drag of the slider."""
        self._scrubber.blockSignals(True)
        self._scrubber.setValue(self._table.index)
        self._scrubber.blockSignals(False)
        self._playing, text = playing, self.tr("Pause") if playing else self.tr("Play the game")
        icon = icon_picture("pause" if playing else "play", px(20), screen_ratio(), theme.INK)
        set_icon(self._run, icon)
        self._run.setToolTip(_with_key(text, "Space"))
        self._run.setAccessibleName(text)

    def build(self) -> QWidget:
        moments = self._table.timeline.moments
        starts = [index for index, moment in enumerate(moments) if moment.opens_deal]
        self._scrubber = Scrubber(starts, len(moments) - 1)
        self._scrubber.setAccessibleName(self.tr("Position in the game"))
        self._scrubber.valueChanged.connect(self.scrubbed.emit)
        scores = icon_button("scores", self.tr("Scores"), self.show_scores.emit, "scores")
        buttons = row(back_button(self.closed.emit), scores, gap=6)
        if self._offers_review:
            review = icon_button("review", self.tr("Review"), self.show_review.emit, "review")
            if text_px(100) == px(100):  # Larger text leaves no room for the word.
                review = button(
                    "review", self.tr("Review"), self.show_review.emit, "tool", "review"
                )
            buttons.addWidget(review)
        buttons.addStretch()
        line = row(buttons, self._transport(), self._viewpoint(), gap=6)
        line.setStretch(0, 1)
        line.setStretch(2, 1)
        layout = column(main_control(self._scrubber), line, gap=0)
        bar = frame("bar", layout)
        layout.setContentsMargins(px(14), px(2), px(14), px(8))
        self.follow(self._playing)
        return bar

    def _transport(self) -> QWidget:
        """Builds the step buttons. Time runs to the right in Arabic too, as on any media player."""

        def move(name: str, text: str, icon: str, key: str) -> QPushButton:
            result = icon_button(name, text, partial(self.stepped.emit, name), icon)
            result.setToolTip(_with_key(text, key))
            allow_repeats(result)
            return result

        self._run = button("run", "", partial(self.stepped.emit, "run"), "primary")
        self._run.setText("")
        result = holder(
            row(
                move("previous_deal", self.tr("Back a deal"), "far_left", "Page Up"),
                move("previous_trick", self.tr("Back a trick"), "double_left", "↑"),
                move("previous", self.tr("Back a step"), "left", "←"),
                self._run,
                move("next", self.tr("Forward a step"), "right", "→"),
                move("next_trick", self.tr("Forward a trick"), "double_right", "↓"),
                move("next_deal", self.tr("Forward a deal"), "far_right", "Page Down"),
                gap=2,
            )
        )
        result.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        return result

    def _viewpoint(self) -> QLayout:
        table, state = self._table, self._table.state
        assert state is not None
        names = (elided(words.seat_name(state, s), text_px(Type.BODY), px(90)) for s in SEATS)
        seat = dropdown(
            "seat",
            self.tr("Whose seat"),
            list(enumerate(names)),
            table.seat,
            lambda seat: self.looked.emit(seat, table.open_hands),
        )
        hands = dropdown(
            "hands",
            self.tr("Which cards are shown"),
            ((True, self.tr("All hands open")), (False, self.tr("As it was seen"))),
            table.open_hands,
            lambda open_hands: self.looked.emit(table.seat, open_hands),
        )
        for control, key in ((seat, NEXT_SEAT), (hands, OPEN_HANDS)):
            control.setToolTip(_with_key(control.toolTip(), key[0]))
        return row(None, seat, hands, gap=6)


def _with_key(text: str, key: str) -> str:
    return text + words.SEPARATOR + words.left_to_right(key)
