"""Everything on the table that is not a card in play, kept in step with the state."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene

from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import DECK, Cards
from trix_desktop.rules.contracts import LAYOUT, TREX
from trix_desktop.rules.scores import captured_by
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import grown
from trix_desktop.ui.art.cards import Deck, card_rect, tiles_picture
from trix_desktop.ui.scene import motion, scoreboard, signs
from trix_desktop.ui.scene.arrange import HELD_Z, NOTICE_Z, PLATE_Z, lit_slots
from trix_desktop.ui.scene.geometry import EDGE, Geometry, Pose, TableSide, side_of
from trix_desktop.ui.scene.motion import Animator, Sprite
from trix_desktop.ui.scene.picker import my_question
from trix_desktop.ui.scene.signs import Note, Plaque, Plate, Ring
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import kingdom_lines, present_deal
from trix_desktop.ui.wording.scores import place_so_far
from trix_desktop.ui.wording.words import translate

_NO_BREAK = "\u00a0"
_SIGN_GAP = 6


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
        self._zoom = self._corner_zoom = geometry.text_unit
        self._items: dict[Hashable, QGraphicsPixmapItem] = {}
        self.showing: dict[Hashable, object] = {}
        """What each sign says, by its name."""
        self.boxes: dict[Hashable, QRectF] = {}
        """Where each sign lies, without its shadow."""

    def show(self, state: State, counted: State, explains: bool = True) -> None:
        """Figures come from `counted`, which lags while a trick waits to be gathered."""
        for seat in SEATS:
            self._show_seat(seat, state, counted)
        self._show_deal(state, explains)
        self._show_scoreboard(counted)

    def show_ring(self, side: TableSide, ring: Ring | None) -> None:
        def draw() -> QPixmap:
            assert ring is not None
            return signs.ring_picture(ring, self._ratio, self._zoom)

        self._set(("ring", side), ring, draw, self._geometry.avatar(side), PLATE_Z + 1)

    def show_note(self, note: Note | None) -> None:
        self._set_note("note", note, self._geometry.prompt)

    def float_points(self, side: TableSide, points: int) -> None:
        centre, plate = self._geometry.centre, self._geometry.plate(side)
        # Part of the way already, so that a loss and a gain from one trick do not overlap.
        start = centre + (plate.center() - centre) * 0.2
        sprite = Sprite(self._scene, Pose(start.x(), start.y(), 1))
        picture = signs.points_picture(points, self._ratio, self._zoom)
        sprite.wear(picture, picture, sprite.pose)
        sprite.item.setZValue(NOTICE_Z)
        end = Pose(plate.center().x(), plate.center().y(), 0.6, opacity=0)
        self._animator.move(sprite, end, motion.FLOAT, 0, motion.EASE_IN, then_remove=True)

    def _show_seat(self, seat: Seat, state: State, counted: State) -> None:
        view, side = counted.view, side_of(seat, state.view.seat)
        partners, layout = view.rules.partners, view.deal.layout
        # Beside its place in going out, a seat's place in the game would contradict it.
        placed = not (partners or (layout and seat in layout.out))
        plate = Plate(
            name=words.seat_name(state, seat),
            avatar=state.players[seat].avatar,
            points=None if partners else view.running.points[seat],
            place=place_so_far(view, view.running.places, seat) if placed else "",
            leads=view.running.places[seat] == 1,
            tally=words.tally(view.deal, seat),
            dealer=seat == view.deal.dealer,
            crowned=view.kingdom is not None and seat == view.kingdom.owner,
            on_turn=_is_awaited(state, seat),
            status=_status(state, seat),
        )
        self._set(
            ("plate", side),
            plate,
            lambda: signs.plate_picture(plate, self._ratio, self._zoom),
            self._geometry.plate(side).center(),
            PLATE_Z,
            signs.BLEED * self._zoom,
        )
        call = self._geometry.call(side, len(state.view.deal.face_up[seat]))
        self._set_note(("call", side), _call(state, seat), call)
        captured = captured_by(seat, view.deal.scores)
        shown = len(view.deal.face_up[seat])
        if not captured:
            self._hide(("captured", side))
        elif self.showing.get(("captured", side)) != (captured, shown):
            zoom = self._geometry.tile_unit
            tiles = tiles_picture(self._deck, captured, self._ratio, zoom, per_row=8)
            size = tiles.deviceIndependentSize()
            centre = self._geometry.captured(side, size.width(), size.height(), shown)
            self._set(("captured", side), (captured, shown), lambda: tiles, centre, PLATE_Z)

    def _show_deal(self, state: State, explains: bool) -> None:
        view, geometry = state.view, self._geometry
        count = words.deal_count(view.deal.number, view.deal_count)
        plaque = Plaque(present_deal(state), count, kingdom_lines(state))
        if self.showing.get("plaque") != plaque:
            short = _for_the_corner(plaque, state)
            zoom = self._corner_zoom = self._plaque_zoom(state, signs.plaque_height(short))
            drawn = signs.plaque_picture(self._deck, short, self._ratio, zoom)
            size, edge = drawn.deviceIndependentSize(), EDGE * geometry.unit - signs.BLEED * zoom
            x = edge + size.width() / 2
            centre = QPointF(
                geometry.width - x if QApplication.isRightToLeft() else x, edge + size.height() / 2
            )
            self._hide("scoreboard")  # Its place and its zoom follow the plaque's.
            self._set("plaque", plaque, lambda: drawn, centre, HELD_Z - 1, signs.BLEED * zoom)
        playing = view.deal.step is Step.PLAYING and state.phase is not Phase.SHOWING
        begun = view.deal.moves or (view.deal.layout and playing)
        covered = my_question(state) or view.deal.step is Step.THROWN_IN
        above_note = geometry.prompt.y() - 15 * geometry.text_unit - geometry.centre.y()
        opening = min(
            geometry.opening_unit,
            geometry.clearing.width() / signs.OPENING_WIDTH,
            2 * above_note / signs.OPENING_HEIGHT,
        )
        self._set(
            "opening",
            None if begun or covered else plaque,
            lambda: signs.opening_picture(self._deck, plaque, self._ratio, opening, explains),
            geometry.centre,
            NOTICE_Z,
            signs.BLEED * opening,
        )
        layout = view.deal.layout if begun else None
        if layout:
            self._show_rows(tuple(c for row in layout.rows for c in row.ends), lit_slots(state))
        else:
            self._hide("rows")

    def _show_scoreboard(self, counted: State) -> None:
        """Puts it beside the plaque, or on a narrow table beneath it."""
        if not counted.view.rules.partners:
            self._hide("scoreboard")
            return
        sides, plaque = scoreboard.side_scores(counted), self.boxes["plaque"]
        zoom, inward = self._corner_zoom, -1 if QApplication.isRightToLeft() else 1
        if zoom <= self._side_by_side_zoom:
            across, top = (signs.PLAQUE_WIDTH + scoreboard.WIDTH) / 2 + _SIGN_GAP, plaque.top()
        else:
            across = (scoreboard.WIDTH - signs.PLAQUE_WIDTH) / 2
            top = plaque.bottom() + _SIGN_GAP * zoom
        self._set(
            "scoreboard",
            sides,
            lambda: scoreboard.scoreboard_picture(sides, self._ratio, zoom),
            QPointF(
                plaque.center().x() + inward * across * zoom, top + scoreboard.HEIGHT / 2 * zoom
            ),
            HELD_Z - 1,
            signs.BLEED * zoom,
        )

    @property
    def _side_by_side_zoom(self) -> float:
        """Returns the largest zoom at which the scoreboard fits beside the plaque."""
        geometry, edge = self._geometry, EDGE * self._geometry.unit
        both = signs.PLAQUE_WIDTH + scoreboard.WIDTH + 2 * _SIGN_GAP
        above_play = geometry.plate(TableSide.TOP).bottom() + 8 * geometry.unit - edge
        return min((geometry.corner_width - edge) / both, above_play / scoreboard.HEIGHT)

    def _plaque_zoom(self, state: State, height: float) -> float:
        """Returns the largest zoom that keeps the corner's signs clear of the seats and layout."""
        geometry, edge = self._geometry, EDGE * self._geometry.unit
        zoom = min(geometry.plaque_unit, (geometry.plaque_bottom - edge) / height)
        if state.view.rules.partners:
            stacked = (geometry.plaque_bottom - edge) / (height + _SIGN_GAP + scoreboard.HEIGHT)
            zoom = min(zoom, max(self._side_by_side_zoom, stacked))
        if state.view.deal.layout is None:
            return zoom
        first, edge = geometry.laid_card(DECK[0]), edge + 8 * geometry.unit
        corner = card_rect(first.width).translated(first.x, first.y).topLeft()
        beside, above = (corner.x() - edge) / signs.PLAQUE_WIDTH, (corner.y() - edge) / height
        return min(zoom, max(beside, above))

    def _show_rows(self, ends: Cards, lit: Cards) -> None:
        if (ends, lit) == self.showing.get("rows"):
            return
        poses = {card: self._geometry.laid_card(card) for card in DECK}
        slots = {card: card_rect(p.width).translated(p.x, p.y) for card, p in poses.items()}
        whole = reduce(QRectF.united, slots.values())
        slots = {card: rect.translated(-whole.topLeft()) for card, rect in slots.items()}
        self._set(
            "rows",
            (ends, lit),
            lambda: signs.rows_picture(self._deck, slots, ends, lit, self._ratio),
            whole.center(),
            HELD_Z - 1,
            signs.rows_margin(whole),
        )

    def _set_note(self, name: Hashable, note: Note | None, centre: QPointF) -> None:
        def draw() -> QPixmap:
            assert note is not None
            return signs.note_picture(note, self._ratio, self._zoom)

        self._set(name, note, draw, centre, NOTICE_Z, 4 * self._zoom)

    def _set(
        self,
        name: Hashable,
        says: object,
        draw: Callable[[], QPixmap],
        centre: QPointF,
        z: float,
        bleed: float = 0,
    ) -> None:
        if says is None:
            self._hide(name)
        elif self.showing.get(name) != says:
            self._hide(name)
            picture = draw()
            size, ratio = picture.deviceIndependentSize(), self._ratio
            x = max(0, min(centre.x() - size.width() / 2, self._geometry.width - size.width()))
            item = self._items[name] = QGraphicsPixmapItem(picture)
            # It lies on whole device pixels, or the text would be resampled.
            y = centre.y() - size.height() / 2
            item.setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setZValue(z)
            self._scene.addItem(item)
            self.showing[name] = says
            self.boxes[name] = grown(QRectF(item.pos(), size), -bleed)

    def _hide(self, name: Hashable) -> None:
        if name in self._items:
            self._scene.removeItem(self._items.pop(name))
            del self.showing[name], self.boxes[name]


