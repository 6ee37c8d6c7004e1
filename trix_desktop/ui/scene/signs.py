"""The pictures on the table that carry words: seat plates, the clock's ring, plaques and notes.

Each takes a value that says all it shows, so that it is drawn again only when that changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QApplication

from trix_desktop.resources import ASSETS
from trix_desktop.rules.cards import DECK, JACK, Card, Cards, Suit
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import (
    LEFT,
    RIGHT,
    around,
    canvas,
    draw_box,
    draw_shadow,
    draw_star,
    draw_svg,
    draw_text,
    grown,
    text_width,
    tint,
    wrapped,
)
from trix_desktop.ui.art.cards import TILE_HEIGHT, TILE_WIDTH, Deck, index_picture
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.art.felt import draw_medallion
from trix_desktop.ui.art.theme import Type
from trix_desktop.ui.scene.geometry import PLATE_HEIGHT, PLATE_WIDTH
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import Presentation
from trix_desktop.ui.wording.words import translate

LAST_SECONDS = 5
PLAQUE_WIDTH = 244
OPENING_WIDTH, OPENING_HEIGHT = 340, 222

_RING = 34
_MARK_ROOM = 12
"""Kept clear at the end of the plaque's last line, for the mark of its button."""
BLEED = 18
"""Room around a sign for its shadow and its tags."""


@dataclass(frozen=True)
class Plate:
    name: str
    avatar: int
    points: int | None
    """None for partners, whose points are on the scoreboard."""
    place: str
    """Empty when there is none to show."""
    leads: bool
    tally: str
    """Its tricks, or in the layout its cards."""
    dealer: bool
    crowned: bool
    """The dealer of a kingdom is its owner, and wears a crown instead of the dealer's tag."""
    on_turn: bool
    status: "Note | None"


@dataclass(frozen=True)
class Plaque:
    contract: Presentation
    count: str
    kingdom: tuple[str, ...]


@dataclass(frozen=True)
class Ring:
    seconds: int
    left: int


@dataclass(frozen=True)
class Note:
    text: str
    fill: str
    ink: str


def plate_picture(plate: Plate, ratio: float, zoom: float) -> QPixmap:
    box, radius = QRectF(0, 0, PLATE_WIDTH, PLATE_HEIGHT), PLATE_HEIGHT / 2
    if plate.on_turn:
        ink = muted = points = theme.INK
    else:
        ink, muted, points = theme.PEARL, theme.MUTED, theme.points_colour(plate.points or 0)
    with canvas(box.width() + 2 * BLEED, box.height() + 2 * BLEED, ratio, zoom) as (picture, p):
        p.drawPixmap(0, 0, _blank_plate(plate.avatar, plate.on_turn, ratio * zoom))
        p.translate(BLEED, BLEED)
        draw_text(p, QRectF(71, 7, 110, 22), plate.name, Type.BODY, ink, True, LEFT)
        if plate.points is None:
            draw_text(p, QRectF(71, 28, 110, 22), plate.tally, Type.BODY - 1, muted, align=LEFT)
        else:
            figure = words.signed(plate.points)
            draw_text(p, QRectF(71, 28, 50, 24), figure, Type.HEADING, points, True, LEFT)
            draw_text(p, QRectF(122, 29, 60, 24), plate.tally, Type.SMALL, muted, align=RIGHT)
        if plate.place:
            fill, text = (theme.BRASS, theme.INK) if plate.leads else (theme.RAISED, theme.PEARL)
            _draw_tag(p, QPointF(radius, box.bottom() + 4), plate.place, fill, text)
        if plate.crowned:
            draw_svg(p, ASSETS / "crown.svg", around(QPointF(radius, -7), 13))
        elif plate.dealer:
            _draw_tag(p, QPointF(140, -2), translate("signs", "Dealer"), theme.PEARL, theme.INK)
        if status := plate.status:
            _draw_tag(p, QPointF(128, box.bottom() + 3), status.text, status.fill, status.ink)
    return picture


@lru_cache(maxsize=8)
def _blank_plate(avatar: int, on_turn: bool, ratio: float) -> QPixmap:
    """The plate whose turn it is is light among dark ones, which reads without colour."""
    box, radius = QRectF(0, 0, PLATE_WIDTH, PLATE_HEIGHT), PLATE_HEIGHT / 2
    with canvas(box.width() + 2 * BLEED, box.height() + 2 * BLEED, ratio) as (picture, p):
        p.translate(BLEED, BLEED)
        draw_shadow(p, box, radius, 8)
        if on_turn:
            draw_box(p, box, radius, theme.BRASS_LIGHT, theme.BRASS, 1.5)
        else:
            draw_box(p, box, radius, theme.PANEL, theme.BRASS_DARK)
        middle = QPointF(radius, radius)
        draw_box(p, around(middle, _RING), _RING, theme.INK, theme.BRASS_DARK)
        draw_avatar(p, avatar, around(middle, _RING - 9))
    return picture


