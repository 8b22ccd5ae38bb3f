"""An AI in a seat."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer

from qianfen_desktop.ai import DEFAULT_LEVEL, EXPERT
from qianfen_desktop.ai.advice import Advice, Player
from qianfen_desktop.ai.games import expert_advice, player_for
from qianfen_desktop.model.job_runner import JobRunner
from qianfen_desktop.model.pace import noticing_time, thinking_time
from qianfen_desktop.model.seat import Seat
from qianfen_desktop.present.update import Update


class Bot(QObject):
    """Plays whichever seat it is given, from that seat's updates alone, until `stop`.

    The expert searches during its pause, and acts when both are over.
    """

    def __init__(
        self,
        seat: Seat,
        level: str,
        pace: Callable[[], float],
        rng: Random | None = None,
        reading_left: Callable[[], int] = int,
    ) -> None:
        """`reading_left` gives the milliseconds for which a summary must still stay on show."""
        super().__init__(seat)
        self._seat, self._level, self._pace = seat, level, pace
        self._rng, self._reading_left = rng or Random(), reading_left
        self._pending: Update | None = None
        self._found: Advice | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._answer)
        self._runner = JobRunner(self)
        self._runner.found.connect(self._take)
        self._runner.failed.connect(self._do_without)
        seat.updated.connect(self._consider)
        seat.paused.connect(self._forget)
        if seat.latest is not None:
            self._consider(seat.latest)

    def stop(self) -> None:
        self._seat.updated.disconnect(self._consider)
        self._forget()
        self.deleteLater()

    def _consider(self, update: Update) -> None:
        if self._pending and _question(self._pending) == _question(update):
            return
        self._forget()
        view, pace, expert = update.view, self._pace(), self._level == EXPERT
        if update.watching:  # a LAN guest who has made way for another
            return
        self._quick_player(update)  # so that it loads as the table opens, and not among moving cards
        if update.awaited:
            self._wait(update, max(thinking_time(pace, self._rng), self._reading_left()), search=False)
        elif view.turn == view.seat:
            self._wait(update, thinking_time(pace, self._rng), search=expert)
        elif view.may_act and self._quick_advice(update):  # a race, which is not searched
            self._wait(update, noticing_time(pace, self._rng), search=False)

    def _wait(self, update: Update, milliseconds: int, search: bool) -> None:
        self._pending = update
        self._timer.start(milliseconds)
        if search:
            self._runner.start(partial(expert_advice, update.game, update.view, self._rng.getrandbits(64)))

    def _forget(self) -> None:
        self._pending = self._found = None
        self._timer.stop()
        self._runner.cancel()

    def _take(self, advice: Advice | None) -> None:
        self._found = advice
        if not self._timer.isActive():
            self._answer()

    def _do_without(self) -> None:
        assert self._pending is not None
        self._take(self._quick_advice(self._pending))

    def _answer(self) -> None:
        update, found = self._seat.latest, self._found
        if update is None or self._runner.busy:
            return
        self._forget()
        if update.awaited:
            self._seat.go_on(update.number)
        elif advice := found or self._quick_advice(update):
            self._seat.act(advice.action, update.number)

    def _quick_advice(self, update: Update) -> Advice | None:
        return self._quick_player(update)(update.view, self._rng)

    def _quick_player(self, update: Update) -> Player:
        return player_for(update.game, DEFAULT_LEVEL if self._level == EXPERT else self._level)


def _question(update: Update) -> object:
    """The same for as long as one answer holds: a call outlives the next card drawn."""
    return update.number, update.awaited, update.view.may_act, update.view.turn
