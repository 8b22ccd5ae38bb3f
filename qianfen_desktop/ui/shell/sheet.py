"""Dialogs. They lie over the window's content, so they share its look and never block the event loop."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QLayout, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, Scroll, column, frame, label, press_primary, row
from qianfen_desktop.ui.widgets.component import Component, discard


class Sheet(Component):
    """A subclass gives `title` and `content`, and `buttons` if Close is not enough."""

    closed = Signal()
    # False for a question that the game needs answered: Esc does nothing, and Tab may leave it.
    dismissible = True

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> QLayout:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        """Enter presses the one whose role is primary."""
        return [Button(tr("Close"), self.dismiss, "primary", "close")]

    def footer(self) -> list[Part]:
        """What stays in sight above the buttons, however far the content scrolls."""
        return []

    def build(self) -> QLayout:
        self._buttons = self.buttons()
        self.scroll_area = Scroll(self.content())
        parts = label(self.title(), "title"), self.scroll_area, *self.footer(), row(STRETCH, *self._buttons)
        paper = frame("paper", column(*parts, margin=14))
        return column(STRETCH, row(STRETCH, paper, STRETCH, spacing=0), STRETCH, spacing=0, margin=8)

    def open_over(self, host: QWidget) -> None:
        self.setParent(host)
        self.setGeometry(host.rect())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        host.installEventFilter(self)
        # Fading, unlike hiding, leaves the focus and the order of Tab alone.
        self._fade = QGraphicsOpacityEffect(self, opacity=0)
        self.setGraphicsEffect(self._fade)
        self.rebuild()
        self.show()
        self._show_only_the_front_sheet()

    def dismiss(self) -> None:
        if not self.isHidden():
            discard(self)
            self._show_only_the_front_sheet()
            self.closed.emit()

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """For a button that closes the sheet before it acts."""

        def act() -> None:
            self.dismiss()
            then()

        return act

    def _show_only_the_front_sheet(self) -> None:
        """Else a larger sheet's edges would stick out behind it. The window's sheets lie over a page's."""
        window = self.window()
        sheets = [sheet for sheet in window.findChildren(Sheet) if not sheet.isHidden()]
        sheets.sort(key=lambda sheet: sheet.parent() is window)
        for sheet in sheets:
            sheet._fade.setEnabled(sheet is not sheets[-1])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(self.rect(), QColor(4, 18, 14, 150))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys stop here, so that none reaches the table below."""
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape and self.dismissible:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            press_primary(self._buttons)
        else:
            self.scroll_area.keyPressEvent(event)
            event.accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round inside the sheet."""
        widget: QWidget | None = (start := self.focusWidget() or self)
        while widget := widget and (widget.nextInFocusChain() if forward else widget.previousInFocusChain()):
            if widget is start:
                break
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
            inside = self.isAncestorOf(widget) or not self.dismissible
            if takes_tab and inside and widget.isVisible() and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True


class Message(Sheet):
    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self._title, self._text = title, text

    def title(self) -> str:
        return self._title

    def content(self) -> QLayout:
        text = label(self._text, wrap=True)
        text.setMinimumWidth(440)
        return column(text, 6)


class Confirm(Message):
    """For something that costs. Enter and Esc both cancel."""

    def __init__(self, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
        super().__init__(title, text)
        self._verb, self._then = verb, then

    def buttons(self) -> Sequence[Button]:
        return [
            Button(self._verb, self.closing(self._then), "danger", "confirm"),
            Button(tr("Cancel"), self.dismiss, "primary", "cancel"),
        ]
