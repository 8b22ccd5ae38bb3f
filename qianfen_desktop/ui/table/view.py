"""The widget that shows a picture, and turns the mouse and the keys into gestures."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from qianfen_desktop.present.drawings import CLOTHS, cloth_named
from qianfen_desktop.present.face import Held
from qianfen_desktop.present.gestures import Clear, DoubleClick, Pick, Press
from qianfen_desktop.present.screen import CardGrid
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.big_print import BigStage
from qianfen_desktop.ui.table.card_grid import CardGridView
from qianfen_desktop.ui.table.cloth import paint_plain_cloth, paint_table
from qianfen_desktop.ui.table.controls import ControlButton, keys_of
from qianfen_desktop.ui.table.cursor import ARROWS, move_cursor
from qianfen_desktop.ui.table.picture import HAND, Control, Picture, Slot
from qianfen_desktop.ui.table.scene import TableScene
from qianfen_desktop.ui.table.stage import Stage
from qianfen_desktop.ui.widgets.component import discard


class TableView(QGraphicsView):
    staged = Signal()  # the stage has another size, and needs a new picture
    gestured = Signal(object)  # Gesture
    cursor_moved = Signal(object)  # the Card that the keyboard is on, or None

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._cloth = game, cloth_named("")
        self.table_scene = TableScene(self)
        self.stage = Stage()
        self.picture = Picture(self.stage)
        self._scale = 1.0
        self._four_colours = False
        self._buttons: dict[str, ControlButton] = {}
        self._grid: CardGridView | None = None
        self._anchor: QPointF | None = None
        self._first_click: Held | None = None
        self.cursor_on: Held | None = None
        self.setScene(self.table_scene)
        # Otherwise Qt clears only where a sprite was last painted, which a button's repaint makes it forget.
        self.table_scene.changed.connect(self.updateScene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        # An input method would swallow the letter keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def restyle(self, four_colours: bool) -> None:
        """Paint everything anew with the next picture."""
        self._four_colours = four_colours
        self.table_scene.reset(self._scale * self.devicePixelRatioF(), four_colours)

    def lay_cloth(self, name: str) -> None:
        if cloth_named(name) != self._cloth:
            self._cloth = cloth_named(name)
            self.resetCachedContent()
            self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Once for each size: the view keeps the result."""
        paint = paint_plain_cloth if isinstance(self.stage, BigStage) else paint_table
        paint(painter, self.stage, self._game, CLOTHS[self._cloth])

    def set_large(self, large: bool) -> None:
        """Change between the usual stage and big print's, for the next picture."""
        if large != isinstance(self.stage, BigStage):
            self._fit(BigStage if large else Stage)
            self.restyle(self._four_colours)

    def show_picture(self, picture: Picture) -> None:
        if self.cursor_on is not None and self.cursor_on not in [slot.held for slot in picture.slots]:
            self.cursor_on = self._nearest_to_cursor(picture.slots)
            self.cursor_moved.emit(self.cursor_on and self.cursor_on[0])
        self.picture = picture
        cards = [
            replace(each, image=replace(each.image, outline=theme.CURSOR))
            if (each.zone, each.key) == (HAND, self.cursor_on)
            else each
            for each in picture.cards
        ]
        self.table_scene.show_picture(replace(picture, cards=cards))
        self._show_controls(picture.controls)
        self._show_grid(picture.grid)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(type(self.stage))
        super().resizeEvent(event)
        self._restage()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._restage()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._anchor = self._first_click = None
        self._set_cursor(None)
        if event.button() == Qt.MouseButton.RightButton:
            self.gestured.emit(Clear())
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.position() / self._scale
        if slot := self._slot_at(point):
            self._anchor, self._first_click = point, slot.held
            self.gestured.emit(Pick((slot.held,)))
        elif handle := next((each for each in self.picture.handles if each.area.contains(point)), None):
            self.gestured.emit(Pick(handle.held))
        else:
            self._anchor = point
            self.gestured.emit(Pick(()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._anchor is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return
        anchor, point = self._anchor, event.position() / self._scale
        # An unsteady click is still a click.
        if (point - anchor).manhattanLength() * self._scale < QApplication.startDragDistance():
            point = anchor
        band = QRectF(anchor, point).normalized().adjusted(0, 0, 0.01, 0.01)
        touched = [slot.held for slot in self.picture.slots if slot.area.intersects(band)]
        touched.sort(key=lambda held: held != self._first_click)
        self.gestured.emit(Pick(tuple(touched), goes_on=True))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._anchor = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        slot = self._slot_at(event.position() / self._scale)
        if event.button() == Qt.MouseButton.LeftButton and slot and slot.held == self._first_click:
            self.gestured.emit(DoubleClick(slot.held))
        else:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, choices = event.key(), [control.choice for control in self.picture.controls]
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            event.ignore()
        elif self._grid and key in ARROWS:
            self._grid.step(*ARROWS[key])
        elif cursor := move_cursor(self.picture.slots, self.cursor_on, key):
            self._set_cursor(cursor)
        elif event.isAutoRepeat():
            event.ignore()
        elif key == Qt.Key.Key_Space and self.picture.slots:
            self._pick_at_cursor(whole_column=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key == Qt.Key.Key_Escape:
            self.gestured.emit(Clear())
        elif choice := next((each for each in choices if each.enabled and key in keys_of(each)), None):
            self.gestured.emit(Press(choice.name))
        else:
            event.ignore()

    def _fit(self, kind: type[Stage]) -> None:
        width, height = max(self.viewport().width(), 1), max(self.viewport().height(), 1)
        self._scale = min(width / kind.SMALLEST.width(), height / kind.SMALLEST.height())
        self.stage = kind(width / self._scale, height / self._scale)
        area = QRectF(0, 0, self.stage.width, self.stage.height)
        # A little short of the view, so that there is never anything to scroll.
        self.setSceneRect(area.adjusted(0, 0, -2, -2))
        self.setTransform(QTransform.fromScale(self._scale, self._scale))
        self.resetCachedContent()

    def _restage(self) -> None:
        self.restyle(self._four_colours)
        self.staged.emit()

    def _show_controls(self, controls: list[Control]) -> None:
        usable = {control.choice.name for control in controls if control.choice.enabled}
        shown = {control.choice.name for control in controls}
        for name, button in self._buttons.items():
            if button.hasFocus() and name not in usable:
                self.setFocus()
            if name not in shown:
                button.hide()
        for control in controls:
            if (name := control.choice.name) not in self._buttons:
                self._buttons[name] = ControlButton(control, partial(self.gestured.emit, Press(name)), self)
            self._buttons[name].show_control(control, self._scale, self._four_colours)

    def _show_grid(self, grid: CardGrid | None) -> None:
        if grid:
            self._grid = self._grid or CardGridView(grid, self.gestured.emit, self)
            self._grid.show_grid(grid, self.stage, self._scale, self._four_colours)
        elif self._grid:
            if self._grid.isAncestorOf(self.focusWidget() or self):
                self.setFocus()
            discard(self._grid)
            self._grid = None

    def _slot_at(self, point: QPointF) -> Slot | None:
        return next((slot for slot in reversed(self.picture.slots) if slot.area.contains(point)), None)

    def _set_cursor(self, held: Held | None) -> None:
        if held != self.cursor_on:
            self.cursor_on = held
            self.show_picture(self.picture)
            self.cursor_moved.emit(held and held[0])

    def _nearest_to_cursor(self, slots: list[Slot]) -> Held | None:
        was = next((slot.column for slot in self.picture.slots if slot.held == self.cursor_on), 0)
        return min(slots[::-1], key=lambda slot: abs(slot.column - was)).held if slots else None

    def _pick_at_cursor(self, whole_column: bool) -> None:
        slots = self.picture.slots
        if self.cursor_on is None:
            self._set_cursor(slots[0].held)
        here = next(slot for slot in slots if slot.held == self.cursor_on)
        column = tuple(slot.held for slot in slots if slot.column == here.column)
        self.gestured.emit(Pick(column if whole_column else (here.held,)))
