"""Opens the score pad's pages and panels, and connects them to the pad in the engine's thread."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, Slot

from trix_desktop.engine.commands import ToPad
from trix_desktop.engine.pad_session import (
    AllowPhones,
    Amend,
    Begin,
    Close,
    OfferAddress,
    Open,
    PadNews,
    PadOrder,
)
from trix_desktop.lifetimes import load_network_classes
from trix_desktop.net.status import Failed, Phones
from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.pad.messages import Draft, Entry, Erase, Sheet, Written
from trix_desktop.rules.seats import SEATS, after
from trix_desktop.storage.store import Store
from trix_desktop.ui.app.engine_link import EngineLink
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.lan.advice import AdvicePanel
from trix_desktop.ui.lan.room_screen import RoomScreen
from trix_desktop.ui.pad.deal_panel import DealPanel
from trix_desktop.ui.pad.games_page import GamesPage
from trix_desktop.ui.pad.phones_panel import PhonesPanel
from trix_desktop.ui.pad.setup_panel import SetupPanel
from trix_desktop.ui.pad.sheet_page import SheetPage
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import lan_words
from trix_desktop.ui.wording.message import Message


class PadFlow(QObject):
    def __init__(
        self, pages: PageStack, settings: Settings, store: StoreClient, engine: EngineLink
    ) -> None:
        super().__init__(pages)
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._store, self._engine = store, engine
        self._room_screen = RoomScreen(pages.frame, settings)
        self._page: SheetPage | None = None
        self._awaits_sheet = self._awaits_phones = False
        self._left: Draft | None = None
        """The deal whose panel was last closed. A stray Esc must not cost a new one its answers."""
        engine.heard_from_pad.connect(self._hear)
        pages.turned.connect(self._follow_pages)

    def show_games(self) -> None:
        page = GamesPage()
        page.wants_new.connect(lambda: self._offer_game(page.games[0] if page.games else None))
        page.wants_game.connect(lambda game: self._open(Open(game)))
        page.wants_deletion.connect(self._ask_to_delete)
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.open_page(page)

    def _send(self, order: PadOrder) -> None:
        self._engine.send(ToPad(order))

    def _open(self, order: Open | Begin) -> None:
        self._awaits_sheet = True
        self._send(order)

    @Slot(object)
    def _hear(self, news: PadNews) -> None:
        panel = self._overlay.panel(DealPanel)
        match news:
            case Sheet() if self._page:
                self._page.follow(news)
                if panel:
                    panel.follow(news)
            case Sheet() if self._awaits_sheet and isinstance(self._pages.front, GamesPage):
                self._show_sheet(news)
            case Written(number) if panel and panel.draft.number == number:
                panel.dismiss()
            case Phones():
                self._follow_phones(news)
            case Failed(failure):
                title = self.tr("Phones cannot get in")
                self._tell(lambda: Message(title, lan_words.failure(failure)))

    def _follow_pages(self) -> None:
        """Closes the pad with its sheet, however that was closed, and rereads the list of games."""
        if self._page and not self._pages.is_open(self._page):
            self._page = None
            self._send(Close())
            self._room_screen.follow(False)
        self._read_games()

    def _read_games(self) -> None:
        if isinstance(page := self._pages.front, GamesPage):
            self._store.consult(lambda store: store.pads.games(), page.show_games, page)

    def _show_sheet(self, sheet: Sheet) -> None:
        page = SheetPage(sheet)
        page.wants_deal.connect(lambda number, key: self._enter(page.sheet, number, key))
        page.wants_setup.connect(lambda: self._amend(PadGame.of(page.sheet)))
        page.wants_another.connect(lambda: self._offer_game(PadGame.of(page.sheet)))
        page.wants_phones.connect(lambda: self._show_phones(page.phones))
        page.wants_room_screen.connect(self._room_screen.follow)
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.open_page(page)
        self._page, self._awaits_sheet = page, False

    def _enter(self, sheet: Sheet, number: int, contract: str) -> None:
        was = sheet.lines[number].entry
        draft, left = Draft(sheet.game, number, was or Entry(contract, {}), was), self._left
        if left and replace(left, entry=Entry(left.entry.contract, {})) == draft:
            draft = left
        panel = DealPanel(sheet, draft, Deck.of(self._settings.now))
        panel.closed.connect(lambda: self._leave(panel.draft))
        panel.drafted.connect(self._send)
        panel.wants_removal.connect(self._ask_to_remove)
        self._overlay.open(panel)

    def _leave(self, draft: Draft) -> None:
        self._left = draft

    def _offer_game(self, last: PadGame | None) -> None:
        """Offers the last game's people and rules, or else the player's own choice of game."""
        if last:
            setup = Setup(last.setup.names, last.setup.rules, after(last.setup.first_dealer))
        else:
            setup = Setup(("",) * len(SEATS), self._settings.now.rules)
        self._set_up(setup, lambda chosen: self._open(Begin(chosen)))

    def _amend(self, game: PadGame) -> None:
        self._set_up(game.setup, lambda chosen: self._send(Amend(game.id, chosen)), game)

    def _set_up(
        self, setup: Setup, then: Callable[[Setup], object], amending: PadGame | None = None
    ) -> None:
        def show(known: list[str]) -> None:
            if not self._overlay.panel(SetupPanel):
                names = dict.fromkeys(filter(None, (*setup.names, own_name, *known)))
                panel = SetupPanel(setup, list(names), amending)
                panel.chosen.connect(then)
                self._overlay.open(panel)

        own_name = self._settings.now.person.name
        self._store.consult(_known_names, show, self._page or self)

    def _show_phones(self, phones: Phones | None) -> None:
        if phones is None:
            self._awaits_phones = True
            load_network_classes()
            self._send(AllowPhones(True))
            return
        panel = PhonesPanel(phones)
        panel.address_chosen.connect(lambda address: self._send(OfferAddress(address)))
        panel.wants_advice.connect(
            lambda: self._overlay.open(AdvicePanel(panel.phones, self._engine.firewall))
        )
        panel.stopping.connect(self._stop_phones)
        self._overlay.open(panel)

    def _follow_phones(self, phones: Phones | None) -> None:
        if self._page is None or not (self._page.phones or self._awaits_phones):
            return  # It crossed the order to stop.
        self._page.phones = phones
        self._page.rebuild()
        if self._awaits_phones:
            self._awaits_phones = False
            self._show_phones(phones)
        elif phones and (panel := self._overlay.panel(PhonesPanel)):
            panel.phones = phones
            panel.rebuild()
            if phones.people:
                self._overlay.dismiss(AdvicePanel)

    def _stop_phones(self) -> None:
        self._send(AllowPhones(False))
        self._follow_phones(None)
        self._overlay.dismiss(PhonesPanel)

    def _ask_to_remove(self, erase: Erase) -> None:
        def message() -> Message:
            text = self.tr("Its points come off the sheet, and the pad asks for that deal again.")
            return Message(self.tr("Remove this deal?"), text, confirm=self.tr("Remove"))

        def remove() -> None:
            self._overlay.dismiss(DealPanel)
            self._send(erase)

        self._tell(message, remove)

    def _ask_to_delete(self, game: PadGame) -> None:
        def message() -> Message:
            text = self.tr("It leaves the pad and the family table. This cannot be undone.")
            return Message(self.tr("Delete this game?"), text, confirm=self.tr("Delete"))

        def delete() -> None:
            self._store.consult(lambda store: store.pads.delete(game.id), lambda _: None)
            self._read_games()

        self._tell(message, delete)

    def _tell(
        self, message: Callable[[], Message], confirmed: Callable[[], object] | None = None
    ) -> None:
        self._overlay.open(MessagePanel(message, confirmed))


def _known_names(store: Store) -> list[str]:
    """Returns those of the latest games on the pad, and then everyone in the family's table."""
    recent = [name for game in store.pads.games()[:2] for name in game.setup.names]
    by_games = sorted(store.archive.family().lines, key=lambda line: -line.games)
    return [*recent, *(line.person.name for line in by_games)]
