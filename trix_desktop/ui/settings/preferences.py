"""A player's choices: one immutable value, kept in an INI file beside their games."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import Meta
from PySide6.QtCore import QFile, QObject, QSettings, Signal

from trix_desktop.bots.levels import Level
from trix_desktop.rules.house_rules import HouseRules
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.table.setup import (
    DEFAULT_CLOCK,
    STAKES,
    Avatar,
    Clock,
    Levels,
    Player,
    Stake,
    Terms,
    playable,
)
from trix_desktop.text import plain_name

if TYPE_CHECKING:
    from trix_desktop.storage.store import Summary

FILE_NAME = "settings.ini"

Language = Literal["ar", "en"]
Felt = Literal["cafe", "night", "wine"]
Back = Literal["pomegranate", "lapis", "turquoise", "ebony"]
Speed = Literal["slow", "normal", "fast"]


class Preferences(HouseRules, frozen=True):
    """Each house rule is kept even while the chosen game does not have it."""

    name: str = ""
    avatar: Avatar = 0
    language: Language | None = None
    """None follows the system."""
    arabic_digits: bool = False
    text_percent: Literal[100, 125, 150] = 100
    welcomed: bool = False
    """The first launch has asked for a name and a game."""

    level: Level = Level.NORMAL
    seat_levels: Levels | None = None
    """None has `level` in every seat."""
    clock: Clock = DEFAULT_CLOCK
    stake: Stake = 0
    game: str = "standard"
    room_screen: bool = False
    """The player hosts with no seat, and shows the table to the room."""
    way_in: Literal["tunnel", "relay"] | None = None
    """How invited guests reach a table that this player hosts. None until the first invitation."""
    relay: str = ""
    relay_password: str = ""

    felt: Felt = "cafe"
    back: Back = "pomegranate"
    four_colours: bool = False
    large_index: bool = False
    high_cards_first: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False

    confirm_cards: bool = False
    play_only_card: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    mute_chat: bool = False
    quips: bool = True
    reactions: bool = True
    lessons_done: tuple[str, ...] = ()
    """The keys of the lessons that this player has finished."""
    contracts_explained: tuple[str, ...] = ()
    """A contract's key, once for each deal before which its aim was given."""

    @property
    def person(self) -> Player:
        return Player(plain_name(self.name), self.avatar)

    @property
    def stretch(self) -> float:
        """Returns what the speed multiplies every animation by, and offline every pause."""
        return {"slow": 1.5, "normal": 1.0, "fast": 0.45}[self.speed]

    @property
    def rules(self) -> Rules:
        return Rules.fitted(self.game, msgspec.structs.asdict(self))

    @property
    def levels(self) -> Levels:
        """Returns the bots' levels.

        Normal stands for one that the chosen rules do not offer, and the choice is kept.
        """
        return tuple(playable(each, self.rules) for each in self.seat_levels or (self.level,) * 3)

    def terms_within(self, summary: "Summary | None") -> Terms:
        """Returns the chosen terms, with the stake lowered to one that the player can pay."""
        offers = (Terms(self.rules, self.clock, s) for s in reversed(STAKES) if s <= self.stake)
        return next(terms for terms in offers if summary is None or summary.can_afford(terms))


class Settings(QObject):
    """The one owner of the preferences. Only changed keys are written, so unknown ones survive."""

    changed = Signal()

    def __init__(self, folder: Path, for_this_run: Mapping[str, object] | None = None) -> None:
        super().__init__()
        self.move_to(folder)
        self.now: Preferences = msgspec.structs.replace(self.now, **(for_this_run or {}))

    def move_to(self, folder: Path) -> None:
        """Takes up another player's preferences."""
        self.folder = folder
        self._file = QSettings(str(folder / FILE_NAME), QSettings.Format.IniFormat)
        self.now = self._read()
        self._hide_password()
        self.changed.emit()

    def change(self, **changes: object) -> None:
        for key, value in changes.items():
            # As JSON, because INI has no types, and gives "@" and "," meanings of its own.
            self._file.setValue(key, msgspec.json.encode(value).decode())
        self._file.sync()
        self.now = msgspec.structs.replace(self.now, **changes)
        self._hide_password()
        self.changed.emit()

    def enlarge_text(self, percent: int) -> None:
        """Enlarges text to at least `percent` for now.

        The player's own choice stays in the file.
        """
        size = max(percent, self._read().text_percent)
        self.now = msgspec.structs.replace(self.now, text_percent=size)
        self.changed.emit()

    def _hide_password(self) -> None:
        """Closes the file to this computer's other accounts, if it holds a relay's password."""
        if self.now.relay_password:
            own = QFile.Permission.ReadOwner | QFile.Permission.WriteOwner
            QFile.setPermissions(self._file.fileName(), own)

    def _read(self) -> Preferences:
        """Reads the file.

        A value that is damaged, or from a later release, gives way to its default alone.
        """
        values = {}
        for field in msgspec.structs.fields(Preferences):
            stored = self._file.value(field.name)
            if isinstance(stored, str):
                try:
                    values[field.name] = msgspec.json.decode(stored, type=field.type)
                except msgspec.DecodeError:
                    continue
        if values.get("game") not in GAMES:
            values.pop("game", None)
        return Preferences(**values)
