"""Finds what is out of the window, cut short or lying on something else."""

from itertools import combinations

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from trix_desktop.rules.cards import Card
from trix_desktop.ui.art.cards import card_rect
from trix_desktop.ui.scene.accessibility import AccessibleTable
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording.screen_reader import spoken

CONTROLS = QAbstractButton | QLabel | QLineEdit | QComboBox
SLACK = 2
"""Pixels that rounding may cost."""


def misfits(trix):
    """A sentence for each, about the panel on top or else the page."""
    for _ in range(3):  # Each level of nested layouts asks the next to lay itself out.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    root = trix.pages.overlay.top or trix.pages.front
    shown = [each for each in root.findChildren(QWidget) if each.isVisible()]
    shown = [each for each in shown if not isinstance(each.parent(), AccessibleTable)]
    for widget in shown:
        yield from cut_short(widget)
    controls = [each for each in shown if isinstance(each, CONTROLS)]
    for (one, here), (other, there) in combinations([(w, place(w)) for w in controls], 2):
        if meet(here, there) and not layered(one, other):
            yield f"{name(one)} overlaps {name(other)}"
    covered = any(isinstance(each, Overlay) for each in shown)
    for table in (each for each in shown if isinstance(each, TableView) and not covered):
        yield from on_the_table(table, shown)


def cut_short(widget):
    parent = widget.parentWidget()
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        yield f"{name(widget)} scrolls sideways by {widget.horizontalScrollBar().maximum()}"
    if not isinstance(parent.parentWidget(), QScrollArea):
        room = parent.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK)
        if not widget.size().isEmpty() and not room.contains(widget.geometry()):
            yield f"{name(widget)} is outside {name(parent)}"
    if isinstance(widget, QLabel | QAbstractButton | QComboBox) and words_of(widget):
        needed = widget.minimumSizeHint()
        if widget.hasHeightForWidth():
            needed.setHeight(widget.heightForWidth(widget.width()))
        if needed.width() > widget.width() + SLACK or needed.height() > widget.height() + SLACK:
            yield f"{name(widget)} needs {needed.toTuple()} and has {widget.size().toTuple()}"


def on_the_table(table, shown):
    """Signs, face-up cards, and the widgets that lie on the felt."""
    boxes = dict(table.signs.boxes)
    if opening := boxes.get("opening"):  # Its top fifth is empty but for a fan in the middle.
        boxes["opening"] = opening.adjusted(0, opening.height() / 5, 0, 0)
    signs = list(boxes.items())
    poses = {key: sprite.target for key, sprite in table.cards.sprites.items()}
    cards = [
        (key, card_rect(pose.width).translated(pose.x, pose.y))
        for key, pose in poses.items()
        if pose.facing > 0 and pose.opacity
    ]
    widgets = [
        (each, QRectF(place(each)))
        for each in shown
        if isinstance(each, Rebuildable) or each.objectName() in ("hurry", "forced")
        if each.parent() is not table  # A replay's result is a panel, and lies over the table.
    ]
    for key, box in (*signs, *cards):
        if not QRectF(table.rect()).contains(box):
            yield f"{key} is off the table"
    for (one, here), (other, there) in (
        *combinations((*signs, *widgets), 2),
        *((each, card) for each in (*signs, *widgets) for card in cards),
    ):
        if meet(here, there) and not meant_to_meet(one, other):
            yield f"{name(one)} overlaps {name(other)}"


def meant_to_meet(one, other):
    kinds = {each[0] if isinstance(each, tuple) else each for each in (one, other)}
    if isinstance(other, Card):
        # Open hands are tucked behind their plates, and the note touches the edge of a lifted card.
        return bool(kinds & {"rows", "plate", "note"})
    return kinds == {"plate", "ring"}


def layered(one, other):
    """A button may bear labels, and a panel lies over its page."""
    overlays = [[w for w in lineage(each) if isinstance(w, Overlay)] for each in (one, other)]
    blank = isinstance(one, QAbstractButton) and not spoken(one.text()) and one.icon().isNull()
    return blank or overlays[0] != overlays[1]


def lineage(widget):
    while widget is not None:
        yield widget
        widget = widget.parentWidget()


def place(widget):
    """Returns the part of it that is not scrolled out of view."""
    rect = widget.window().rect()
    for each in lineage(widget):
        rect &= QRect(each.mapTo(each.window(), QPoint()), each.size())
    return rect


def meet(one, other):
    return one.intersects(other) and min((one & other).size().toTuple()) > SLACK


def words_of(widget):
    return widget.currentText() if isinstance(widget, QComboBox) else widget.text()


def name(thing):
    if not isinstance(thing, QWidget):
        return str(thing)
    said = words_of(thing)[:30] if isinstance(thing, CONTROLS) else ""
    return f"{type(thing).__name__}({thing.objectName() or said})"
