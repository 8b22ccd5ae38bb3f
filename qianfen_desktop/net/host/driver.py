"""What keeps one seat of a match moving: an AI where one is needed, and the turn clock."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qianfen_desktop.model.bot import Bot
from qianfen_desktop.model.table import Table
from qianfen_desktop.net.host.lobby import Member
from qianfen_desktop.rules.game import View


class SeatDriver(QObject):
    timed_out = Signal()

    def __init__(
        self, table: Table, seat: int, level: str, reading_left: Callable[[], int], parent: QObject
    ) -> None:
        """`reading_left` is as for a `Bot`."""
        super().__init__(parent)
        self.bot: Bot | None = None
        self.clock = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._table, self._seat, self._level = table, table.seats[seat], level
        self._reading_left = reading_left
        self._timed: object = None  # what the clock runs for, or has run out on
        self.clock.timeout.connect(self.timed_out)

    def time_left(self, view: View) -> int | None:
        if self.bot is not None:
            return None
        if self._timed is not None:
            return max(self.clock.remainingTime(), 0)
        return self._table.offer_left() if view.turn == view.seat else None

    def follow(self, player: Member | None, turn_time: int) -> None:
        """`turn_time` is in milliseconds, or 0 for no clock."""
        self._wind_clock(player, turn_time)
        # A move that is overdue stays with the AI, or taking over again and again would hold up the table.
        overdue = self._timed is not None and not self.clock.isActive()
        if not (player is None or player.stood_in or player.autoplay or overdue):
            self._dismiss()
        elif self.bot is None:
            self.bot = Bot(self._seat, self._level, lambda: self._table.pace, reading_left=self._reading_left)

    def stop(self) -> None:
        self._wind_clock(None, 0)
        self._dismiss()

    def _dismiss(self) -> None:
        if self.bot is not None:
            self.bot.stop()
        self.bot = None

    def _wind_clock(self, player: Member | None, turn_time: int) -> None:
        """It runs on under "play for me". Someone who is away comes back to a whole turn."""
        update = self._seat.latest
        timed = turn_time and player is not None and not player.away and self._table.offer_left() is None
        if not (timed and update and (update.awaited or update.view.turn == self._seat.index)):
            self.clock.stop()
            self._timed = None
        elif self._timed != (question := (update.number, update.view, player, turn_time)):
            self._timed = question
            self.clock.start(turn_time)
