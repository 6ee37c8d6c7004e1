"""The pages that are a step away from the home page."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import column, frame, label, picture, row, screen_ratio, tile
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control


class MorePanel(Panel):
    WIDTH = 560

    show_challenges = Signal()
    show_rating = Signal()
    show_family = Signal()
    show_pad = Signal()

    def title(self) -> str:
        return self.tr("More")

    def body(self) -> QLayout:
        challenges = self._way_to(
            "challenges",
            self.tr("Challenges"),
            self.tr("Have a friend play your cards, or play theirs"),
            self.show_challenges,
        )
        return column(
            main_control(challenges),
            self._way_to(
                "rating",
                self.tr("Rating"),
                self.tr("Where you stand among the bots, and what costs you most"),
                self.show_rating,
            ),
            self._way_to(
                "family",
                self.tr("Family table"),
                self.tr("Who leads over all your evenings, and who beats whom"),
                self.show_family,
            ),
            self._way_to(
                "pad",
                self.tr("Score pad"),
                self.tr("Keep the score of a game with real cards, here or from a phone"),
                self.show_pad,
            ),
            gap=8,
        )

    def _way_to(self, name: str, title: str, about: str, chosen: SignalInstance) -> QWidget:
        """Returns a large button. `name` is also that of its icon."""

        def go() -> None:
            self.dismiss()
            chosen.emit()

        icon = picture(icon_picture(name, px(34), screen_ratio(), theme.BRASS))
        face = row(icon, column(label(title, "strong"), label(about, "small", wrap=True), gap=0))
        face.setStretch(1, 1)
        face.setSpacing(px(14))
        return tile(name, title, about, go, frame("", face, padding=12))
