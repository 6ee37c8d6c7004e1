"""The player's name and avatar."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.table.setup import AVATAR_COUNT
from trix_desktop.ui import words
from trix_desktop.ui.art.emblems import avatar_picture
from trix_desktop.ui.panels.choices import PreferencePanel, form
from trix_desktop.ui.surface import main_control
from trix_desktop.ui.theme import px
from trix_desktop.ui.widgets import Part, button, screen_ratio


class ProfilePanel(PreferencePanel):
    WIDTH = 600

    def title(self) -> str:
        return self.tr("Name and avatar")

    def body(self) -> QLayout:
        title, name = self.name_line()
        return form(
            (title, main_control(name)),
            self.line(
                "avatar",
                self.tr("Avatar"),
                [(avatar, words.avatar_name(avatar)) for avatar in range(AVATAR_COUNT)],
                lambda avatar: avatar_picture(avatar, px(42), screen_ratio()),
            ),
        )

    def buttons(self) -> Sequence[Part]:
        return None, button("done", self.tr("Done"), self.dismiss, "primary")
