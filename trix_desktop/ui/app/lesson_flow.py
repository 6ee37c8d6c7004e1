"""Leads from the list of lessons to a lesson, or to a first game."""

from collections.abc import Callable

from trix_desktop.engine.commands import PlayOffline
from trix_desktop.lessons.course import Lesson, Part
from trix_desktop.table.setup import Terms
from trix_desktop.ui.art.sounds import Speaker
from trix_desktop.ui.lessons.course import CoursePanel
from trix_desktop.ui.lessons.page import LessonPage
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.page_stack import PageStack


class LessonFlow:
    def __init__(
        self,
        pages: PageStack,
        settings: Settings,
        speaker: Speaker,
        start_game: Callable[[PlayOffline], None],
    ) -> None:
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._speaker, self._start_game = speaker, start_game

    def show_list(self) -> None:
        panel = CoursePanel(self._settings)
        panel.chosen.connect(self._begin)
        panel.wants_game.connect(self._play)
        self._overlay.open(panel)

    def _begin(self, lesson: Lesson) -> None:
        pages = self._pages
        self._overlay.dismiss(CoursePanel)
        if isinstance(pages.front, LessonPage):
            pages.front.begin(lesson)
            return
        page = LessonPage(self._settings, self._speaker, lesson)
        page.wants_game.connect(self._play)
        page.corner.lessons.connect(self.show_list)
        page.corner.language.connect(pages.switch_language)
        page.corner.home.connect(pages.close_pages)
        pages.open_page(page)

    def _play(self, part: Part) -> None:
        """Starts a game on the part's own terms, and leaves the player's own terms as they are."""
        self._overlay.dismiss(CoursePanel)
        self._pages.close_pages()
        terms = Terms(part.game, clock=None)
        self._start_game(PlayOffline(self._settings.now.person, part.level, terms))
