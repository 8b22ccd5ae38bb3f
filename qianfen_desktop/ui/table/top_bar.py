"""The bar above the table: the round, the match score and the table's menu."""

from collections.abc import Sequence

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QProgressBar

from qianfen_desktop.present.screen import Header, Meter
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.component import Component


def bar(*parts: Part) -> QLayout:
    line = row(*parts, spacing=4)
    line.setContentsMargins(8, 0, 8, 0)
    return column(frame("bar", line))


class TopBar(Component):
    def __init__(self) -> None:
        super().__init__()
        self._header = Header()
        self._buttons: Sequence[Button] = ()

    def show_header(self, header: Header, buttons: Sequence[Button]) -> None:
        """The first button goes on the left, and the rest on the right."""
        self._header, self._buttons = header, buttons
        self.rebuild()

    def build(self) -> QLayout:
        header = self._header
        parts: list[Part] = [self._buttons[0], 6, label(header.title, "heading")]
        for meter in header.meters:
            parts += [14, *_meter(meter)]
        for fact in header.facts:
            parts += [14, label(fact, "quiet")]
        return bar(*parts, STRETCH, *self._buttons[1:])


class _Progress(QProgressBar):
    """Gives up its room to the words, however wide their font is, and leaves no stub."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() >= self.fontInfo().pixelSize():
            super().paintEvent(event)


def _meter(meter: Meter) -> list[Part]:
    role = "ours" if meter.ours else "theirs"
    progress = _Progress(maximum=meter.target, textVisible=False)
    progress.setProperty("role", role)
    progress.setValue(min(meter.value, meter.target))
    progress.setAccessibleName(meter.text)
    return [label(meter.text, role), 4, progress]
