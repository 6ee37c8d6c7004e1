"""Stickers that fly over the table, for its highlights and for people's reactions.

assets/stickers/flourishes.json says how they move, here and on the phones. They are drawn on a
clear pane over the whole page, which takes no clicks and is hidden while nothing is on it.
"""

import math
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import Literal

import msgspec
from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from trix_desktop.resources import ASSETS
from trix_desktop.ui.art.emblems import sticker_picture
from trix_desktop.ui.scene.geometry import PLATE_HEIGHT, Pose, TableSide
from trix_desktop.ui.scene.motion import Sprite
from trix_desktop.ui.scene.table_view import TableView

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_LARGEST_DRAWN = 3


class Keyframe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Lengths are in avatars."""

    time: float
    size: float
    along: float = 0
    """From 0 at the seat, through 1 in the middle of the table."""
    out: float = 0
    """How far the copies of a piece have scattered."""
    down: float = 0
    turn: float = 0
    opacity: float = 1
    ease: Literal["in", "out"] | None = None
    """On the way to this frame."""


class Piece(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    frames: tuple[Keyframe, ...]
    sticker: str = ""
    """Empty for the one that was sent as a reaction."""
    count: int = 1
    still: int | None = None
    """The frame that is shown under reduced motion, if any is."""


@cache
def flourishes() -> dict[str, tuple[Piece, ...]]:
    text = (ASSETS / "stickers" / "flourishes.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, tuple[Piece, ...]])


@dataclass(frozen=True)
class _Flight:
    sprite: Sprite
    stops: list[tuple[Keyframe, Pose]]

    def place(self, time: float) -> None:
        pose = self.stops[0][1]
        for (before, start), (after, end) in pairwise(self.stops):
            if time > before.time:
                share = min(1, (time - before.time) / (after.time - before.time))
                eased = {None: share, "in": share**2, "out": 1 - (1 - share) ** 2}[after.ease]
                pose = Pose(*(a + (b - a) * eased for a, b in zip(start, end, strict=True)))
        self.sprite.place(pose)


def _place_all(flights: list[_Flight], time: float) -> None:
    for flight in flights:
        flight.place(time)


class Flourishes(QGraphicsView):
    def __init__(self, table: TableView) -> None:
        super().__init__(table.parentWidget())
        self._table = table
        self.playing: dict[QVariantAnimation, tuple[str, list[_Flight]]] = {}
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("background: transparent")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        table.laid_out.connect(self.clear)

    def play(self, name: str, side: TableSide | None, sticker: str = "") -> None:
        """Starts a flourish at a seat, or with no `side` at the near edge of the table."""
        places, pieces = self._table.places, flourishes()[name]
        origin = QPointF(places.centre.x(), places.height) if side is None else places.avatar(side)
        flights = [flight for piece in pieces for flight in self._flights(piece, origin, sticker)]
        if not flights:
            return
        seconds = max(piece.frames[-1].time for piece in pieces)
        animation = QVariantAnimation(self, startValue=0.0, endValue=float(seconds))
        animation.setDuration(round(1000 * seconds))
        animation.valueChanged.connect(partial(_place_all, flights))
        animation.finished.connect(lambda: self._end(animation))
        self.playing[animation] = sticker or name, flights
        self.setGeometry(self._table.geometry())
        self.setSceneRect(QRectF(self.rect()))
        self.show()
        self.raise_()
        animation.start()

    def clear(self) -> None:
        for animation in list(self.playing):
            animation.stop()
            self._end(animation)

    def _flights(self, piece: Piece, origin: QPointF, sticker: str) -> list[_Flight]:
        frames, places = piece.frames, self._table.places
        if not self._table.animator.stretch:
            frames = () if piece.still is None else (frames[piece.still],)
        if not frames:
            return []
        unit = PLATE_HEIGHT * places.text_unit
        width = round(unit * min(_LARGEST_DRAWN, max(frame.size for frame in frames)))
        picture = sticker_picture(piece.sticker or sticker, width, self.devicePixelRatio())
        flights = []
        for copy in range(piece.count):
            angle, reach = copy * _GOLDEN_ANGLE, unit * math.sqrt((copy + 1) / piece.count)
            stops = []
            for frame in frames:
                at = origin + (places.centre - origin) * frame.along + QPointF(0, frame.down * unit)
                at += QPointF(math.cos(angle), math.sin(angle)) * reach * frame.out
                turn = frame.turn * (-1) ** copy
                stops.append(
                    (frame, Pose(at.x(), at.y(), frame.size * unit, turn, 1, frame.opacity))
                )
            flights.append(_Flight(Sprite(self.scene(), stops[0][1]), stops))
            flights[-1].sprite.wear(picture, picture, Pose(0, 0, width))
        return flights

    def _end(self, animation: QVariantAnimation) -> None:
        _, flights = self.playing.pop(animation)
        for flight in flights:
            flight.sprite.remove()
        animation.deleteLater()
        self.setVisible(bool(self.playing))
