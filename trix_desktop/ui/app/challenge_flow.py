"""Leads among the challenges: pasting or opening one, playing it, and sending a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from trix_desktop.contests.challenge import Challenge, line_of
from trix_desktop.contests.codes import SUFFIX, BadCode, challenges_in, text_of
from trix_desktop.contests.lines import Line
from trix_desktop.engine.commands import PlayPreset
from trix_desktop.storage.challenges import Duel, Entry, Receipt
from trix_desktop.storage.database import GameKey
from trix_desktop.storage.store import Store
from trix_desktop.ui.challenges import wording
from trix_desktop.ui.challenges.duel_page import DuelPage
from trix_desktop.ui.challenges.page import ChallengesPage
from trix_desktop.ui.challenges.send import SendPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.share import SharePanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate


class ChallengeFlow:
    def __init__(
        self,
        pages: PageStack,
        settings: Settings,
        store: StoreClient,
        watch: Callable[[Line, int, int | None, bool], None],
        start_game: Callable[[PlayPreset], None],
    ) -> None:
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._store, self._watch, self._start_game = store, watch, start_game
        self._dialogs = FileDialogs(pages.frame)
        self.playing: Challenge | None = None
        """The one that the player last sat down to, whose page its end leads back to."""

    def show_list(self) -> None:
        page = ChallengesPage(self._store)
        page.paste.connect(lambda: self.receive(QApplication.clipboard().text()))
        page.open_file.connect(self._choose_file)
        page.send_latest.connect(self._send_latest)
        page.chosen.connect(self._open_entry)
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.close_pages()
        self._pages.open_page(page)

    def show_duel(self, key: str, sender: int | None = None, pasted_again: bool = False) -> None:
        """Opens a challenge over the list, which is shown alone if it has been removed."""

        def show(duel: Duel | None) -> None:
            self._bring_list_to_front()
            if duel:
                page = DuelPage(self._settings, duel, pasted_again)
                page.play.connect(self._play)
                page.answer.connect(self._answer)
                page.watch.connect(self._watch)
                page.closed.connect(lambda: self._pages.close_page(page))
                self._pages.open_page(page)

        self._store.consult(lambda store: store.challenges.duel(key, sender), show)

    def receive(self, text: str) -> None:
        """Keeps every challenge in a message, and shows the last."""
        try:
            found = challenges_in(text)
        except BadCode as fault:
            self._overlay.open(MessagePanel(partial(wording.about_bad_code, fault)))
            return

        def show(receipts: list[Receipt]) -> None:
            theirs = [(c, r) for c, r in zip(found, receipts, strict=True) if r is not Receipt.OWN]
            if theirs:
                (key, sender, _), receipt = theirs[-1]
                self.show_duel(key, sender, pasted_again=receipt is Receipt.KNOWN)
            else:
                self._bring_list_to_front()
                self._overlay.open(MessagePanel(wording.about_own_code))

        self._store.consult(lambda store: [store.challenges.keep(each) for each in found], show)

    def send_game(self, game: GameKey) -> None:
        self._send_from(lambda _: game)

    def send_line(self, line: Line, key: str | None, answering: Line | None = None) -> None:
        def show(challenge: Challenge) -> None:
            is_earlier = challenge.line.record != line.record
            panel = SendPanel(self._dialogs, self._settings, challenge, answering, is_earlier)
            panel.sent.connect(self._note_sent)
            self._overlay.dismiss(SharePanel, SendPanel)
            self._overlay.open(panel)

        self._store.consult(lambda store: store.challenges.to_send(line, key), show)

    def _send_latest(self) -> None:
        self._send_from(lambda store: store.challenges.latest_game())

    def _send_from(self, find: Callable[[Store], GameKey | None]) -> None:
        def read(store: Store) -> tuple[Line, str | None] | None:
            game = find(store)
            saved = store.archive.game(game) if game else None
            if game is None or game[1] is None or saved is None:
                return None
            return line_of(saved, game[1]), saved.preset.key if saved.preset else None

        def send(found: tuple[Line, str | None] | None) -> None:
            if found:
                self.send_line(*found)
            else:
                self._overlay.open(MessagePanel(wording.about_having_no_game))

        self._store.consult(read, send)

    def _note_sent(self, challenge: Challenge) -> None:
        self._store.consult(
            lambda store: store.challenges.keep(challenge), lambda _: self._refresh()
        )

    def _open_entry(self, entry: Entry) -> None:
        """One that nobody has answered is offered for sending again."""
        if entry.rival:
            self.show_duel(entry.key, entry.sender)
        else:
            self._store.consult(
                lambda store: store.challenges.own_line(entry.key),
                lambda line: self.send_line(line, entry.key) if line else None,
            )

    def _play(self, challenge: Challenge) -> None:
        line, players = challenge.line, challenge.players(self._settings.now.person)
        self.playing = challenge
        self._start_game(PlayPreset(challenge.preset(), line.record.rules, players, line.seat))

    def _answer(self, duel: Duel) -> None:
        if duel.own:
            self.send_line(duel.own, duel.theirs.key, answering=duel.theirs.line)

    def _choose_file(self) -> None:
        kind = translate("SendPanel", "Trix challenges")
        title = translate("challenges", "Open a challenge")
        self._dialogs.open(title, kind, SUFFIX, lambda files: self._read(files[0]))

    def _read(self, file: Path) -> None:
        from trix_desktop.ui.panels.record import cause_of

        try:
            self.receive(text_of(file))
        except OSError as error:
            fault = error
            self._overlay.open(
                MessagePanel(lambda: Message(wording.refusal_title(), cause_of(fault), str(file)))
            )

    def _bring_list_to_front(self) -> None:
        if isinstance(self._pages.front, ChallengesPage):
            self._refresh()
        else:
            self.show_list()

    def _refresh(self) -> None:
        for page in self._pages.findChildren(ChallengesPage):
            page.refresh()
