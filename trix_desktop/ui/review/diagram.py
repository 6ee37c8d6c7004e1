"""A decision's position in small, with all that it takes to solve it.

From the top: the seats with the trick, then the cards gone or the layout's rows, then the hand.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.rules.actions import Action, Double, Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.layout import Row
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import (
    around,
    canvas,
    draw_box,
    draw_star,
    draw_text,
    grown,
    tint,
    wrapped,
)
from trix_desktop.ui.art.cards import TILE_HEIGHT, TILE_WIDTH, Deck
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.review.diagram_tags import (
    LINE,
    TEXT_SIZE,
    TIMES_TWO,
    draw_gone,
    draw_tags,
    tag_lines,
)
from trix_desktop.ui.review.position_facts import cards_gone, in_words, on_offer, seats_in_order
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.scene.geometry import SUIT_ORDER
from trix_desktop.ui.settings.preferences import Preferences
from trix_desktop.ui.widgets.basic import directed
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken

_STEP = TILE_WIDTH + 1
_MARGIN = 6
_WIDTH = HAND_SIZE * _STEP + 2 * _MARGIN
_SEAT_WIDTH = (_WIDTH - 4) / len(SEATS)
_NAME_HEIGHT = 16
_LIFT = 6
_HAND_HEIGHT = TILE_HEIGHT + 2 * _LIFT + 7
"""It has room for a lifted card and the mark above it."""
_MOST_ZOOM = 1.4


class PositionDiagram(QWidget):
    """As at the table, it does not mirror. The better cards bear a tick, and the worse a cross."""

    clicked = Signal()

    def __init__(
        self, state: State, preferences: Preferences, made: Action, best: Action | None
    ) -> None:
        """Without `best`, the answer stays hidden."""
        super().__init__()
        self._state, self._preferences, self._deck = state, preferences, Deck.of(preferences)
        self._made, self._best = _cards(made), _cards(best)
        self._picture, self._most_zoom = QPixmap(), _MOST_ZOOM
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(spoken(in_words(state)))
        view = state.view
        self._tags = {
            each.seat: tag_lines(each, not view.deal.layout, _SEAT_WIDTH - 2)
            for each in seats_in_order(view)
        }
        self._gone = cards_gone(view, preferences.high_cards_first)
        self._offer = wrapped(on_offer(view), TEXT_SIZE + 1, _WIDTH - 2 * _MARGIN)
        tags = LINE * max(map(len, self._tags.values()))
        self._middle_top = _MARGIN + TILE_HEIGHT + _NAME_HEIGHT + tags + 3
        self._height = self._middle_top + self._middle_height() + _HAND_HEIGHT + _MARGIN

    @staticmethod
    def level(diagrams: Sequence["PositionDiagram"]) -> None:
        """Makes diagrams that will stand side by side equally high, and no larger than drawn."""
        height = max(each._height for each in diagrams)
        for each in diagrams:
            each._height, each._most_zoom = height, 1

    def heightForWidth(self, width: int) -> int:
        return round(min(width, theme.px(_WIDTH * self._most_zoom)) * self._height / _WIDTH)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), self.heightForWidth(theme.px(_WIDTH * self._most_zoom)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and self.rect().contains(
            event.position().toPoint()
        ):
            self.clicked.emit()

    def resizeEvent(self, _: object) -> None:
        self._picture = QPixmap()

    def paintEvent(self, _: object) -> None:
        if self._picture.isNull():
            self._picture = self._drawn()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    @property
    def _rows(self) -> list[Row]:
        deal = self._state.view.deal
        rows = deal.layout.rows if deal.layout and deal.step is Step.PLAYING else ()
        return sorted(rows, key=lambda row: SUIT_ORDER.index(row.suit))

    def _middle_height(self) -> float:
        if self._rows:
            return TILE_HEIGHT + 9
        return LINE * (2 if self._gone else sum(map(bool, self._offer)))

    def _drawn(self) -> QPixmap:
        zoom = min(self.width() / _WIDTH, self.height() / self._height)
        felt = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with canvas(felt.width(), felt.height(), self.devicePixelRatio(), zoom) as (shown, painter):
            draw_box(painter, felt, 8, theme.FELTS[self._preferences.felt][0])
            draw_box(painter, felt, 8, tint("black", 0.25))
            painter.translate((felt.width() - _WIDTH) / 2, (felt.height() - self._height) / 2)
            for index, seat in enumerate(self._tags):
                self._draw_seat(painter, seat, _slot(index, _MARGIN))
            self._draw_middle(painter)
            self._draw_hand(painter)
        return shown

    def _draw_seat(self, painter: QPainter, seat: Seat, centre: QPointF) -> None:
        state, deal = self._state, self._state.view.deal
        playing, own = deal.step is Step.PLAYING, seat == state.view.seat
        face = around(centre - QPointF(13, 0), 12) if playing else around(centre, 16)
        draw_avatar(painter, state.players[seat].avatar, face)
        tile = _tile(centre + QPointF(14, 0))
        if playing and own:
            draw_box(painter, tile, 3, tint("black", 0.3), theme.BRASS, 1.4)
            draw_text(painter, tile, self.tr("?"), 18, theme.BRASS, bold=True)
        elif playing and deal.layout:
            draw_box(painter, tile, 3, theme.WALNUT, theme.MUTED, 0.8)
            draw_text(painter, tile, words.number(deal.hand_sizes[seat]), 14, theme.PEARL, True)
        elif playing:
            self._draw_in_trick(painter, seat, tile)
        name = QRectF(centre.x() - _SEAT_WIDTH / 2, tile.bottom(), _SEAT_WIDTH, _NAME_HEIGHT)
        colour = theme.BRASS_LIGHT if own else theme.PEARL
        draw_text(painter, grown(name, -2), words.seat_name(state, seat), TEXT_SIZE, colour, own)
        draw_tags(painter, self._deck, self._tags[seat], QPointF(centre.x(), name.bottom() + 1))

    def _draw_in_trick(self, painter: QPainter, seat: Seat, tile: QRectF) -> None:
        """Draws the seat's card, or a gap if it is still to come."""
        trick = self._state.view.deal.trick
        if (card := dict(trick.plays()).get(seat)) is None:
            _draw_gap(painter, tile)
            return
        self._deck.draw_tile(painter, card, tile.topLeft())
        self._draw_if_doubled(painter, card, tile.bottomRight() + QPointF(1, -4))
        if seat == trick.winner:
            corner = tile.topRight() + QPointF(1, 2)
            draw_star(painter, corner, 7, theme.INK)
            draw_star(painter, corner, 5.5, theme.BRASS)

    def _draw_middle(self, painter: QPainter) -> None:
        top, width = self._middle_top, _WIDTH - 2 * _MARGIN
        if self._rows:  # Without a band of their own, they would seem to belong to the seats.
            draw_box(painter, QRectF(_MARGIN, top, width, TILE_HEIGHT + 8), 5, tint("black", 0.3))
        for index, row in enumerate(self._rows):
            self._draw_row(painter, row, _slot(index, top + 4))
        if self._gone:
            draw_gone(painter, self._deck, self._gone, QRectF(_MARGIN, top, width, 2 * LINE))
        for index, line in enumerate(self._offer):
            room = QRectF(_MARGIN, top + index * LINE, width, LINE)
            draw_text(painter, room, directed(line), TEXT_SIZE + 1, theme.PEARL)

    def _draw_row(self, painter: QPainter, row: Row, centre: QPointF) -> None:
        """Draws the two ends of a row of the layout."""
        ends = dict.fromkeys((*row.cards[:1], *row.cards[-1:]))
        if not ends:
            _draw_gap(painter, _tile(centre))
        if len(row.cards) > len(ends):
            draw_box(painter, _tile(centre).adjusted(0, 3, 0, -3), 0, theme.MUTED)
        for index, card in enumerate(ends):
            apart = _STEP + 7 * (len(row.cards) > len(ends))
            place = centre + QPointF((index - (len(ends) - 1) / 2) * apart, 0)
            self._deck.draw_tile(painter, card, _tile(place).topLeft())

    def _draw_hand(self, painter: QPainter) -> None:
        view = self._state.view
        hand = in_fan_order(view.hand, self._preferences.high_cards_first)
        for index, card in enumerate(hand):
            across = _WIDTH / 2 + (index - (len(hand) - 1) / 2) * _STEP
            marked = card in self._made or card in self._best
            down = self._height - _MARGIN - TILE_HEIGHT / 2 - _LIFT * marked
            tile = _tile(QPointF(across, down))
            self._deck.draw_tile(painter, card, tile.topLeft())
            if card in view.refusals:
                draw_box(painter, tile, 3, tint("#10140f", 0.42))
            if marked:
                _draw_mark(painter, tile, good=card in self._best)
            self._draw_if_doubled(painter, card, QPointF(across, tile.bottom()))

    def _draw_if_doubled(self, painter: QPainter, card: Card, at: QPointF) -> None:
        if any(card is each.card for each in self._state.view.deal.doubled):
            badge = around(at, 6)
            draw_box(painter, badge, 6, theme.ALARM, theme.PAPER, 0.6)
            draw_text(painter, grown(badge, 2), TIMES_TWO, 8, theme.PAPER, bold=True)


