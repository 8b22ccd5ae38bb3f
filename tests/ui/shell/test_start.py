import subprocess
import sys

import pytest

from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.storage.record_files import save_record
from tests.storage.builders import played

START_AND_CLOSE = """
from qianfen_desktop import cli, i18n
from qianfen_desktop.ui.shell import app
open_window = app.open_window
def open_and_close(*arguments):
    window = open_window(*arguments)
    tell = lambda: print(i18n.language(), type(window.page).__name__)
    app.QTimer.singleShot(0, window, lambda: (tell(), window.close()))
    return window
app.open_window = open_and_close
raise SystemExit(cli.main())
"""
OPEN_THE_WINDOW = """
import sys
from PySide6.QtWidgets import QApplication
from qianfen_desktop.ui.shell.app import open_window
window = open_window(QApplication())
print(*sys.modules)
"""


def test_the_home_page_opens_without_loading_the_table_the_ai_sound_or_the_network():
    loaded = subprocess.check_output([sys.executable, "-c", OPEN_THE_WINDOW], text=True).split()
    later = (
        "numpy",
        "qianfen_desktop.ai",
        "qianfen_desktop.present.screen",
        "qianfen_desktop.ui.table",
        "PySide6.QtMultimedia",
        "PySide6.QtNetwork",
        "PySide6.QtTextToSpeech",
    )
    assert "qianfen_desktop.ui.shell.home" in loaded
    assert [name for name in loaded if name.startswith(later)] == []


@pytest.mark.parametrize("with_file", [False, True])
def test_lang_opens_the_app_in_that_language_for_one_run(tmp_path, with_file):
    Preferences().change(language="en")
    save_record(played("dianzi")[-1].record, path := tmp_path / "match.json")
    words = [path, "--lang=zh"] if with_file else ["--lang", "zh"]
    said = subprocess.check_output([sys.executable, "-c", START_AND_CLOSE, *words], text=True)
    assert said.split() == ["zh", "ReplayPage" if with_file else "HomePage"]
    settings = Preferences().settings
    assert settings.language == "en" and settings.geometry
