import pickle
import sys
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontDatabase

from qianfen_desktop.model import bot, job_runner, pace, table
from qianfen_desktop.ui.shell import sound, theme
from qianfen_desktop.ui.shell.app import open_window
from tests.ui.person import Person

# The first has tall lines and wide letters, and the second neither. Other systems are tested with their own.
FONTS = ["Noto Sans CJK SC", "WenQuanYi Micro Hei"] if sys.platform == "linux" else [None]
in_each_font = pytest.mark.parametrize("font", FONTS, indirect=True)


@pytest.fixture
def font(request, qapp, monkeypatch):
    """The app's own choice, unless the test is marked `in_each_font`."""
    if family := getattr(request, "param", None):
        if not QFontDatabase.hasFamily(family):
            pytest.skip(f"{family} is not installed")
        monkeypatch.setattr(theme, "_FAMILIES", [family])


@pytest.fixture
def shell(qapp, qtbot, monkeypatch, font):
    """The real window at its smallest usual size, with no pauses and with shuffles that repeat."""
    seeds = count()
    monkeypatch.setitem(pace.PACES, "normal", 0)
    monkeypatch.setattr(table, "SystemRandom", lambda: Random(next(seeds)))
    monkeypatch.setattr(bot, "Random", lambda: Random(next(seeds)))
    monkeypatch.setattr(sound, "_load_effects", lambda parent: {})
    # The last test's window would be styled again, which takes longer than opening this one.
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window = open_window(qapp)
    qtbot.addWidget(window, before_close_func=lambda window: window.go_home())
    window.preferences.change(language="en")
    window.resize(1024, 600)
    with qtbot.waitActive(window):
        window.activateWindow()
    return window


@pytest.fixture
def person(qtbot, shell):
    return Person(qtbot, shell)


@pytest.fixture
def jobs_at_once(monkeypatch):
    """Jobs still answer through the event loop, but no process is started for them."""

    class InProcess:
        pipe = SimpleNamespace(poll=lambda: True)

        def __init__(self, _setup):
            self.job = lambda: None

        def send(self, job):
            self.job = pickle.loads(pickle.dumps(job))

        def receive(self):
            return self.job()

        def stop(self):
            pass

    monkeypatch.setattr(job_runner, "Worker", InProcess)
    for queue in ("_QUEUE", "_GUESTS_QUEUE"):
        monkeypatch.setattr(job_runner, queue, job_runner._Queue())
