"""Avatars and icons."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from trix_desktop.resources import ASSETS
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, canvas, draw_star, draw_svg

AVATARS = ("dallah", "jasmine", "crescent", "pomegranate", "cedar", "lantern", "oud", "star")


def draw_avatar(painter: QPainter, avatar: int, rect: QRectF) -> None:
    draw_svg(painter, ASSETS / "avatars" / f"{AVATARS[avatar]}.svg", rect)


@lru_cache(maxsize=32)
def avatar_picture(avatar: int, size: int, ratio: float) -> QPixmap:
    with canvas(size, size, ratio) as (picture, painter):
        draw_avatar(painter, avatar, QRectF(0, 0, size, size))
    return picture


def winner_picture(avatar: int, size: int, ratio: float) -> QPixmap:
    """Returns an avatar set in a brass star."""
    centre = QPointF(size / 2, size / 2)
    with canvas(size, size, ratio) as (picture, painter):
        for share, colour in ((0.5, theme.BRASS), (0.46, theme.PANEL), (0.43, theme.BRASS_LIGHT)):
            draw_star(painter, centre, size * share, colour)
        draw_avatar(painter, avatar, around(centre, size * 0.3))
    return picture


@lru_cache(maxsize=128)
def icon_picture(name: str, size: int, ratio: float, colour: str = theme.BRASS) -> QPixmap:
    with canvas(size, size, ratio) as (picture, painter):
        draw_svg(painter, ASSETS / "icons" / f"{name}.svg", QRectF(0, 0, size, size))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(picture.rect(), QColor(colour))
    return picture


def sticker_picture(name: str, size: int, ratio: float) -> QPixmap:
    with canvas(size, size, ratio) as (picture, painter):
        draw_svg(painter, ASSETS / "stickers" / f"{name}.svg", QRectF(0, 0, size, size))
    return picture


def app_icon() -> QIcon:
    with canvas(128, 128, 1) as (picture, painter):
        draw_svg(painter, ASSETS / "icon.svg", QRectF(0, 0, 128, 128))
    return QIcon(picture)
