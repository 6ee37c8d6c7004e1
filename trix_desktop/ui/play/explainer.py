"""Has each contract explained for a player's first few deals of it, and only named after that."""

from trix_desktop.table.messages import State
from trix_desktop.ui.settings.preferences import Settings

TIMES = 3


class Explainer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._deal: tuple[str, int, str] | None = None
        self.explains = True
        """Whether the present deal's contract is explained."""

    def follow(self, state: State) -> bool:
        """Returns True when an explanation begins, which the table should then wait for."""
        deal = state.view.deal
        if deal.contract is None:
            self.explains = True  # The sign says who is to name it.
            return False
        key = state.game_id, deal.number, deal.contract
        if deal.moves or key == self._deal:
            return False
        self._deal, explained = key, self._settings.now.contracts_explained
        self.explains = explained.count(deal.contract) < TIMES
        if self.explains:
            self._settings.change(contracts_explained=(*explained, deal.contract))
        return self.explains
