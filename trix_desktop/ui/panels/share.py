"""Shares a result, as a picture and perhaps as a few lines of text."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLayout

from trix_desktop.rules.view import total
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.poster import Poster, PosterRow, poster_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.sheet import kingdom_name
from trix_desktop.ui.widgets.basic import Part, button, column, label, picture, row, screen_ratio
from trix_desktop.ui.widgets.file_dialog import FileDialogs, write_whole
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.wording import dates, games, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.scores import final_place
from trix_desktop.ui.wording.screen_reader import announce, spoken
from trix_desktop.ui.wording.words import translate


class SendingPanel(Panel):
    """Copies or saves something for a chat, and says how that went."""

    def __init__(self, dialogs: FileDialogs) -> None:
        super().__init__()
        self._dialogs = dialogs
        self._outcome: Callable[[], str] = str
        self._failed = False

    def outcome(self) -> Part:
        role = "problem" if self._failed else "lead"
        return label(self._outcome() or " ", role, centred=True, wrap=True)

    def copy(self, what: str | QPixmap) -> None:
        if isinstance(what, str):
            # Only right-to-left text needs its direction marks, which some programs show as boxes.
            QApplication.clipboard().setText(what if self.isRightToLeft() else spoken(what))
        else:
            QApplication.clipboard().setImage(what.toImage())
        self._report(lambda: translate("sending", "Copied. Paste it into your chat."))

    def save(self, kind: str, name: str, data: bytes, then: Callable[[], object] = str) -> None:
        from trix_desktop.ui.panels.record import cause_of

        def write(files: Sequence[Path]) -> None:
            if error := write_whole(files[0], data):
                self._report(lambda: cause_of(error), failed=True)
            else:
                self._report(lambda: translate("sending", "Saved. Attach it to your message."))
                then()

        self._dialogs.save(self.title(), kind, name, write)

    def _report(self, outcome: Callable[[], str], failed: bool = False) -> None:
        self._outcome, self._failed = outcome, failed
        self.rebuild()
        announce(self, outcome())


class SharePanel(SendingPanel):
    """Takes functions, not words, so that what is shared follows a change of language."""

    WIDTH = 700

    def __init__(
        self,
        dialogs: FileDialogs,
        felt: str,
        poster: Callable[[], Poster],
        text: Callable[[], str] | None = None,
        challenge: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(dialogs)
        self._felt, self._poster, self._text, self._challenge = felt, poster, text, challenge

    def title(self) -> str:
        return self.tr("Share")

    def gist(self) -> str:
        poster = self._poster()
        rows = (
            words.listed([each.name, *(text for text, _ in each.cells[-2:])])
            for each in poster.rows
        )
        return spoken(". ".join([poster.title, poster.subtitle, *rows]))

    def body(self) -> QLayout:
        ratio, height = screen_ratio(), px(190 if is_low(self) else 300)
        preview = self._picture().scaled(
            round(px(560) * ratio),
            round(height * ratio),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        preview.setDevicePixelRatio(ratio)
        return column(row(None, picture(preview, self.gist()), None))

    def buttons(self) -> Sequence[Part]:
        ways = [
            button("save_picture", self.tr("Save picture"), self._save_picture, icon="export"),
            button(
                "copy_picture",
                self.tr("Copy picture"),
                lambda: self.copy(self._picture()),
                "" if self._text else "primary",
                "copy",
            ),
        ]
        if text := self._text:
            copy = self.tr("Copy as text")
            ways.append(button("copy_text", copy, lambda: self.copy(text()), "primary", "chat"))
        main_control(ways[-1])
        line = row(None, *ways, gap=8)
        if self._challenge:
            title = self.tr("Challenge a friend")
            line.insertWidget(0, button("challenge", title, self._challenge, icon="challenges"))
        return (column(self.outcome(), line, gap=6),)

    def _picture(self) -> QPixmap:
        return poster_picture(self._poster(), self._felt)

    def _save_picture(self) -> None:
        png = QBuffer()
        self._picture().save(png, "PNG")
        self.save(self.tr("Pictures"), "trix.png", bytes(png.data().data()))


def points_cell(points: int) -> tuple[str, str]:
    return words.signed(points), theme.points_colour(points)


def standings_poster(state: State, when: float) -> Poster:
    view, rules, standing = state.view, state.view.rules, state.view.standing
    if view.kingdom_count > 1:
        kingdoms = range(view.kingdom_count)
        parts = [
            (kingdom_name(n), total([line for line in view.sheet if line.kingdom == n]))
            for n in kingdoms
        ]
    else:
        parts = [(present(line.contract).name, line.points) for line in view.sheet]
    rows = [
        PosterRow(
            [state.players[seat].avatar for seat in side],
            words.listed([words.player_name(state.players[seat]) for seat in side]),
            [
                *(points_cell(points[side[0]]) for _, points in parts),
                points_cell(standing.points[side[0]]),
                (final_place(standing.places, side[0], rules.partners), theme.BRASS),
            ],
            marked=standing.places[side[0]] == 1,
        )
        for side in sorted(view.sides, key=lambda side: standing.places[side[0]])
    ]
    bots = [player.level for player in state.players if player.level]
    notes = [games.bots_name(bots)] if bots else []
    notes += [translate("history", "Assisted")] if state.assisted else []
    return Poster(
        translate("sharing", "Trix"),
        words.SEPARATOR.join([games.full_name(rules), dates.in_full(dates.on(when))]),
        [*(heading for heading, _ in parts), *result_headings(rules.partners)],
        rows,
        words.SEPARATOR.join(notes),
    )


def result_headings(partners: bool) -> tuple[str, str]:
    place = translate("sheet", "Result") if partners else translate("sheet", "Place")
    return translate("sheet", "Points"), place
