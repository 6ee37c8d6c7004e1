"""The player's name and avatar, and the other people who play on this computer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from trix_desktop.signals import TypedSignal
from trix_desktop.table.setup import AVATAR_COUNT
from trix_desktop.ui.art.emblems import avatar_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.choices import PreferencePanel, form
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    icon_button,
    label,
    paragraph,
    row,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words


class ProfilePanel(PreferencePanel):
    WIDTH = 620

    switching = TypedSignal[Path]()
    adding = Signal()
    removing = TypedSignal[Path]()

    def __init__(self, settings: Settings, profiles: Profiles) -> None:
        super().__init__(settings)
        self._profiles = profiles

    def title(self) -> str:
        return self.tr("Name and avatar")

    def body(self) -> QLayout:
        title, name = self.name_line()
        name.selectAll()
        avatars = self.line(
            "avatar",
            self.tr("Avatar"),
            [(avatar, words.avatar_name(avatar)) for avatar in range(AVATAR_COUNT)],
            lambda avatar: avatar_picture(avatar, px(42), screen_ratio()),
        )
        others = [each for each in self._profiles.folders if each != self.settings.folder]
        return column(
            form((title, main_control(name)), avatars),
            label(self.tr("Sharing this computer?"), "heading"),
            paragraph(self.tr("Each player keeps a name, a language, chips and games."), "small"),
            *map(self._other, others),
            gap=6,
        )

    def buttons(self) -> Sequence[Part]:
        add = button("add_player", self.tr("Add a player"), self.adding.emit, icon="join")
        return add, None, button("done", self.tr("Done"), self.dismiss, "primary")

    def _other(self, folder: Path) -> QLayout:
        person = Settings(folder).now.person
        first = folder == self._profiles.root
        key = "1" if first else folder.name
        text = " " + self.tr("Switch to {name}").format(name=words.player_name(person))
        switch = button(f"player:{key}", text, partial(self.switching.emit, folder))
        set_icon(switch, avatar_picture(person.avatar, px(26), screen_ratio()))
        layout = row(switch, gap=6)
        layout.setStretch(0, 1)
        if not first:
            remove = partial(self.removing.emit, folder)
            layout.addWidget(icon_button(f"remove:{key}", self.tr("Remove"), remove, "close"))
        return layout
