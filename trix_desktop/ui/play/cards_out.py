"""The cards that the other three still hold, and the suits that each has been shown to lack."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPen, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.bots.counting import Count
from trix_desktop.rules.cards import DECK, Card, Cards, Suit
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, grown
from trix_desktop.ui.art.cards import TILE_HEIGHT, TILE_WIDTH, Deck, tiles_picture
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.scene.geometry import SUIT_ORDER
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import frame, holder, label, picture, row, screen_ratio
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import narration, words

_TILE_ZOOM = 0.76
_HEIGHT = 42


@dataclass(frozen=True)
class SuitOut:
    suit: Suit
    cards: Cards
    void: tuple[Seat, ...]
    """The other seats that have shown they hold none, while any is still out."""
    face_up: tuple[Shown, ...]
    """Those of the cards whose holder is known."""


def still_out(view: View) -> tuple[SuitOut, ...]:
    count, layout = Count.of(view), view.deal.layout
    laid = {card for each in layout.rows for card in each.cards} if layout else set()

    def suit_out(suit: Suit) -> SuitOut:
        cards = tuple(card for card in count.unseen[suit] if card not in laid)
        void = (seat for seat in SEATS if seat != view.seat and (seat, suit) in count.voids)
        face_up = tuple(Shown(card, count.holders[card]) for card in cards if card in count.holders)
        return SuitOut(suit, cards, tuple(void) if cards else (), face_up)

    return tuple(map(suit_out, SUIT_ORDER))


class CardsOut(Rebuildable):
    """One line under the table, which follows each card and so covers none."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self._state: State | None = None
        self.suits: tuple[SuitOut, ...] = ()
        self.hide()

    @property
    def taken(self) -> int:
        """Returns the height that it takes from the table."""
        return 0 if self.isHidden() else px(_HEIGHT)

    def follow(self, state: State, afresh: bool) -> None:
        before, self._state, self.suits = self.suits, state, still_out(state.view)
        if afresh or self.suits != before:
            self.rebuild()

    def in_words(self) -> str:
        return narration.sentences(self.tr("Still out"), *map(self._suit_in_words, self.suits))

    def build(self) -> QWidget:
        self.setAccessibleName(self.in_words())
        room = QSize(self.window().width(), px(_HEIGHT))
        return self.first_that_fits(room, map(self._strip, (True, False)))

    def _strip(self, worded: bool) -> QWidget:
        suits = holder(row(*(frame("row", self._group(each), 2) for each in self.suits), gap=8))
        suits.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As the hand runs.
        heading = [label(self.tr("Still out"), "small")] if worded else []
        has_voids = worded and any(each.void for each in self.suits)
        legend = (
            [picture(_ringed(None, px(16)), ""), label(self.tr("Has none"), "small")]
            if has_voids
            else []
        )
        return frame("side", row(None, *heading, suits, *legend, None, gap=8), padding=4)

    def _group(self, out: SuitOut) -> QLayout:
        preferences = self._settings.now
        if not out.cards:
            return row(label(f" {self._suit_in_words(out)} ", "small"))
        cards = out.cards[:: -1 if preferences.high_cards_first else 1]
        marks = (self._void_mark(seat, out.suit) for seat in out.void)
        assert self._state is not None
        holders = {each.card: self._state.players[each.seat].avatar for each in out.face_up}
        tiles = _tiles(Deck.of(preferences), cards, holders, px(100 * _TILE_ZOOM) / 100)
        return row(picture(tiles, self._suit_in_words(out)), *marks, gap=2)

    def _void_mark(self, seat: Seat, suit: Suit) -> QWidget:
        assert self._state is not None
        avatar, text = self._state.players[seat].avatar, self._void_in_words(seat, suit)
        mark = picture(_ringed(avatar, px(25)), text)
        mark.setToolTip(text)
        return mark

    def _suit_in_words(self, out: SuitOut) -> str:
        if not out.cards:
            return self.tr("No {suit}").format(suit=words.suit_name(out.suit))
        cards = words.listed([words.card_name(card) for card in out.cards])
        return narration.sentences(cards, *(self._void_in_words(s, out.suit) for s in out.void))

    def _void_in_words(self, seat: Seat, suit: Suit) -> str:
        assert self._state is not None
        return self.tr("{name} has no {suit}").format(
            name=words.seat_name(self._state, seat), suit=words.suit_name(suit)
        )


def _tiles(deck: Deck, cards: Cards, holders: Mapping[Card, int], zoom: float) -> QPixmap:
    """Joins tiles that are drawn once, because this is made again while a card is in flight."""
    ratio, step = screen_ratio(), round((TILE_WIDTH + 1) * zoom)
    with canvas(step * len(cards) + 2, (TILE_HEIGHT + 2) * zoom, ratio) as (line, painter):
        for index, card in enumerate(cards):
            painter.drawPixmap(QPointF(index * step, 0), _tile(deck, card, ratio, zoom))
            # The holder of a card that lies face up takes the place of its suit.
            if card in holders:
                top = (TILE_HEIGHT + 2) * zoom - step
                draw_avatar(painter, holders[card], QRectF(index * step + zoom, top, step, step))
    return line


@lru_cache(maxsize=len(DECK))
def _tile(deck: Deck, card: Card, ratio: float, zoom: float) -> QPixmap:
    return tiles_picture(deck, (card,), ratio, zoom)


def _ringed(avatar: int | None, size: int) -> QPixmap:
    """With no avatar it is the bare ring, for the legend."""
    with canvas(size, size, screen_ratio()) as (mark, painter):
        face = grown(QRectF(0, 0, size, size), -size / 14)
        if avatar is not None:
            draw_avatar(painter, avatar, face)
        painter.setPen(QPen(QColor(theme.LOSS), px(16) / 10))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(face)
    return mark
