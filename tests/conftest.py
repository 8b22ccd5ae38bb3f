import os

import pytest
from hypothesis import settings

from qianfen_desktop import i18n

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# No test, nor any process that one starts, may listen, search or connect beyond this computer.
os.environ["QIANFEN_NETWORK"] = "loopback"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own user folders, and starts in English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("QIANFEN_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    return folder
