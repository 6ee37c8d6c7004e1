"""Cards: whole ones for the table, and small tiles for where a card is only mentioned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from trix_desktop.resources import ASSETS
from trix_desktop.rules.cards import DECK, Card, Cards, Suit
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import (
    around,
    canvas,
    draw_box,
    draw_shadow,
    draw_star,
    draw_svg,
    draw_text,
    grown,
    tint,
)
from trix_desktop.ui.settings.preferences import Preferences

ASPECT = 1.4
"""A card's height over its width."""
MARGIN = 0.06
"""Around a card's picture, for its shadow, as a share of its width."""
TILE_WIDTH, TILE_HEIGHT = 22, 36

_RANK_IN_TILE, _SUIT_IN_TILE = QRectF(0, 1.5, TILE_WIDTH, 19), QRectF(0, 20, TILE_WIDTH, 15)
_CORNER = 0.06
_WIDTHS_TO_TURN = (100, 190, 270)
"""In device pixels. There are few, so that one drawing serves both the hand and the trick."""


class Look(Flag):
    PLAIN = 0
    DIM = auto()
    OUTLINED = auto()
    STARRED = auto()
    """Winning the trick."""
    DOUBLED = auto()
    LARGE_INDEX = auto()
    """For a card too small to be read otherwise."""


@dataclass(frozen=True)
class Deck:
    back: str
    four_colours: bool
    large_index: bool

    @classmethod
    def of(cls, preferences: Preferences) -> "Deck":
        return cls(preferences.back, preferences.four_colours, preferences.large_index)

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """Draws a face, or the back for None."""
        radius = rect.width() * _CORNER
        draw_shadow(painter, rect, radius, rect.width() * MARGIN)
        draw_box(painter, rect, radius, theme.PAPER, tint(theme.INK, 0.3), rect.width() / 160)
        if card is None:
            draw_svg(painter, ASSETS / "backs" / f"{self.back}.svg", rect)
        else:
            draw_svg(painter, self.face_file(card), rect)

    def draw_fan(
        self, painter: QPainter, cards: Sequence[Card | None], centre: QPointF, width: float
    ) -> None:
        """Draws a few cards, spread as if held at their foot."""
        for index, card in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            painter.save()
            painter.translate(centre + QPointF(offset * width * 0.12, width * 0.9))
            painter.rotate(offset * 10)
            self.draw(painter, card, card_rect(width).translated(0, -width * 0.9))
            painter.restore()

    def draw_tile(self, painter: QPainter, card: Card, corner: QPointF) -> None:
        tile = QRectF(corner.x(), corner.y(), TILE_WIDTH, TILE_HEIGHT)
        draw_box(painter, tile, 3, theme.PAPER, tint(theme.INK, 0.55), 0.8)
        self.draw_index(painter, card, tile)

    def draw_index(self, painter: QPainter, card: Card, tile: QRectF) -> None:
        """Draws the rank and the suit, on whole device pixels so that they stay sharp."""
        to_device = painter.deviceTransform()
        corner = to_device.inverted()[0].map(QPointF(to_device.map(tile.topLeft()).toPoint()))
        face = replace(self, large_index=True).face_file(card)
        painter.drawPixmap(corner, _index(face, to_device.m11()))

    def draw_rank(self, painter: QPainter, card: Card, rect: QRectF) -> None:
        self._draw_part(painter, card, _RANK_IN_TILE, rect)

    def draw_suit(self, painter: QPainter, suit: Suit, rect: QRectF) -> None:
        self._draw_part(painter, Card(f"2{suit}"), _SUIT_IN_TILE, rect)

    def _draw_part(self, painter: QPainter, card: Card, part: QRectF, rect: QRectF) -> None:
        """Draws part of a card's index, as high as `rect` and centred in it."""
        zoom = rect.height() / part.height()
        painter.save()
        painter.translate(rect.center())
        painter.scale(zoom, zoom)
        painter.translate(-part.center())
        painter.setClipRect(part)
        self.draw_index(painter, card, QRectF(0, 0, TILE_WIDTH, TILE_HEIGHT))
        painter.restore()

    def face_file(self, card: Card) -> Path:
        colours = "four_colours" if self.four_colours else "two_colours"
        return (
            ASSETS / "cards" / (f"{colours}_large" if self.large_index else colours) / f"{card}.svg"
        )


def card_rect(width: float) -> QRectF:
    """Returns a card centred on the origin."""
    return QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT)


@lru_cache(maxsize=4 * len(DECK))
def _index(face: Path, ratio: float) -> QPixmap:
    """Returns the corner of a large-index card. A court card is slow to draw, even in part."""
    with canvas(TILE_WIDTH, TILE_HEIGHT, ratio) as (picture, painter):
        painter.setClipRect(QRectF(0, 0, TILE_WIDTH, TILE_HEIGHT).adjusted(3.4, 1, -4.4, -1))
        draw_svg(painter, face, QRectF(3, 0.2, 55, 55 * ASPECT))
    return picture


