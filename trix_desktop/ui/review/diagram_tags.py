"""A diagram's small print: the tags under each seat, and the cards that have gone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import draw_box, draw_text, text_width
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.review.position_facts import SeatFacts
from trix_desktop.ui.wording.words import translate, tricks

TIMES_TWO = "\u2066×2\u2069"
LINE, TEXT_SIZE = 17, 11
"""The height of a line of tags, and of their text."""

_HEIGHT, _SIGN, _PAD, _GAP = 15, 11, 3, 2
_CAPTION_WIDTH = 44
_LONG_RUN = 4
_SPAN = 14
"""From the first rank of a long run to its last, across the dash."""


@dataclass(frozen=True)
class Tag:
    """A few words, with a card before them or some suits after them."""

    text: str = ""
    card: Card | None = None
    suits: tuple[Suit, ...] = ()
    fill: str = theme.PAPER
    ink: str = theme.INK

    @property
    def width(self) -> float:
        signs = len(self.suits) + 2 * bool(self.card)
        return self._text_width + signs * _SIGN + 2 * _PAD

    @property
    def _text_width(self) -> float:
        return text_width(self.text, TEXT_SIZE, True) + 1 if self.text else 0

    def draw(self, painter: QPainter, deck: Deck, corner: QPointF) -> None:
        box = QRectF(corner.x(), corner.y(), self.width, _HEIGHT)
        draw_box(painter, box, 3, self.fill)
        left = box.left() + _PAD
        if self.card:
            deck.draw_rank(painter, self.card, _sign(left, box))
            deck.draw_suit(painter, self.card.suit, _sign(left + _SIGN, box))
            left += 2 * _SIGN
        words, suits = QRectF(left, box.top() - 0.5, self._text_width, _HEIGHT), left
        if QApplication.isRightToLeft():  # The suits are read after the words.
            words.translate(len(self.suits) * _SIGN, 0)
        else:
            suits = words.right()
        draw_text(painter, words, self.text, TEXT_SIZE, self.ink, bold=True)
        for index, suit in enumerate(self.suits):
            deck.draw_suit(painter, suit, _sign(suits + index * _SIGN, box))


def tag_lines(facts: SeatFacts, doubled: bool, width: float) -> list[list[Tag]]:
    """Returns a seat's tags, in lines of that width. Its face-up cards are `doubled`, or twos."""
    lines: list[list[Tag]] = []
    for tag in _tags(facts, doubled):
        if lines and _width([*lines[-1], tag]) <= width:
            lines[-1].append(tag)
        else:
            lines.append([tag])
    return lines


def draw_tags(painter: QPainter, deck: Deck, lines: Sequence[Sequence[Tag]], top: QPointF) -> None:
    """Draws the lines centred under `top`."""
    for number, line in enumerate(lines):
        corner = top + QPointF(-_width(line) / 2, number * LINE)
        for tag in line:
            tag.draw(painter, deck, corner)
            corner += QPointF(tag.width + _GAP, 0)


def draw_gone(painter: QPainter, deck: Deck, gone: Mapping[Suit, Cards], room: QRectF) -> None:
    """Draws a strip of ranks for each suit, two to a line, after a caption."""
    caption = QRectF(room.left(), room.top(), _CAPTION_WIDTH - _PAD, room.height() - _GAP)
    draw_text(painter, caption, translate("review", "Gone"), TEXT_SIZE, theme.PEARL, bold=True)
    width = (room.width() - _CAPTION_WIDTH - _GAP) / 2
    for index, (suit, cards) in enumerate(gone.items()):
        line, place = divmod(index, 2)
        left = room.left() + _CAPTION_WIDTH + place * (width + _GAP)
        strip = QRectF(left, room.top() + line * LINE, width, _HEIGHT)
        draw_box(painter, strip, 3, theme.PEARL)
        deck.draw_suit(painter, suit, _sign(left + _PAD, strip))
        _draw_ranks(painter, deck, cards, strip.adjusted(_SIGN + 2 * _PAD, 0, -_GAP, 0))


def spans(cards: Cards) -> list[Cards]:
    """Returns a suit's cards one by one, but each long run as its two ends."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and abs(runs[-1][-1].rank - card.rank) == 1:
            runs[-1].append(card)
        else:
            runs.append([card])
    result: list[Cards] = []
    for run in runs:
        result += [(run[0], run[-1])] if len(run) >= _LONG_RUN else [(card,) for card in run]
    return result


def _draw_ranks(painter: QPainter, deck: Deck, cards: Cards, room: QRectF) -> None:
    written, left = spans(cards), room.left()
    needed = sum(_SIGN + _SPAN * (len(each) - 1) for each in written)
    gap = min(_PAD, (room.width() - needed) / max(len(written) - 1, 1))
    for first, *rest in written:
        deck.draw_rank(painter, first, _sign(left, room))
        for last in rest:
            middle = left + (_SIGN + _SPAN) / 2
            draw_box(painter, QRectF(middle - 2.5, room.center().y() - 0.5, 5, 1.3), 0, theme.INK)
            left += _SPAN
            deck.draw_rank(painter, last, _sign(left, room))
        left += _SIGN + gap


def _tags(facts: SeatFacts, doubled: bool) -> Iterator[Tag]:
    if facts.partner:
        yield Tag(translate("review", "Partner"), fill=theme.BRASS)
    if facts.tricks:
        yield Tag(tricks(facts.tricks), fill=theme.MUTED)
    for card in facts.face_up:
        yield Tag(TIMES_TWO if doubled else "", card, ink=theme.ALARM)
    if facts.void:
        yield Tag(translate("review", "no", "before the suits that a seat lacks"), suits=facts.void)
    if facts.passed:
        yield Tag(translate("review", "Pass"), fill=theme.MUTED)


def _width(line: Sequence[Tag]) -> float:
    return sum(tag.width + _GAP for tag in line) - _GAP


def _sign(left: float, box: QRectF) -> QRectF:
    return QRectF(left, box.top() + 1, _SIGN, box.height() - 2)
