"""An AI in a seat."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, QTimer

from qianfen_desktop.ai import player_for
from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.model.pace import noticing_time, thinking_time
from qianfen_desktop.model.seat import Seat, Update


class Bot(QObject):
    """Plays whichever seat it is given, from that seat's updates alone, until `stop`."""

    def __init__(self, seat: Seat, level: str, pace: Callable[[], float], rng: Random | None = None) -> None:
        super().__init__(seat)
        self._seat, self._level, self._pace = seat, level, pace
        self._rng = rng or Random()
        self._pending: Update | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._answer)
        seat.updated.connect(self._consider)
        if seat.latest is not None:
            self._consider(seat.latest)

    def stop(self) -> None:
        self._seat.updated.disconnect(self._consider)
        self._timer.stop()
        self.deleteLater()

    def _consider(self, update: Update) -> None:
        view = update.view
        if self._pending and self._pending.number == update.number and (view.may_act or update.awaited):
            return
        self._timer.stop()
        self._pending = None
        if update.awaited or view.turn == view.seat:
            self._wait(update, thinking_time(self._pace(), self._rng))
        elif view.may_act and self._advice(update):
            self._wait(update, noticing_time(self._pace(), self._rng))

    def _wait(self, update: Update, milliseconds: int) -> None:
        self._pending = update
        self._timer.start(milliseconds)

    def _answer(self) -> None:
        update, self._pending = self._seat.latest, None
        if update is None:
            return
        if update.awaited:
            self._seat.go_on(update.number)
        elif advice := self._advice(update):
            self._seat.act(advice.action, update.number)

    def _advice(self, update: Update) -> Advice | None:
        return player_for(update.game, self._level)(update.view, self._rng)
