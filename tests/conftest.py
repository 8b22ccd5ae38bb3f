import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from qianfen_desktop import i18n
from tests.fonts import windows_font_folder

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# No test, nor any process that one starts, may listen, search or connect beyond this computer.
os.environ["QIANFEN_NETWORK"] = "loopback"
if sys.platform == "win32":
    fonts = windows_font_folder(
        Path(os.environ["WINDIR"], "Fonts"), Path(__file__).parents[1] / "build/fonts"
    )
    os.environ["QT_QPA_FONTDIR"] = str(fonts)
if sys.platform == "darwin":
    # The offscreen platform asks for a family that macOS lacks, and Qt warns of the time spent on aliases.
    os.environ["QT_LOGGING_RULES"] = "qt.qpa.fonts.warning=false"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest go first, or one process would end on them while the others stand idle."""
    items.sort(key=lambda item: item.path.name not in ("test_whole_match.py", "test_random_use.py"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own user folders, and starts in English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("QIANFEN_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    return folder