def _for_the_corner(plaque: Plaque, state: State) -> Plaque:
    contract = plaque.contract
    if state.view.deal.contract is None:  # Its kingdom would be named twice.
        contract = replace(contract, name=translate("signs", "New deal"))
    elif state.view.deal.contract in (TREX.key, LAYOUT.key):
        # Their bare figures do not say what earns them.
        contract = replace(
            contract, cost=f"{contract.aim}: {contract.cost.replace(' ', _NO_BREAK)}"
        )
    return replace(plaque, contract=contract)


def _is_awaited(state: State, seat: Seat) -> bool:
    if state.phase is Phase.PASSING:
        return seat == state.view.deal.turn
    return state.phase.acting and state.decision_of(seat) is not None


def _call(state: State, seat: Seat) -> Note | None:
    """Returns a seat's answer on doubling, from when it is revealed until the first lead."""
    deal = state.view.deal
    if deal.moves:
        return None
    if any(each.seat == seat for each in deal.doubled):
        return Note(translate("signs", "Double!"), theme.ALARM, theme.PAPER)
    answered = deal.asked and seat not in deal.asked
    return Note(translate("signs", "No doubles"), theme.PEARL, theme.INK) if answered else None


def _status(state: State, seat: Seat) -> Note | None:
    view, layout = state.view, state.view.deal.layout
    if seat in state.left:
        return Note(translate("signs", "Left: a bot plays"), theme.ALARM, theme.PAPER)
    if seat in state.away:
        return Note(translate("signs", "Away"), theme.ALARM, theme.PAPER)
    if layout and seat in layout.out:
        return Note(words.went_out(layout.out.index(seat) + 1).capitalize(), theme.GAIN, theme.INK)
    if layout and seat in layout.passed and seat != view.deal.turn:
        return Note(translate("signs", "Pass"), theme.PEARL, theme.INK)
    level = state.players[seat].level
    tags = [words.level_name(level)] if level else []
    if view.seat is not None and seat != view.seat and view.rules.sides.together(seat, view.seat):
        text = words.listed([translate("signs", "Partner"), *tags])
        return Note(text, theme.RAISED, theme.BRASS_LIGHT)
    return Note(tags[0], theme.RAISED, theme.MUTED) if tags else None
