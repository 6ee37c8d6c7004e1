"""A decision's position in small: the trick or the rows, and under them the hand."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.rules.actions import Action, Double, Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.layout import Row
from trix_desktop.rules.seats import HAND_SIZE, round_from
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, canvas, draw_box, draw_star, draw_text, grown, tint
from trix_desktop.ui.art.cards import TILE_HEIGHT, TILE_WIDTH, Deck
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.scene.geometry import SUIT_ORDER
from trix_desktop.ui.settings.preferences import Preferences
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import spoken

_STEP = TILE_WIDTH + 1
_WIDTH, _HEIGHT = HAND_SIZE * _STEP + 12, 106
_LIFT = 6


class PositionDiagram(QWidget):
    """As at the table, it does not mirror. The better cards bear a tick, and the worse a cross."""

    def __init__(
        self, state: State, preferences: Preferences, made: Action, best: Action | None
    ) -> None:
        """Without `best`, the answer stays hidden."""
        super().__init__()
        self._state, self._preferences, self._deck = state, preferences, Deck.of(preferences)
        self._made, self._best = _cards(made), _cards(best)
        self._picture = QPixmap()
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        playing = state.view.deal.step is Step.PLAYING
        held = self.tr("Your hand: {cards}").format(cards=narration.hand(state))
        self.setAccessibleName(
            spoken(narration.sentences(narration.middle(state) if playing else "", held))
        )

    def heightForWidth(self, width: int) -> int:
        return round(min(width, theme.px(_WIDTH * 1.4)) * _HEIGHT / _WIDTH)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), self.heightForWidth(theme.px(_WIDTH * 1.4)))

    def resizeEvent(self, _: object) -> None:
        self._picture = QPixmap()

    def paintEvent(self, _: object) -> None:
        if self._picture.isNull():
            self._picture = self._drawn()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _drawn(self) -> QPixmap:
        zoom = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        felt, deal = QRectF(0, 0, self.width() / zoom, self.height() / zoom), self._state.view.deal
        with canvas(felt.width(), felt.height(), self.devicePixelRatio(), zoom) as (shown, painter):
            draw_box(painter, felt, 8, theme.FELTS[self._preferences.felt][0])
            draw_box(painter, felt, 8, tint("black", 0.25))
            painter.translate((felt.width() - _WIDTH) / 2, (felt.height() - _HEIGHT) / 2)
            if deal.layout and deal.step is Step.PLAYING:
                rows = sorted(deal.layout.rows, key=lambda row: SUIT_ORDER.index(row.suit))
                for index, row in enumerate(rows):
                    self._draw_row(painter, row, _slot(index))
            elif deal.step is Step.PLAYING:
                self._draw_trick(painter)
            else:
                painter.translate(0, -24)  # There is only the hand, so it goes in the middle.
            self._draw_hand(painter)
        return shown

    def _draw_trick(self, painter: QPainter) -> None:
        """Draws the trick in order of play, with a gap for each card that is still to come."""
        view = self._state.view
        played = dict(view.deal.trick.plays())
        for index, seat in enumerate(round_from(view.deal.trick.leader)):
            centre = _slot(index)
            face = around(centre - QPointF(13, 0), 12)
            draw_avatar(painter, self._state.players[seat].avatar, face)
            tile = _tile(centre + QPointF(14, 0))
            if seat in played:
                self._draw_tile(painter, played[seat], tile)
                if seat == view.deal.trick.winner:
                    draw_star(painter, tile.topRight(), 7, theme.INK)
                    draw_star(painter, tile.topRight(), 5.5, theme.BRASS)
            elif seat == view.seat:
                draw_box(painter, tile, 3, tint("black", 0.3), theme.BRASS, 1.4)
                draw_text(painter, tile, self.tr("?"), 18, theme.BRASS, bold=True)
            else:
                _draw_gap(painter, tile)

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
            self._draw_tile(painter, card, _tile(place))

    def _draw_hand(self, painter: QPainter) -> None:
        view = self._state.view
        hand = in_fan_order(view.hand, self._preferences.high_cards_first)
        for index, card in enumerate(hand):
            across = _WIDTH / 2 + (index - (len(hand) - 1) / 2) * _STEP
            marked = card in self._made or card in self._best
            tile = _tile(QPointF(across, _HEIGHT - 6 - TILE_HEIGHT / 2 - _LIFT * marked))
            self._draw_tile(painter, card, tile)
            if card in view.refusals:
                draw_box(painter, tile, 3, tint("#10140f", 0.42))
            if marked:
                _draw_mark(painter, tile, good=card in self._best)

    def _draw_tile(self, painter: QPainter, card: Card, tile: QRectF) -> None:
        self._deck.draw_tile(painter, card, tile.topLeft())
        if any(card is each.card for each in self._state.view.deal.doubled):
            badge = around(QPointF(tile.center().x(), tile.bottom()), 6)
            draw_box(painter, badge, 6, theme.ALARM, theme.PAPER, 0.6)
            draw_text(painter, grown(badge, 2), "\u2066×2\u2069", 8, theme.PAPER, bold=True)


def _cards(action: Action | None) -> Cards:
    if isinstance(action, Play):
        return (action.card,)
    return action.cards if isinstance(action, Double) else ()


def _slot(index: int) -> QPointF:
    return QPointF(_WIDTH / 2 + (index - 1.5) * 72, 8 + TILE_HEIGHT / 2)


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
