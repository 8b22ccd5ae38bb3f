"""The user's settings, in one JSON file."""

from pathlib import Path
from typing import Literal

import msgspec

from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.storage.folders import settings_folder


class Settings(msgspec.Struct, frozen=True):
    version: int = 1
    language: Literal["system", "zh", "en"] = "system"
    pace: Literal["slow", "normal", "fast"] = "normal"
    four_colours: bool = False
    name: str = ""
    # By game: what the new-game page was last set to.
    levels: dict[str, str] = {}
    options: dict[str, dict[str, OptionValue]] = {}
    # On-off choices that belong to one game's table, by a name that the game gives.
    switches: dict[str, bool] = {}


def settings_path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    try:
        return msgspec.json.decode(settings_path().read_bytes(), type=Settings)
    except (OSError, msgspec.DecodeError):
        return Settings()


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
