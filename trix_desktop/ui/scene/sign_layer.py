"""Everything on the table that is not a card in play, kept in step with the state."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene

from trix_desktop.rules.contracts import Penalty
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.tricks import taken_by
from trix_desktop.table.messages import Phase, State, TrickTaken
from trix_desktop.ui import words
from trix_desktop.ui.art.cards import Deck, tiles_picture
from trix_desktop.ui.contracts import present
from trix_desktop.ui.scene import motion, signs
from trix_desktop.ui.scene.arrange import HELD_Z, NOTICE_Z, PLATE_Z
from trix_desktop.ui.scene.geometry import EDGE, Geometry, Pose, Side, side_of
from trix_desktop.ui.scene.motion import Animator, Sprite
from trix_desktop.ui.scene.signs import Note, Plate, Ring


class SignLayer:
    def __init__(
        self,
        scene: QGraphicsScene,
        animator: Animator,
        geometry: Geometry,
        deck: Deck,
        ratio: float,
    ) -> None:
        self._scene, self._animator = scene, animator
        self._geometry, self._deck, self._ratio = geometry, deck, ratio
        self._zoom = geometry.text_unit
        self._items: dict[Hashable, QGraphicsPixmapItem] = {}
        self.showing: dict[Hashable, object] = {}
        """What each sign says, by its name."""

    def show(self, state: State, counted: State) -> None:
        """Figures come from `counted`, which lags while a trick waits to be gathered."""
        for seat in SEATS:
            self._show_seat(seat, state, counted)
        self._show_deal(state)

    def show_ring(self, side: Side, ring: Ring | None) -> None:
        def draw() -> QPixmap:
            assert ring is not None
            return signs.ring_picture(ring, self._ratio, self._zoom)

        self._set(("ring", side), ring, draw, self._geometry.avatar(side), PLATE_Z + 1)

    def show_note(self, note: Note | None) -> None:
        self._set_note("note", note, self._geometry.prompt)

    def show_speech(self, side: Side, note: Note) -> None:
        plate, gap = self._geometry.plate(side), 26 * self._zoom
        y = plate.bottom() + gap if side is Side.TOP else plate.top() - gap
        self._hide(("speech", side))
        self._set_note(("speech", side), note, QPointF(plate.center().x(), y))

    def end_speech(self, side: Side, note: Note) -> None:
        if self.showing.get(("speech", side)) is note:
            self._hide(("speech", side))

    def float_points(self, taken: TrickTaken, viewer: Seat | None) -> None:
        points = sum(score.points for score in taken.scores)
        if not points:
            return
        centre, plate = self._geometry.centre, self._geometry.plate(side_of(taken.seat, viewer))
        sprite = Sprite(self._scene, Pose(centre.x(), centre.y(), 1))
        picture = signs.points_picture(points, self._ratio, self._zoom)
        sprite.wear(picture, picture, 1)
        sprite.item.setZValue(NOTICE_Z)
        end = Pose(plate.center().x(), plate.center().y(), 0.6, opacity=0)
        self._animator.move(sprite, end, motion.FLOAT, 0, motion.EASE_IN, then_remove=True)

    def _show_seat(self, seat: Seat, state: State, counted: State) -> None:
        view, side = counted.view, side_of(seat, state.view.seat)
        plate = Plate(
            name=words.seat_name(state, seat),
            avatar=state.players[seat].avatar,
            points=view.running.points[seat],
            place=view.running.places[seat],
            tricks=len(taken_by(seat, view.deal.tricks)),
            dealer=seat == view.deal.dealer,
            on_turn=state.phase is Phase.PLAYING and state.decision_of(seat) is not None,
            away=seat in state.away,
        )
        self._set(
            ("plate", side),
            plate,
            lambda: signs.plate_picture(plate, self._ratio, self._zoom),
            self._geometry.plate(side).center(),
            PLATE_Z,
        )
        captured = tuple(
            sorted(s.card for s in view.deal.scores if isinstance(s, Penalty) and s.seat == seat)
        )
        name = ("captured", side)
        if captured and self.showing.get(name) != captured:
            tiles = tiles_picture(self._deck, captured, self._ratio, self._geometry.unit, per_row=8)
            size = tiles.deviceIndependentSize()
            corner = self._geometry.captured(side, size.width(), size.height())
            centre = corner + QPointF(size.width(), size.height()) / 2
            self._set(name, captured, lambda: tiles, centre, PLATE_Z)
        elif not captured:
            self._hide(name)

    def _show_deal(self, state: State) -> None:
        view, geometry = state.view, self._geometry
        contract = present(view.deal.contract, view.rules)
        count = words.deal_count(view.deal.number, len(view.contracts))
        edge = EDGE * geometry.unit
        x = edge + signs.PLAQUE_WIDTH * self._zoom / 2
        self._set(
            "plaque",
            (contract, count),
            lambda: signs.plaque_picture(self._deck, contract, count, self._ratio, self._zoom),
            QPointF(
                geometry.width - x if QApplication.isRightToLeft() else x,
                edge + signs.PLAQUE_HEIGHT * self._zoom / 2,
            ),
            HELD_Z - 1,
        )
        zoom = min(self._zoom, geometry.unit * 1.1)
        self._set(
            "opening",
            None if view.deal.tricks or view.deal.trick.cards else (contract, count),
            lambda: signs.opening_picture(self._deck, contract, count, self._ratio, zoom),
            geometry.centre,
            NOTICE_Z,
        )

    def _set_note(self, name: Hashable, note: Note | None, centre: QPointF) -> None:
        def draw() -> QPixmap:
            assert note is not None
            return signs.note_picture(note, self._ratio, self._zoom)

        self._set(name, note, draw, centre, NOTICE_Z)

    def _set(
        self, name: Hashable, says: object, draw: Callable[[], QPixmap], centre: QPointF, z: float
    ) -> None:
        if says is None:
            self._hide(name)
        elif self.showing.get(name) != says:
            self._hide(name)
            picture = draw()
            size, ratio = picture.deviceIndependentSize(), self._ratio
            x = max(0, min(centre.x() - size.width() / 2, self._geometry.width - size.width()))
            item = self._items[name] = QGraphicsPixmapItem(picture)
            # On whole device pixels, or the text would be resampled.
            y = centre.y() - size.height() / 2
            item.setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setZValue(z)
            self._scene.addItem(item)
            self.showing[name] = says

    def _hide(self, name: Hashable) -> None:
        if name in self._items:
            self._scene.removeItem(self._items.pop(name))
            del self.showing[name]
