"""The host's dialog for changing an open table's terms."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Summary
from trix_desktop.table.lobby import SetTerms
from trix_desktop.ui.panels.choices import form
from trix_desktop.ui.panels.options import OptionsPanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, paragraph
from trix_desktop.ui.widgets.rebuildable import main_control


class TermsPanel(OptionsPanel):
    requested = TypedSignal[SetTerms]()

    def __init__(self, settings: Settings, summary: Summary, seated: bool) -> None:
        super().__init__(settings, summary)
        self._seated = seated

    @property
    def purse(self) -> Summary | None:
        return self.summary if self._seated else None

    def body(self) -> QLayout:
        meaning = self.tr("Everyone keeps their seat. With a stake, each guest is asked again.")
        return form(*self.game_lines(), *self.terms_lines(), ("", paragraph(meaning, "small")))

    def buttons(self) -> Sequence[Part]:
        use = button("use", self.tr("Use these terms"), self.submit, "primary")
        return None, button("cancel", self.tr("Cancel"), self.dismiss), main_control(use)

    def submit(self) -> None:
        self.requested.emit(SetTerms(self.settings.now.terms_within(self.purse)))
        self.dismiss()
