"""The icon, in each system's format. Both formats are lists of PNG pictures."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from qianfen_desktop.resources import ASSETS

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MAC_MARGIN = 0.07  # without one it would stand out in the Dock


def write_all(folder: Path) -> None:
    (folder / "qianfen.ico").write_bytes(_ico())
    (folder / "qianfen.icns").write_bytes(_icns())


def png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    edge = size * margin
    with QPainter(image) as painter:
        area = QRectF(edge, edge, size - 2 * edge, size - 2 * edge)
        QSvgRenderer(str(ASSETS / "art" / "icon.svg")).render(painter, area)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    pictures = [png(size) for size in _ICO_SIZES]
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return b"".join([head, *pictures])


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    return chunk(b"icns", b"".join(chunk(kind, png(size, _MAC_MARGIN)) for kind, size in _ICNS_SIZES.items()))
