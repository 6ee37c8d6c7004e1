"""Sprites, and the one timer that moves them all. It runs only while something moves.

No item overrides `paint`: a Python paint method holds up every frame while another thread is busy.
Drawing a hand at new angles takes longer than a frame, so it is shared out among the next few.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from trix_desktop.ui.scene.geometry import Pose

# These times are in seconds.
LIFT = 0.11
MOVE = 0.22
GATHER = 0.3
DEAL = 0.34
DEAL_GAP = 0.017
FLOAT = 1.5

EASE_OUT = QEasingCurve(QEasingCurve.Type.OutCubic)
EASE_IN = QEasingCurve(QEasingCurve.Type.InCubic)

_FRAME_MS = 16
_DRAWING_SECONDS = 0.002
"""A frame begins no more drawing after this long."""
_UNSEEN_TURN = 1.1
"""Degrees. A card that is about to be drawn at its new angle is not turned by so little."""


class Sprite:
    """A picture in a pose."""

    def __init__(self, scene: QGraphicsScene, pose: Pose) -> None:
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        scene.addItem(self.item)
        self.pose = self.target = pose
        self.landing_z: float | None = None
        """The layer that it drops to when its motion ends."""
        self._sides: tuple[QPixmap, QPixmap] | None = None
        self._shown: QPixmap | None = None
        self._drawn_for = pose

    def wear(self, face: QPixmap, back: QPixmap, drawn_for: Pose) -> None:
        """Gives the sprite its pictures, which have the width and the angle of `drawn_for`."""
        self._sides, self._drawn_for = (face, back), drawn_for
        self.place(self.pose)

    def place(self, pose: Pose) -> None:
        self.pose = pose
        if self._sides is None:
            return
        side = self._sides[pose.facing < 0]
        if side is not self._shown:
            self._shown = side
            self.item.setPixmap(side)
        middle, ratio = (
            QRectF(QPointF(), side.deviceIndependentSize()).center(),
            side.devicePixelRatio(),
        )
        scale, turn = pose.width / self._drawn_for.width, pose.angle - self._drawn_for.angle
        if scale == abs(pose.facing) == 1 and abs(turn) < _UNSEEN_TURN:
            # On whole device pixels it is copied as it is, which is both quick and sharp.
            x, y = (
                round(ratio * each) / ratio for each in (pose.x - middle.x(), pose.y - middle.y())
            )
            transform = QTransform.fromTranslate(x, y)
        else:
            transform = QTransform.fromTranslate(pose.x, pose.y).rotate(turn)
            transform.scale(scale * max(abs(pose.facing), 0.02), scale)
            transform.translate(-middle.x(), -middle.y())
        self.item.setTransform(transform)
        # Solid for most of a fade, so that a card is seen nearly all along its way.
        self.item.setOpacity(min(1, 3 * pose.opacity))

    def remove(self) -> None:
        if scene := self.item.scene():
            scene.removeItem(self.item)


@dataclass(frozen=True)
class _Motion:
    start: Pose
    begins: float
    seconds: float
    easing: QEasingCurve
    then_remove: bool


class Animator(QObject):
    def __init__(self, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self.stretch = 1.0
        """Every duration is multiplied by this. At 0, things are simply put in their places."""
        self._now = now
        self._motions: dict[Sprite, _Motion] = {}
        self._drawings: dict[Sprite, Callable[[], object]] = {}
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.step)

    @property
    def busy(self) -> bool:
        return bool(self._motions)

    def move(
        self,
        sprite: Sprite,
        target: Pose,
        seconds: float,
        delay: float = 0,
        easing: QEasingCurve = EASE_OUT,
        then_remove: bool = False,
    ) -> None:
        """Moves a sprite.

        It has one motion at a time, so this one takes over from wherever it has got to.
        """
        sprite.target = target
        begins, seconds = self._now() + delay * self.stretch, seconds * self.stretch
        self._motions[sprite] = _Motion(sprite.pose, begins, seconds, easing, then_remove)
        if not seconds:
            self._arrive(sprite)
        elif not self._timer.isActive():
            self._timer.start()

    def draw_soon(self, sprite: Sprite, draw: Callable[[], object], first: bool = False) -> None:
        """Has a sprite's new pictures drawn in one of the next frames, in place of any others."""
        if not self.stretch:
            draw()
            return
        self._drawings = {sprite: draw, **self._drawings} if first else self._drawings
        self._drawings[sprite] = draw
        if not self._timer.isActive():
            self._timer.start()

    def finish(self) -> None:
        self._draw(math.inf)
        for sprite in list(self._motions):
            self._arrive(sprite)

    def step(self) -> None:
        self._draw(_DRAWING_SECONDS)
        now = self._now()
        for sprite, motion in list(self._motions.items()):
            progress = (now - motion.begins) / motion.seconds
            if progress >= 1:
                self._arrive(sprite)
            elif progress > 0:
                eased = motion.easing.valueForProgress(progress)
                ends = zip(motion.start, sprite.target, strict=True)
                sprite.place(Pose(*(start + (end - start) * eased for start, end in ends)))
        if not (self._motions or self._drawings):
            self._timer.stop()

    def _draw(self, seconds: float) -> None:
        until = self._now() + seconds
        while self._drawings and self._now() < until:
            self._drawings.pop(next(iter(self._drawings)))()

    def _arrive(self, sprite: Sprite) -> None:
        sprite.place(sprite.target)
        if sprite.landing_z is not None:
            sprite.item.setZValue(sprite.landing_z)
            sprite.landing_z = None
        if self._motions.pop(sprite).then_remove:
            self._drawings.pop(sprite, None)
            sprite.remove()
