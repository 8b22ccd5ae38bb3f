"""The real window beside a trivial one: `python -m benchmarks.window [--level L]`. It needs a display."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

from qianfen_desktop.games import GAME_NAMES

STARTS = 9
# Each prints a line at its first frame, and then its resident memory.
_REPORT = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
class FirstFrame(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, done)
        return False
def done():
    print(flush=True)
    import psutil
    print(psutil.Process().memory_info().rss, flush=True)
    os._exit(0)
first_frame = FirstFrame()
"""
TRIVIAL = f"""{_REPORT}
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView
app, scene = QApplication(), QGraphicsScene()
view = QGraphicsView(scene)
view.resize(1280, 760)
view.viewport().installEventFilter(first_frame)
view.show()
app.exec()
"""
APP = f"""{_REPORT}
from PySide6.QtWidgets import QApplication
from qianfen_desktop import cli
def watched(app, run=QApplication.exec):
    (window,) = (each for each in app.topLevelWidgets() if each.isVisible())
    window.page.installEventFilter(first_frame)
    return run()
QApplication.exec = watched
cli.main([])
"""


def start(program: str, environment: dict[str, str]) -> tuple[float, float]:
    """Milliseconds to the first frame, and megabytes resident."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment) as child:
        assert child.stdout is not None
        child.stdout.readline()
        return (time.perf_counter() - began) * 1000, int(child.stdout.readline()) / 1e6


def play(game: str, level: str, environment: dict[str, str]) -> Any:
    command = [sys.executable, "-m", "benchmarks.window_play", game, level]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="normal")
    level = parser.parse_args().level
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"QIANFEN_HOME": home, "QIANFEN_NETWORK": "loopback"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        runs = [(*start(TRIVIAL, environment), *start(APP, environment)) for _ in range(STARTS)]
        floor_ms, floor_mb, app_ms, app_mb = map(statistics.median, zip(*runs, strict=True))
        print(f"trivial window  first frame {floor_ms:.0f} ms, {floor_mb:.0f} MB")
        print(f"home page       first frame {app_ms:.0f} ms (×{app_ms / floor_ms:.2f}), {app_mb:.0f} MB")
        for game in GAME_NAMES:
            seen = play(game, level, environment)
            print(
                f"{game:15} {seen['mb']:.0f} MB (×{seen['mb'] / floor_mb:.2f}), idle CPU {seen['idle']:.2%}"
            )
            if seen["search"]:
                print(f"  search        {seen['search']:.0f} MB in its own process")
            for part in ("opening", "play"):
                frames = seen[part]
                slow = statistics.quantiles(frames, n=20)[-1]
                smooth = sum(frame <= 20 for frame in frames) / len(frames)
                print(f"  {part:13} {len(frames)} frames, {smooth:.1%} within 20 ms, p95 {slow:.1f} ms")


if __name__ == "__main__":
    main()
