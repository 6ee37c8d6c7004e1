"""Draws assets/icon.svg in each system's formats. An .ico and an .icns simply hold PNG files."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from trix_desktop.resources import ASSETS

SVG = ASSETS / "icon.svg"

_FELT = "#17603f"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return _with_the_icon(image, QRectF(image.rect()), b"png")


def sidebar() -> bytes:
    """Returns the picture beside the Windows installer's greeting, at twice its size on screen."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(_FELT)
    return _with_the_icon(image, QRectF(44, 120, 240, 240), b"bmp")


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        picture, side = png(size), size % 256  # A side has one byte, in which 0 means 256.
        offset = start + len(pictures)
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    pictures = (_chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items())
    return _chunk(b"icns", b"".join(pictures))


def _with_the_icon(image: QImage, place: QRectF, file_format: bytes) -> bytes:
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, place)
    buffer = QBuffer()
    QImageWriter(buffer, file_format).write(image)
    return bytes(buffer.data().data())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data