def ring_picture(ring: Ring, ratio: float, zoom: float) -> QPixmap:
    """Returns a segment for each second that is left.

    The last few are also counted out in figures.
    """
    centre, urgent = QPointF(_RING, _RING), ring.left <= LAST_SECONDS
    with canvas(2 * _RING, 2 * _RING, ratio, zoom) as (picture, p):
        if urgent:
            draw_box(p, around(centre, _RING - 9), _RING, theme.ALARM)
            draw_text(p, around(centre, 20), words.number(ring.left), Type.TITLE, theme.PAPER, True)
        # Open at the foot, where the plate has its place tag.
        first, span = 216, 252 / ring.seconds
        for second in range(ring.seconds):
            lit = theme.LOSS if urgent else theme.PAPER
            colour = QColor(lit if second < ring.left else theme.HOVER)
            p.setPen(QPen(colour, 5, c=Qt.PenCapStyle.FlatCap))
            start, sweep = first - second * span - 1, 2 - span
            p.drawArc(around(centre, _RING - 4.8), round(start * 16), round(sweep * 16))
    return picture


def plaque_height(plaque: Plaque) -> int:
    costs, notes = _plaque_lines(plaque)
    return 43 + 19 * len(costs) + (10 + 18 * len(notes) if notes else 0)


def _plaque_lines(plaque: Plaque) -> tuple[list[str], list[str]]:
    """Returns what the contract costs, and under a rule what there is to say of the kingdom."""
    contract, width = plaque.contract, PLAQUE_WIDTH - 24
    beside_emblem = width - 32 * bool(contract.emblem) - _MARK_ROOM * (not plaque.kingdom)
    costs = wrapped(contract.cost or contract.aim, Type.BODY - 1, beside_emblem)
    notes = (wrapped(text, Type.SMALL, width - _MARK_ROOM) for text in plaque.kingdom)
    return costs, [row for rows in notes for row in rows]


def plaque_picture(deck: Deck, plaque: Plaque, ratio: float, zoom: float) -> QPixmap:
    """Returns the sign that says which deal this is, its cost, and whose kingdom it is."""
    contract, mirrored = plaque.contract, QApplication.isRightToLeft()
    start, end = (RIGHT, LEFT) if mirrored else (LEFT, RIGHT)
    indent = 44 if contract.emblem else 12
    line = QRectF(12 if mirrored else indent, 7, PLAQUE_WIDTH - indent - 12, 26)
    costs, notes = _plaque_lines(plaque)
    rule = 43 + 19 * len(costs)
    box = QRectF(0, 0, PLAQUE_WIDTH, plaque_height(plaque))
    with canvas(box.width() + 2 * BLEED, box.height() + 2 * BLEED, ratio, zoom) as (picture, p):
        p.translate(BLEED, BLEED)
        draw_shadow(p, box, 10, 8)
        draw_box(p, box, 10, theme.PANEL, theme.BRASS_DARK)
        for card in contract.emblem[-1:]:
            deck.draw_tile(p, card, QPointF(box.width() - 34 if mirrored else 12, 13))
        counted = text_width(plaque.count, Type.SMALL) + 6
        title = line.adjusted(counted, 0, 0, 0) if mirrored else line.adjusted(0, 0, -counted, 0)
        draw_text(p, title, contract.name, Type.HEADING, theme.BRASS, True, start)
        draw_text(p, line, plaque.count, Type.SMALL, theme.MUTED, align=end)
        for index, text in enumerate(costs):
            draw_text(
                p,
                line.translated(0, 23 + 19 * index),
                text,
                Type.BODY - 1,
                theme.PEARL,
                align=start,
            )
        if notes:
            p.fillRect(QRectF(12, rule - 1, box.width() - 24, 1), theme.HOVER)
        for index, text in enumerate(notes):
            where = QRectF(12, rule + 3 + 18 * index, box.width() - 24, 18)
            draw_text(
                p, where, text, Type.SMALL, theme.MUTED if index else theme.PEARL, not index, start
            )
    return picture


def rows_margin(slots: QRectF) -> float:
    return slots.height() / 50


