"""Draws assets/icon.svg in each system's icon format. Both containers simply hold PNG files."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from trix_desktop.resources import ASSETS

SVG = ASSETS / "icon.svg"

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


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


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data
