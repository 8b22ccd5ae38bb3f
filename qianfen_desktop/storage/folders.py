"""The user's folders. QIANFEN_HOME replaces them all."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

_APP = "Qianfen"


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path, "")


def settings_folder() -> Path:
    return _folder(platformdirs.user_config_path, "")


def tickets_folder() -> Path:
    """The secrets with which this user returns to a seat at a LAN table."""
    return data_folder() / "tickets"


def log_folder() -> Path:
    return _folder(platformdirs.user_log_path, "logs")


def _folder(usual: Callable[..., Path], under_home: str) -> Path:
    home = os.environ.get("QIANFEN_HOME")
    return Path(home).expanduser() / under_home if home else usual(_APP, appauthor=False)
