"""The player's name and avatar."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.table.setup import AVATAR_COUNT
from trix_desktop.text import MAX_NAME_LENGTH, plain_name
from trix_desktop.ui import words
from trix_desktop.ui.art.emblems import avatar_picture
from trix_desktop.ui.panels.choices import PreferencePanel, form
from trix_desktop.ui.surface import main_control
from trix_desktop.ui.theme import px
from trix_desktop.ui.widgets import Part, button, line_edit, screen_ratio


class ProfilePanel(PreferencePanel):
    WIDTH = 600

    def title(self) -> str:
        return self.tr("Name and avatar")

    def body(self) -> QLayout:
        name = line_edit(
            "name",
            self.tr("Name"),
            self.settings.now.name,
            MAX_NAME_LENGTH,
            lambda text: self.settings.change(name=plain_name(text)),
        )
        name.setPlaceholderText(self.tr("What should the table call you?"))
        name.returnPressed.connect(self.dismiss)
        return form(
            (self.tr("Name"), main_control(name)),
            self.line(
                "avatar",
                self.tr("Avatar"),
                [(avatar, words.avatar_name(avatar)) for avatar in range(AVATAR_COUNT)],
                lambda avatar: avatar_picture(avatar, px(42), screen_ratio()),
            ),
        )

    def buttons(self) -> Sequence[Part]:
        return None, button("done", self.tr("Done"), self.dismiss, "primary")