def _cards(action: Action | None) -> Cards:
    if isinstance(action, Play):
        return (action.card,)
    return action.cards if isinstance(action, Double) else ()


def _slot(index: int, top: float) -> QPointF:
    return QPointF(_WIDTH / 2 + (index - 1.5) * _SEAT_WIDTH, top + TILE_HEIGHT / 2)


def _tile(centre: QPointF) -> QRectF:
    tile = QRectF(0, 0, TILE_WIDTH, TILE_HEIGHT)
    tile.moveCenter(centre)
    return tile


def _draw_gap(painter: QPainter, tile: QRectF) -> None:
    draw_box(painter, tile, 3, tint("black", 0.15), tint(theme.PEARL, 0.25))


def _draw_mark(painter: QPainter, tile: QRectF, good: bool) -> None:
    colour, at = theme.GAIN if good else theme.LOSS, QPointF(tile.center().x(), tile.top() - 5)
    draw_box(painter, tile, 3, tint("black", 0), colour, 2)
    draw_box(painter, around(at, 6.5), 6.5, colour, theme.INK, 0.8)
    tick, cross = (
        (((-3, 0), (-1, 2.4), (3, -2.4)),),
        (((-2.4, -2.4), (2.4, 2.4)), ((-2.4, 2.4), (2.4, -2.4))),
    )
    painter.setPen(QPen(QColor(theme.INK), 1.6, c=Qt.PenCapStyle.RoundCap))
    for stroke in tick if good else cross:
        painter.drawPolyline([at + QPointF(*corner) for corner in stroke])
    painter.setPen(Qt.PenStyle.NoPen)
