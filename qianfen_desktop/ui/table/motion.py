"""Moves scene items on one timer, which stops when all have arrived."""

from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, Qt, QTimer
from PySide6.QtWidgets import QGraphicsItem

# Milliseconds at normal pace.
FLIGHT = 300
NUDGE = 110
FLOURISH = 1100
_FRAME = 15


@dataclass(frozen=True, slots=True)
class Pose:
    position: QPointF
    scale: float = 1.0
    opacity: float = 1.0


@dataclass(frozen=True, slots=True)
class _Tween:
    start: Pose
    end: Pose
    began: int
    length: int
    remove: bool


class Motion(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._tweens: dict[QGraphicsItem, _Tween] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)

    @property
    def moving(self) -> bool:
        return bool(self._tweens)

    def move(self, item: QGraphicsItem, end: Pose, length: int, remove: bool = False) -> None:
        """Take `item` from where it is to `end`, and with `remove` off the scene after that."""
        start = Pose(item.pos(), item.scale(), item.opacity())
        tween = _Tween(start, end, self._clock.elapsed(), round(length * self.pace), remove)
        self._tweens[item] = tween
        if tween.length == 0 or (start == end and not remove):
            self._arrive(item)
        elif not self._timer.isActive():
            self._timer.start()

    def finish(self) -> None:
        for item in list(self._tweens):
            self._arrive(item)

    def _frame(self) -> None:
        now = self._clock.elapsed()
        for item, tween in list(self._tweens.items()):
            time = (now - tween.began) / tween.length
            if time >= 1:
                self._arrive(item)
                continue
            start, end, eased = tween.start, tween.end, 1 - (1 - time) ** 3
            item.setPos(start.position + (end.position - start.position) * eased)
            item.setScale(start.scale + (end.scale - start.scale) * eased)
            # What leaves stays readable for most of its way.
            item.setOpacity(
                start.opacity + (end.opacity - start.opacity) * (time**3 if tween.remove else eased)
            )
        if not self._tweens:
            self._timer.stop()

    def _arrive(self, item: QGraphicsItem) -> None:
        tween = self._tweens.pop(item)
        item.setPos(tween.end.position)
        item.setScale(tween.end.scale)
        item.setOpacity(tween.end.opacity)
        if tween.remove:
            item.scene().removeItem(item)
