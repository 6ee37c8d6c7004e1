"""A game's row in the history."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.rules.seats import SEATS, Seat, round_from
from trix_desktop.storage.listings import Entry, Origin, Status
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import LEFT, RIGHT, draw_box, draw_star, draw_text, text_width
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import button, directed, frame, icon_button, row, switch_off
from trix_desktop.ui.wording import dates, games, words
from trix_desktop.ui.wording.scores import final_place
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate


def row_height() -> int:
    return text_px(44) + px(10)


def game_row(entry: Entry, act: Callable[[str, Entry], object], worded: bool) -> QWidget:
    """Builds a game's row.

    Its buttons are named `action:id:seat`, and `act` is given the action.
    """
    facts, in_play = Facts(entry), entry.status is Status.PLAYING
    layout = row(facts, gap=4)
    dealt = bool(entry.deals) or not (in_play or entry.origin is Origin.LAN)
    for action, icon, text, enabled in (
        ("replay", "play", translate("history", "Replay"), dealt),
        ("review", "review", translate("history", "Review"), bool(entry.deals)),
        ("share", "share", translate("history", "Share"), entry.finished),
        ("export", "export", translate("history", "Export"), dealt),
        ("delete", "delete", translate("history", "Delete"), not in_play),
    ):
        name, press = f"{action}:{entry.id}:{entry.seat}", partial(act, action, entry)
        if worded and action in ("replay", "review"):
            control = button(name, text, press, "tool", icon)
        else:
            control = icon_button(name, text, press, icon)
        if not enabled:
            switch_off(control, icon)
        control.setAccessibleDescription(facts.accessibleName())
        layout.addWidget(control)
    line = frame("row", layout)
    layout.setContentsMargins(px(8), 0, px(8), 0)
    line.setFixedHeight(row_height())
    return line


class Facts(QWidget):
    """Painted, so that its columns line up from row to row and a long name gives way."""

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry = entry
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        place = _place(entry)
        said = title(entry), dates.moment(entry.started), place, *_result(entry), *_company(entry)
        self.setAccessibleName(spoken(". ".join(filter(None, (*said, *_tags(entry))))))

    def sizeHint(self) -> QSize:
        return QSize(px(300), row_height())

    def paintEvent(self, _: object) -> None:
        entry, badge, gap = self.entry, text_px(44), px(10)
        first, last = badge + gap, min(text_px(118), self.width() * 0.24)
        width = self.width() - first - last - 3 * gap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_badge(painter, self._box(0, badge, badge))
            self._draw_lines(
                painter, first, width * 0.42, title(entry), dates.moment(entry.started)
            )
            self._draw_company(painter, first + width * 0.42 + gap, width * 0.58)
            colour = theme.points_colour(entry.points or 0) if entry.place else theme.PEARL
            self._draw_lines(painter, self.width() - last - gap, last, *_result(entry), colour)

    def _box(self, start: float, width: float, height: float, line: int = 0) -> QRectF:
        """Returns the box for a line of text.

        `start` counts from the reader's margin. Line −1 is the upper, and 1 the lower.
        """
        left = self.width() - start - width if self.isRightToLeft() else start
        return QRectF(left, (self.height() - height) / 2 + line * text_px(10.5), width, height)

    def _write(
        self, painter: QPainter, box: QRectF, text: str, size: Type, colour: str, bold: bool = False
    ) -> None:
        align = RIGHT if self.isRightToLeft() else LEFT
        draw_text(painter, box, directed(text), text_px(size), colour, bold, align)

    def _draw_lines(
        self,
        painter: QPainter,
        start: float,
        width: float,
        upper: str,
        lower: str,
        colour: str = theme.PEARL,
    ) -> None:
        box = self._box(start, width, text_px(22), -1 if lower else 0)
        self._write(painter, box, upper, Type.BODY, colour, True)
        self._write(
            painter, self._box(start, width, text_px(22), 1), lower, Type.SMALL, theme.MUTED
        )

    def _draw_badge(self, painter: QPainter, box: QRectF) -> None:
        place = self.entry.place
        starred = place == 1 and not _is_drawn(self.entry)
        inner = box.adjusted(px(3), px(3), -px(3), -px(3))
        if starred:
            draw_star(painter, box.center(), box.width() / 2 + px(1), theme.BRASS)
        else:
            draw_box(painter, inner, inner.width() / 2, theme.PANEL)
        colour = theme.INK if starred else theme.PEARL if place else theme.MUTED
        text = _place(self.entry) or "–"
        draw_text(painter, inner.adjusted(2, 0, -2, 0), text, text_px(Type.SMALL), colour, True)

    def _draw_company(self, painter: QPainter, start: float, width: float) -> None:
        """Draws the other players' names, over their avatars and the game's tags."""
        entry, size, end = self.entry, text_px(19), start + width
        names, level = _company(entry)
        self._write(painter, self._box(start, width, size, -1), names, Type.BODY, theme.PEARL)
        for seat in _others(entry):
            draw_avatar(painter, entry.players[seat].avatar, self._box(start, size, size, 1))
            start += size + px(2)
        start += px(4)
        for text in filter(None, (*_tags(entry), level)):
            wide = min(text_width(text, text_px(Type.SMALL - 1)) + px(12), end - start)
            if wide > px(30):
                box = self._box(start, wide, size - 1, 1)
                draw_box(painter, box, px(6), theme.PANEL)
                colour = theme.MUTED if text == level else theme.BRASS_LIGHT
                draw_text(painter, box, text, text_px(Type.SMALL - 1), colour)
            start += wide + px(4)


def title(entry: Entry) -> str:
    return words.listed([games.name(entry.game), *[games.sides_name(True)] * entry.partners])


def _place(entry: Entry) -> str:
    if entry.place is None or entry.seat is None:
        return ""
    return final_place(entry.places, entry.seat, entry.partners)


def _is_drawn(entry: Entry) -> bool:
    return entry.partners and max(entry.places) == 1


def _others(entry: Entry) -> tuple[Seat, ...]:
    return tuple(SEATS) if entry.seat is None else round_from(entry.seat)[1:]


def _company(entry: Entry) -> tuple[str, str]:
    """Returns who else played, and the levels of those that were bots."""
    others = [entry.players[seat] for seat in _others(entry)]
    levels = dict.fromkeys(words.level_name(player.level) for player in others if player.level)
    return words.listed([words.player_name(player) for player in others]), words.listed([*levels])


def _tags(entry: Entry) -> list[str]:
    origins = {
        Origin.LAN: translate("history", "Network"),
        Origin.IMPORTED: translate("history", "Imported"),
    }
    assisted = translate("history", "Assisted") if entry.assisted else None
    occasion = entry.preset_key and games.occasion_name(entry.preset_key)
    return [tag for tag in (occasion, assisted, origins.get(entry.origin)) if tag]


def _result(entry: Entry) -> tuple[str, str]:
    """Returns how it ended, and under that the chips or how far it got."""
    chips = translate("history", "Chips: {change}").format(change=words.signed(entry.chips))
    if entry.place and entry.points is not None:
        return words.signed(entry.points), chips if entry.chips else ""
    if entry.finished and _is_drawn(entry):
        return translate("standing", "Draw"), ""
    if entry.finished:
        winners = [words.player_name(entry.players[s]) for s in SEATS if entry.places[s] == 1]
        won = translate("history", "The winners")
        return words.listed(winners), won if entry.partners else translate("history", "First place")
    ending = {
        Status.PLAYING: translate("history", "In play"),
        Status.ABANDONED: translate("history", "Abandoned"),
    }.get(entry.status, translate("history", "Unfinished"))
    return ending, chips if entry.chips else words.deal_count(entry.deals, entry.deal_count)
