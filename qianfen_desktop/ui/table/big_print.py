"""Big print's stage. It is two thirds of the usual size, so all on it is half as large again."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSizeF

from qianfen_desktop.present.screen import Note, Place, Zone
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.picture import Picture
from qianfen_desktop.ui.table.pieces import Text
from qianfen_desktop.ui.table.rows import card_row, images_of
from qianfen_desktop.ui.table.stage import EDGE, PLATE, Stage
from qianfen_desktop.ui.widgets.cards.faces import ASPECT, BIG_INDEX, BIG_STRIP, Index

BESIDE_PLATES = EDGE + PLATE.width() + 10  # from each side


@dataclass(frozen=True, slots=True)
class BigStage(Stage):
    """The hand has the whole width, below the viewer's plate."""

    SMALLEST: ClassVar[QSizeF] = QSizeF(720, 396)

    top_aside: float = 0  # how far the plate opposite lies to the right of the middle
    own_rise: float = 201  # from the bottom to the top of the viewer's plate

    @property
    def note_width(self) -> float:
        return self.width - 2 * BESIDE_PLATES

    def plate(self, place: Place) -> QRectF:
        side_top = 132 + self.spare * 0.4
        corner = {
            Place.BOTTOM: QPointF(EDGE, self.height - self.own_rise),
            Place.RIGHT: QPointF(self.width - EDGE - PLATE.width(), side_top),
            Place.TOP: QPointF(self.middle + self.top_aside - PLATE.width() / 2, 12),
            Place.LEFT: QPointF(EDGE, side_top),
        }[place]
        return QRectF(corner, PLATE)


def add_row(
    picture: Picture,
    name: str,
    zone: Zone,
    area: QRectF,
    lean: float = 0.5,
    origin: QPointF | None = None,
    exit: QPointF | None = None,
) -> QRectF:
    """As large as fits with each index in sight, if need be in two rows. Gives the box of the last.

    `lean` is from 0, at the left, to 1.
    """

    def fitting(rows: int) -> tuple[int, int]:
        across = -(-len(zone.faces) // rows)
        down = area.height() / (ASPECT + BIG_INDEX * (rows - 1))
        return int(min(down, area.width() / (1 + BIG_STRIP * (across - 1)))), across

    width, across = max(fitting(1), fitting(2))
    images, step = images_of(zone, width, Index.BIG), width * BIG_STRIP
    rows = {name: images[:across]} | ({f"{name}, below": images[across:]} if images[across:] else {})
    box = QRectF(0, 0, width + step * (across - 1), width * ASPECT)
    box.moveCenter(area.center() + QPointF((lean - 0.5) * (area.width() - box.width()), 0))
    for at, (row, cards) in enumerate(rows.items()):
        box.moveTop(area.center().y() + width * ((at - (len(rows) - 1) / 2) * BIG_INDEX - ASPECT / 2))
        picture.cards += card_row(row, cards, box.center(), area.width(), step, origin, exit)
    return box


def add_caption(picture: Picture, caption: Note | None, cards: QRectF) -> None:
    """Across the foot of the cards, where no index is."""
    if caption:
        y = cards.top() + cards.height() / ASPECT * BIG_INDEX + 13
        picture.overlays.append(Text(caption, cards.center().x(), y, fill=theme.BAR))