def rows_picture(
    deck: Deck, slots: Mapping[Card, QRectF], ends: Cards, lit: Cards, ratio: float
) -> QPixmap:
    """Returns the layout's four rows, with a slot for each card that fits next.

    `slots` start at 0, 0. Those that are `lit` are the viewer's to fill.
    """
    whole = reduce(QRectF.united, slots.values())
    margin = rows_margin(whole)
    covered = slots[DECK[0]].right() - slots[DECK[1]].left()
    with canvas(whole.width() + 4 * margin, whole.height() + 2 * margin, ratio) as (picture, p):
        p.translate(2 * margin, margin)
        for suit in Suit:
            row = reduce(QRectF.united, (rect for card, rect in slots.items() if card.suit is suit))
            draw_box(p, row.adjusted(-margin, 0, margin, 0), margin, tint("black", 0.2))
        for card in ends:
            slot = slots[card]
            zoom = slot.height() / TILE_HEIGHT * 0.8
            index = index_picture(deck, card, theme.BRASS_LIGHT, ratio, zoom)
            # Towards the open side, clear of the card that it would be laid beside.
            outward = (card.rank > JACK) - (card.rank < JACK)
            shift = outward * max(slot.width() * 0.07, covered / 2)
            fill = tint(theme.BRASS, 0.3) if card in lit else tint("black", 0.2)
            draw_box(p, slot, margin / 2, fill)
            p.drawPixmap(
                slot.center() + QPointF(shift, 0) - QPointF(TILE_WIDTH, TILE_HEIGHT) * zoom / 2,
                index,
            )
            line = Qt.PenStyle.SolidLine if card in lit else Qt.PenStyle.DashLine
            p.setPen(QPen(QColor(theme.BRASS_LIGHT), slot.width() / 26, line))
            p.drawRoundedRect(grown(slot, -1), margin / 2, margin / 2)
    return picture


def opening_picture(
    deck: Deck, plaque: Plaque, ratio: float, zoom: float, explains: bool
) -> QPixmap:
    """Returns a contract's name, and perhaps its aim and cost, shown until the first lead."""
    width, height = (OPENING_WIDTH, OPENING_HEIGHT) if explains else (260, 168)
    box = QRectF(0, 44, width, height - 44)
    contract, count = plaque.contract, plaque.count
    with canvas(box.width() + 2 * BLEED, box.bottom() + 2 * BLEED, ratio, zoom) as (picture, p):
        p.translate(BLEED, BLEED)
        draw_shadow(p, box, 14, 12)
        draw_box(p, box, 14, theme.PANEL, theme.BRASS_DARK)
        draw_box(p, grown(box, -6), 9, tint("black", 0), tint(theme.BRASS, 0.25))
        for x in (box.left() + 24, box.right() - 24):
            draw_star(p, QPointF(x, box.top() + 24), 6, theme.BRASS)
        deck.draw_fan(p, contract.emblem or (None,) * 3, QPointF(box.center().x(), 44), 60)
        line = QRectF(16, 98, box.width() - 32, 24)
        draw_text(p, line, count, Type.SMALL, theme.MUTED)
        draw_text(p, line.translated(0, 26), contract.name, Type.TITLE, theme.BRASS, True)
        if explains:
            draw_text(p, line.translated(0, 57), contract.aim, Type.HEADING, theme.PEARL)
            draw_text(p, line.translated(0, 84), contract.cost, Type.BODY, theme.PEARL, True)
    return picture


def note_picture(note: Note, ratio: float, zoom: float) -> QPixmap:
    box = QRectF(4, 4, min(text_width(note.text, Type.BODY, True) + 34, 520), 27)
    with canvas(box.width() + 8, box.height() + 8, ratio, zoom) as (picture, p):
        draw_shadow(p, box, 13.5, 4)
        draw_box(p, box, 13.5, note.fill)
        draw_text(p, box.adjusted(12, 0, -12, 0), note.text, Type.BODY, note.ink, True)
    return picture


def points_picture(points: int, ratio: float, zoom: float) -> QPixmap:
    outline = QPainterPath()
    outline.addText(0, 0, theme.font(Type.TITLE, bold=True), words.signed(points))
    box = grown(outline.boundingRect(), 3)
    with canvas(box.width(), box.height(), ratio, zoom * 1.5) as (picture, p):
        p.translate(-box.topLeft())
        p.strokePath(outline, QPen(QColor(theme.INK), 4.5, j=Qt.PenJoinStyle.RoundJoin))
        p.fillPath(outline, QColor(theme.points_colour(points)))
    return picture


def with_medallion(top: QPixmap, centre: QPointF, unit: float) -> QPixmap:
    picture = top.copy()
    with QPainter(picture) as p:
        p.setRenderHint(QPainter.RenderHint.Antialiasing)
        p.translate(centre)
        p.scale(unit, unit)
        draw_medallion(p, QPointF(), 138)
    return picture


def _draw_tag(p: QPainter, centre: QPointF, text: str, fill: str, ink: str) -> None:
    size = Type.SMALL - 1
    box = QRectF(0, 0, min(text_width(text, size, True) + 14, 124), 17)
    box.moveCenter(centre)
    draw_box(p, box, 8.5, fill, theme.INK)
    draw_text(p, box.adjusted(5, 0, -5, 0), text, size, ink, True)
