"""Shares a daily result, as a few lines of text or as a poster.

Neither names a contract or a deal's points, since these would help whoever has yet to play.
"""

from collections.abc import Callable

from trix_desktop.contests.daily import YARDSTICKS
from trix_desktop.contests.lines import Line
from trix_desktop.storage.daily_results import DailySheet
from trix_desktop.table.setup import Player
from trix_desktop.ui.art.poster import Poster, PosterRow
from trix_desktop.ui.daily.calendar import streak_line
from trix_desktop.ui.daily.result import place_of, version_line
from trix_desktop.ui.panels.share import SharePanel, points_cell
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, games, words
from trix_desktop.ui.wording.words import translate

_BETTER, _LEVEL, _WORSE = "🟩", "🟨", "🟥"
_BOT_AVATARS = dict(zip(YARDSTICKS, (4, 5, 7), strict=True))


class DailySharePanel(SharePanel):
    def __init__(
        self,
        dialogs: FileDialogs,
        settings: Settings,
        store: StoreClient,
        sheet: DailySheet,
        challenge: Callable[[], object],
    ) -> None:
        super().__init__(
            dialogs,
            settings.now.felt,
            lambda: _poster(self._sheet, settings.now.person),
            lambda: _text(self._sheet),
            challenge,
        )
        self._store, self._sheet = store, sheet

    def refresh(self) -> None:
        """Takes in the line of a bot that was still playing when the panel opened."""
        daily, today = self._sheet.daily, self._sheet.today
        self._store.consult(lambda store: store.daily.sheet(daily, today), self._show, self)

    def _show(self, sheet: DailySheet) -> None:
        self._sheet = sheet
        self.rebuild()


def _text(sheet: DailySheet) -> str:
    assert sheet.own is not None
    own = sheet.own.result
    lines = [
        words.listed([translate("daily", "Trix daily game"), dates.in_full(sheet.daily.day)]),
        f"{games.full_name(sheet.daily.rules)}: "
        + words.listed([words.signed(own.total), place_of(sheet.own)]),
    ]
    for level, line in sheet.bots.items():
        gaps = (mine - its for mine, its in zip(own.points, line.result.points, strict=True))
        marks = "".join(_BETTER if gap > 0 else _WORSE if gap else _LEVEL for gap in gaps)
        lines.append(f"{marks} {words.level_name(level)} {words.signed(line.result.total)}")
    return "\n".join([*lines, _footer(sheet)])


def _poster(sheet: DailySheet, person: Player) -> Poster:
    assert sheet.own is not None

    def row(avatar: int, name: str, line: Line) -> PosterRow:
        return PosterRow([avatar], name, [points_cell(line.result.total)], marked=line is sheet.own)

    rows = [(person.avatar, words.player_name(person), sheet.own)]
    rows += [
        (_BOT_AVATARS[each], words.level_name(each), line) for each, line in sheet.bots.items()
    ]
    rules = sheet.daily.rules
    return Poster(
        translate("daily", "Trix daily game"),
        words.SEPARATOR.join([games.full_name(rules), dates.in_full(sheet.daily.day)]),
        [translate("sheet", "Points")],
        [row(*each) for each in sorted(rows, key=lambda each: -each[2].result.total)],
        _footer(sheet),
    )


def _footer(sheet: DailySheet) -> str:
    assert sheet.own is not None
    assert sheet.attempt is not None
    parts = [version_line(sheet.own.result.bots)]
    if not sheet.attempt.on_time:
        parts.insert(0, translate("calendar", "Played later"))
    elif sheet.streak.days > 1 and sheet.daily.day == sheet.today:
        parts.insert(0, streak_line(sheet.streak.days))
    return words.SEPARATOR.join(parts)
