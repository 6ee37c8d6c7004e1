"""How to get to a table: a QR code for a phone's camera, and the code and address to type."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from trix_desktop.table.lobby import Lobby
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import column, frame, label, picture, row, screen_ratio
from trix_desktop.ui.wording import lan_words, words
from trix_desktop.ui.wording.words import translate

_ADDRESSES_SHOWN = 3
_LONGEST_IPV4 = len("192.168.100.200:27452")
"""Nobody types a longer address while there is a shorter one."""


def link(address: str, code: str) -> str:
    """The code is in the fragment, which a browser never puts in a request."""
    return f"http://{address}/#{code}"


def join_code(lobby: Lobby, size: int, stacked: bool = False) -> QWidget:
    """`size` is the QR code's, which stands beside the words if they fit, unless `stacked`."""
    code = label(lan_words.code(lobby.code), "code", centred=True)
    code.setObjectName("code")
    short = [each for each in lobby.addresses if len(each) <= _LONGEST_IPV4]
    addresses = [
        label(words.left_to_right(address), "strong" if index == 0 else "small", centred=True)
        for index, address in enumerate(short[:_ADDRESSES_SHOWN] or lobby.addresses[:1])
    ]
    for each in (code, *addresses):
        each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    how = translate("way_in", "Scan with a phone, or type the address and the code")
    typed = column(label(how, "small", True, True), *addresses[:1], code, gap=0)
    scanned = qr_code(lobby, size)
    if stacked or not short:
        both = column(row(None, scanned, None), typed, gap=6)
    else:
        both = row(scanned, column(None, typed, None))
    return frame("row", column(both, *addresses[1:], gap=2), padding=8)


def qr_code(lobby: Lobby, size: int) -> QLabel:
    if not lobby.addresses:
        return label("")
    text = link(lobby.addresses[0], lobby.code)
    description = translate("way_in", "QR code for joining from a phone")
    shown = picture(_qr_picture(text, px(size), screen_ratio()), description)
    shown.setObjectName("qr")
    return shown


@lru_cache(maxsize=2)
def _qr_picture(text: str, size: int, ratio: float) -> QPixmap:
    """Near `size`, with each module a whole number of device pixels, so that none is blurred."""
    import segno

    rows = [list(each) for each in segno.make_qr(text, error="m").matrix_iter()]
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, modules in enumerate(rows):
        for x, dark in enumerate(modules):
            image.setPixelColor(x, y, QColor(theme.INK if dark else theme.PAPER))
    side = len(rows) * max(2, round(size * ratio / len(rows)))
    result = QPixmap.fromImage(image.scaled(side, side))
    result.setDevicePixelRatio(ratio)
    return result
