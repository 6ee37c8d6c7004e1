"""The reactions, one click each, over the player's own plate."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.table.table_talk import React, Reaction
from trix_desktop.ui.art.emblems import sticker_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import button, holder, row, screen_ratio, set_icon
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import table_talk


class ReactionBar(Rebuildable):
    reacted = TypedSignal[React]()

    def __init__(self, page: QWidget, table: TableView, settings: Settings) -> None:
        super().__init__(page)
        self._page, self._table, self._settings = page, table, settings
        self.hide()
        for reaction, shortcut in zip(Reaction, keys.REACTIONS, strict=True):
            keys.bind(page, shortcut, partial(self._react, reaction))
        table.laid_out.connect(self.rebuild)
        table.shown.connect(self.place)
        settings.changed.connect(self.place)
        self.rebuild()

    def build(self) -> QWidget:
        layout = row(gap=4)
        for reaction, (key, *_) in zip(Reaction, keys.REACTIONS, strict=True):
            name = table_talk.reaction(reaction)
            sticker = button(f"react:{reaction}", name, partial(self._react, reaction), "sticker")
            sticker.setText("")
            sticker.setToolTip(f"{name} ({key})")
            set_icon(sticker, sticker_picture(reaction, px(22), screen_ratio()))
            layout.addWidget(sticker)
        return holder(layout)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()

    @property
    def _is_offered(self) -> bool:
        table = self._table
        return self._settings.now.reactions and table.state is not None and not table.for_the_room

    def _react(self, reaction: Reaction) -> None:
        if self._is_offered:
            self.reacted.emit(React(reaction))

    def place(self) -> None:
        """Puts the bar above the plate and any sign there.

        With no room, or under a result, it is hidden and only its keys work.
        """
        places, signs = self._table.places, self._table.signs.boxes.values()
        plate = places.plate(TableSide.BOTTOM)
        box = QRectF(self.rect())
        box.moveBottomRight(plate.topRight() - QPointF(0, 13 * places.text_unit))
        for sign in sorted(signs, key=QRectF.bottom, reverse=True):
            if sign.intersects(box):
                box.moveBottom(sign.top() - px(4))
        self.move(box.topLeft().toPoint())
        fits = box.top() > places.plate(TableSide.LEFT).bottom()
        self.setVisible(self._is_offered and fits and self._table.isEnabledTo(self._page))
