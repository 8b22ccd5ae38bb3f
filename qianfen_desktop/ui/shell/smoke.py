"""`qianfen --smoke-test`: shows that this copy of the app works. For packagers, and so only in English."""

import faulthandler
import os
import pkgutil
import shutil
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtWidgets import QApplication

import qianfen_desktop
from qianfen_desktop import i18n
from qianfen_desktop.ai import DEFAULT_LEVEL, EXPERT
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model.bot import Bot
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import PLAY
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.folders import log_folder
from qianfen_desktop.storage.record_files import save_record
from qianfen_desktop.ui.practice.page import PracticePage
from qianfen_desktop.ui.settings.licences import LicencesSheet
from qianfen_desktop.ui.shell import app
from qianfen_desktop.ui.shell.window import Window

_GLANCE = 100  # milliseconds between looks at the table
_PATIENCE = 900  # looks without a move, after which the table is stuck
_FROZEN = 120.0  # seconds without a look, after which the event loop has stopped


class SmokeError(Exception):
    """Its text is the cause."""


def smoke_test(folder: Path | None) -> int:
    """The report, pictures and records go to `folder`, or to a temporary one that only a failure leaves."""
    try:
        if folder is not None:
            folder.mkdir(parents=True, exist_ok=True)
        report = _Report(folder or Path(tempfile.mkdtemp(prefix="qianfen-smoke-test-")))
    except OSError as error:
        _print(f"FAILED: the report cannot be written: {error}")
        return 1
    with closing(report):
        if failure := _failure(report):
            report.add(f"FAILED: {failure}")
            _print(f"The report is in {report.folder}")
            return 1
        report.add("PASSED")
    if folder is None:
        shutil.rmtree(report.folder, ignore_errors=True)
    return 0


def _failure(report: "_Report") -> str:
    with tempfile.TemporaryDirectory(prefix="qianfen-home-", ignore_cleanup_errors=True) as home:
        os.environ.update(QIANFEN_HOME=home, QIANFEN_NETWORK="loopback")
        try:
            status = app.run(first=lambda window: _Trial(window, report))
        except Exception:
            return traceback.format_exc()
        return _logged_errors() or report.failure or (f"the app ended with status {status}" if status else "")


class _Report:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.failure = "the window did not open, or was closed too soon"
        self._file = (folder / "report.txt").open("w", encoding="utf-8", errors="backslashreplace")
        self.add(f"Qianfen Desktop {qianfen_desktop.__version__}")

    def add(self, line: str) -> None:
        print(line, file=self._file, flush=True)
        _print(line)

    def watch(self) -> None:
        """Unless this is called again in time, the process writes where it stands and ends with status 1.

        If Python is busy and not blocked, reading its stack may crash it, which is a failure all the same.
        """
        faulthandler.dump_traceback_later(_FROZEN, file=self._file, exit=True)

    def close(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._file.close()


class _Trial(QObject):
    def __init__(self, window: Window, report: _Report) -> None:
        super().__init__(window)
        self._window, self._report = window, report
        self._steps = self._try_everything()
        self._timer = QTimer(self, interval=_GLANCE)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _step(self) -> None:
        self._report.watch()
        try:
            if not _logged_errors():
                next(self._steps)
                return
        except StopIteration:
            self._report.failure = ""
        except SmokeError as error:
            self._report.failure = str(error)
        except Exception:
            self._report.failure = traceback.format_exc()
        self._timer.stop()
        self._window.close()
        QApplication.exit()

    def _try_everything(self) -> Iterator[None]:
        """Each yield lets the window run for a moment."""
        self._window.preferences.change(language="zh")
        self._check_contents()
        yield from self._picture("home")
        self._window.open_sheet(LicencesSheet())
        yield from self._picture("licences")
        for game in GAME_NAMES:
            yield from self._play_a_round(game)

    def _check_contents(self) -> None:
        # Much is imported only when it is first used, so a gap would otherwise show late.
        for module in pkgutil.walk_packages(qianfen_desktop.__path__, "qianfen_desktop."):
            try:
                import_module(module.name)
            except ImportError as error:
                if error.name not in ("QtMultimedia", "PySide6.QtMultimedia"):  # which only means silence
                    raise
        if QApplication.windowIcon().pixmap(32).isNull():
            raise SmokeError("the icon cannot be drawn")
        if i18n.language() == "zh":
            if QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel":
                raise SmokeError("Qt's own Chinese texts are missing")
        elif getattr(sys, "frozen", False):
            raise SmokeError("there is no Chinese font")
        self._report.add(f"platform: {QApplication.platformName()}, language: {i18n.language()}")
        self._report.add(f"sound: {'on' if self._window.speaker.can_play() else 'silent'}")

    def _play_a_round(self, game: str) -> Iterator[None]:
        page = PracticePage(self._window, Position.opening(Record(game)), EXPERT, rng=Random(1))
        self._window.go(page)
        table, seat = page.table, page.board.seat
        table.pace = 0
        player = Bot(seat, DEFAULT_LEVEL, lambda: 0, Random(1))
        ended: list[Update] = []

        def stop_at_the_summary(update: Update) -> None:
            if not ended and update.view.round_over and update.view.results[-1].counts:
                ended.append(update)
                player.stop()

        seat.updated.connect(stop_at_the_summary)
        seen, looks, pictured = table.position, 0, False
        while not ended:
            yield
            seen, looks = table.position, looks + 1 if table.position is seen else 0
            if looks > _PATIENCE:
                raise SmokeError(f"the {game} table is stuck")
            if not pictured and sum(each.do == PLAY for each in seen.record.rounds[-1].actions) > 5:
                pictured = True
                table.pause()
                yield from self._picture(game)
                table.start()
        yield from self._picture(f"{game}-summary")
        record = table.position.record
        if self._window.library.position(page.autosave.entry.id).record.rounds != record.rounds:
            raise SmokeError(f"the {game} round was not stored")
        save_record(record, self._report.folder / f"{game}.json")
        self._report.add(f"{game}: {len(record.rounds[-1].actions)} actions against the expert")

    def _picture(self, name: str) -> Iterator[None]:
        yield from [None] * 6  # for the cards to land
        if not self._window.grab().save(str(self._report.folder / f"{name}.png")):
            raise SmokeError(f"{name}.png cannot be saved")


def _logged_errors() -> str:
    """The app survives an exception or a lost search process, and only logs it."""
    log = log_folder() / "errors.log"
    return log.read_text(encoding="utf-8").strip() if log.exists() else ""


def _print(line: str) -> None:
    """There may be no stream, as in a windowed program, or one that lacks Chinese."""
    with suppress(OSError):
        print(line.encode("ascii", "backslashreplace").decode(), flush=True)
