"""One person's record against each rival, and with each partner."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.storage.family_people import Person
from trix_desktop.storage.family_table import Balance, FamilyLine
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.history.family_names import face_of, name_of
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets.basic import column, frame, holder, label, row
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_COLOURS = theme.GAIN, theme.MUTED, theme.LOSS


def head_to_head(line: FamilyLine, people: Sequence[Person]) -> QLayout:
    """Builds a row for each of `people` that this person has met, the most often met first."""
    layout, drawn = column(gap=2), translate("head to head", "Drawn")
    against = translate("head to head", "Ahead"), drawn, translate("head to head", "Behind")
    beside = translate("head to head", "Won"), drawn, translate("head to head", "Lost")
    for title, headings, balances in (
        (translate("head to head", "Against"), against, line.rivals),
        (translate("head to head", "As partners"), beside, line.partners),
    ):
        met = [(each, balances[each.key]) for each in people if each.key in balances]
        if met:
            layout.addWidget(holder(_row(row(label(title, "lead")), headings, "small")))
            for person, balance in sorted(met, key=lambda pair: -pair[1].games):
                layout.addWidget(_meetings(person, balance, title, headings))
            layout.addSpacing(px(8))
    layout.addStretch()
    return layout


def _meetings(person: Person, balance: Balance, title: str, headings: Sequence[str]) -> QWidget:
    counts = balance.won, balance.drawn, balance.lost
    who = row(face_of(person, 26), name_label(name_of(person), 110), gap=8)
    figures = list(map(words.figure, counts))
    layout = column(_row(who, figures, "strong"), _bar(counts), gap=3)
    result = frame("record", layout)
    layout.setContentsMargins(0, px(2), 0, px(4))
    said = (f"{heading}: {figure}" for heading, figure in zip(headings, figures, strict=True))
    result.setObjectName(f"{title}:{person.key}")
    result.setAccessibleName(spoken(narration.sentences(f"{title}: {name_of(person)}", *said)))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result


def _row(start: QLayout, texts: Sequence[str], role: str) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(px(4), 0, px(4), 0)
    grid.setSpacing(0)
    grid.addLayout(row(start, None), 0, 0)
    grid.setColumnStretch(0, 1)
    for index, (text, colour) in enumerate(zip(texts, _COLOURS, strict=True), start=1):
        cell = label(text, role, centred=True)
        cell.setStyleSheet(f"color: {colour}")
        grid.addWidget(cell, 0, index)
        grid.setColumnMinimumWidth(index, max(px(52), text_px(44)))
    return grid


def _bar(counts: Sequence[int]) -> QLayout:
    layout = row(gap=2)
    layout.setContentsMargins(px(4), 0, px(4), 0)
    for count, colour in zip(counts, _COLOURS, strict=True):
        if count:
            part = frame("")
            part.setFixedHeight(px(5))
            part.setStyleSheet(f"background: {colour}; border-radius: {px(2)}px")
            layout.addWidget(part, count)
    return layout
