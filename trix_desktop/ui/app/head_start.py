"""Play or Continue, on screen and taking a click before the rest of the game is imported.

The button needs no fonts, styles or settings, because it wears the picture that the home page's
main button last had, in the same place. Its click is carried out as soon as the engine is up.
"""

from PySide6.QtCore import QBuffer, QByteArray, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from trix_desktop.ui.widgets.window import Window


def remember(window: Window, main_button: QPushButton) -> None:
    ratio, png = window.devicePixelRatio(), QBuffer()
    picture = QPixmap(main_button.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    main_button.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    picture.save(png, "PNG")
    window.profiles.main_button = [
        main_button.objectName(),
        main_button.accessibleName(),
        png.data(),
        QRect(main_button.mapTo(window, QPoint()), main_button.size()),
        window.size(),
    ]


class HeadStart(QPushButton):
    """It stays hidden unless a button is remembered for a window of this size."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.asked = ""
        """The name of the home page's button, once this one has been pressed in its place."""
        self._picture = QPixmap()
        self.hide()
        match window.profiles.main_button:
            case [str(name), str(text), QByteArray() as png, QRect() as place, QSize() as size]:
                if size == window.size() and self._picture.loadFromData(png):
                    self._take_place(name, text, place)
                    window.resized.connect(self._follow_window)
                    self._window_size = size

    def paintEvent(self, _: object) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._picture)

    def _take_place(self, name: str, text: str, place: QRect) -> None:
        self.setObjectName(name)
        self.setAccessibleName(text)
        self.setGeometry(place)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._note_click)
        self.show()
        self.setFocus()

    def _note_click(self) -> None:
        self.asked = self.objectName()

    def _follow_window(self) -> None:
        if self.window().size() != self._window_size:
            self.hide()
