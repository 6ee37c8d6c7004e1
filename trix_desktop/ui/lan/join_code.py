"""How to get to a table: a QR code for a phone's camera, and the code and address to type."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from trix_desktop.table.door import western
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import button, column, frame, label, picture, row, screen_ratio
from trix_desktop.ui.wording import lan_words, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_ADDRESSES_SHOWN = 4
_LONGEST_IPV4 = len("192.168.100.200:27452")
"""Nobody types a longer address while there is a shorter one."""


class Joinable(Protocol):
    """A lobby, or the score pad."""

    @property
    def code(self) -> str: ...
    @property
    def addresses(self) -> tuple[str, ...]: ...
    @property
    def is_host(self) -> bool: ...


def link(address: str, code: str) -> str:
    """Returns the table's address. The code is in the fragment, which a browser never sends."""
    return f"http://{address}/#{code}"


def read_link(pasted: str) -> tuple[str, str] | None:
    """Returns the address and the code of such a link, which may have other words around it."""
    found = re.search(r"http://([^/]+)/#([0-9]{6})", western(pasted))
    return (found[1], found[2]) if found else None


def offered(place: Joinable) -> list[str]:
    """Returns the address in the QR code, and then those that may take its place."""
    others = (each for each in place.addresses[1:] if len(each) <= _LONGEST_IPV4)
    return [*place.addresses[:1], *others][:_ADDRESSES_SHOWN]


def join_code(
    place: Joinable, size: int, choose: Callable[[str], object], stacked: bool = False
) -> QWidget:
    """`size` is the QR code's, which stands beside the words if they fit, unless `stacked`.

    `choose` is given the address that the host wants in the QR code.
    """
    code = label(lan_words.code(place.code), "code", centred=True)
    code.setObjectName("code")
    addresses = offered(place)
    first = [label(words.left_to_right(each), "strong", centred=True) for each in addresses[:1]]
    for each in (code, *first):
        each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    how = translate("way_in", "Scan with a phone, or type the address and the code")
    typed = column(label(how, "small", True, True), *first, code, gap=0)
    scanned = qr_code(place, size)
    if stacked or any(len(each) > _LONGEST_IPV4 for each in addresses):
        both = column(row(None, scanned, None), typed, gap=6)
    else:
        both = row(scanned, column(None, typed, None))
    others = _other_addresses(addresses[1:], choose) if place.is_host else []
    return frame("row", column(both, *others, gap=4), padding=8)


def _other_addresses(addresses: list[str], choose: Callable[[str], object]) -> list[QLayout]:
    """Lays the addresses two to a row, named by place so that the focus stays where it is."""
    chips = []
    for index, address in enumerate(addresses):
        host = words.left_to_right(address.rpartition(":")[0])
        chip = button(f"address:{index}", host, partial(choose, address), "chip outlined")
        purpose = translate("way_in", "Put {address} in the QR code").format(address=host)
        chip.setToolTip(purpose)
        chip.setAccessibleName(spoken(purpose))
        chips.append(chip)
    caption = label(translate("way_in", "Or use the address"), "small", centred=True)
    parts = [caption, *chips] if chips else []
    return [row(*parts[start : start + 2], gap=4) for start in range(0, len(parts), 2)]


def qr_code(place: Joinable, size: int) -> QLabel:
    if not place.addresses:
        return label("")
    text = link(place.addresses[0], place.code)
    description = translate("way_in", "QR code for joining from a phone")
    shown = picture(_qr_picture(text, px(size), screen_ratio()), description)
    shown.setObjectName("qr")
    return shown


@lru_cache(maxsize=2)
def _qr_picture(text: str, size: int, ratio: float) -> QPixmap:
    """Returns a QR code near `size`, with whole pixels for each module so that it is sharp."""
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