@lru_cache(maxsize=160)
def card_picture(
    deck: Deck, card: Card | None, width: int, ratio: float, look: Look, angle: float = 0
) -> QPixmap:
    """Returns a card with its shadow, centred in its picture and already turned by `angle` degrees.

    The scene paints a picture that it only moves several times faster than one that it turns.
    """
    if Look.LARGE_INDEX in look:
        large = replace(deck, large_index=True)
        return card_picture(large, card, width, ratio, look & ~Look.LARGE_INDEX, angle)
    if not (look or angle):
        return _upright(deck, card, width, ratio)
    turned = QTransform().rotate(angle).mapRect(_frame(width))
    with canvas(turned.width(), turned.height(), ratio) as (picture, painter):
        if look:
            painter.drawPixmap(0, 0, card_picture(deck, card, width, ratio, Look.PLAIN, angle))
        painter.translate(-turned.topLeft())
        painter.rotate(angle)
        if look:
            _draw_look(painter, look, card_rect(width))
        else:
            # Turning a picture is quicker than drawing it again, if it has pixels to spare.
            pixels = round(width * ratio)
            pixels = next((each for each in _WIDTHS_TO_TURN if each > 1.3 * pixels), pixels)
            painter.scale(width / pixels, width / pixels)
            painter.drawPixmap(_frame(pixels).topLeft(), _upright(deck, card, pixels, 1))
    return picture


@lru_cache(maxsize=len(DECK) + 8)
def _upright(deck: Deck, card: Card | None, width: int, ratio: float) -> QPixmap:
    frame = _frame(width)
    with canvas(frame.width(), frame.height(), ratio) as (picture, painter):
        painter.translate(-frame.topLeft())
        deck.draw(painter, card, card_rect(width))
    return picture


def _frame(width: int) -> QRectF:
    return grown(card_rect(width), math.ceil(width * MARGIN) + 1)


def _draw_look(painter: QPainter, look: Look, rect: QRectF) -> None:
    width = rect.width()
    if Look.DIM in look:
        draw_box(painter, rect, width * _CORNER, tint("#10140f", 0.42))
    if look & (Look.OUTLINED | Look.STARRED):
        edge = grown(rect, width * 0.015)
        draw_box(painter, edge, width * 0.07, tint("black", 0), theme.BRASS, width * 0.04)
    if Look.DOUBLED in look:
        # Under the index, where a fan leaves it in view.
        badge = around(rect.topLeft() + QPointF(width * 0.15, width * 0.76), width * 0.135)
        draw_box(painter, badge, badge.width() / 2, theme.ALARM, theme.PAPER, width * 0.015)
        draw_text(painter, badge, "\u2066×2\u2069", round(width * 0.16), theme.PAPER, bold=True)
    if Look.STARRED in look:
        centre = rect.topRight() + QPointF(-width * 0.1, width * 0.1)
        for share, colour in ((0.165, theme.INK), (0.145, theme.BRASS), (0.06, theme.INK)):
            draw_star(painter, centre, width * share, colour)


def tiles_picture(
    deck: Deck, cards: Cards, ratio: float, zoom: float, per_row: int = 13
) -> QPixmap:
    step_x, step_y = TILE_WIDTH + 1, TILE_HEIGHT + 2
    size = min(len(cards), per_row) * step_x + 1, math.ceil(len(cards) / per_row) * step_y
    with canvas(size[0], max(size[1], 1), ratio, zoom) as (picture, painter):
        for index, card in enumerate(cards):
            row, column = divmod(index, per_row)
            deck.draw_tile(painter, card, QPointF(1 + column * step_x, 1 + row * step_y))
    return picture


@lru_cache(maxsize=16)
def index_picture(deck: Deck, card: Card, colour: str, ratio: float, zoom: float) -> QPixmap:
    """Returns a card's rank and suit in one colour, on no paper."""
    tile = QRectF(0, 0, TILE_WIDTH, TILE_HEIGHT)
    with canvas(TILE_WIDTH, TILE_HEIGHT, ratio, zoom) as (picture, painter):
        deck.draw_index(painter, card, tile)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(tile, colour)
    return picture


def fan_picture(deck: Deck, cards: Cards, ratio: float, width: float) -> QPixmap:
    """Returns up to four cards of the given width, always in a picture of the same size."""
    with canvas(width * 2.5, width * 1.8, ratio) as (picture, painter):
        deck.draw_fan(painter, cards, QPointF(width * 1.25, width * 0.85), width)
    return picture
