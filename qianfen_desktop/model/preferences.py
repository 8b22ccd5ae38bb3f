"""The settings in force, with a signal when they change."""

from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from qianfen_desktop.model.pace import PACES
from qianfen_desktop.storage.settings import load_settings, save_settings


class Preferences(QObject):
    changed = Signal()
    not_saved = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = load_settings()

    @property
    def pace(self) -> float:
        return PACES[self.settings.pace]

    def change(self, **fields: Any) -> None:
        """The change holds for this run even if it cannot be saved."""
        self.settings = msgspec.structs.replace(self.settings, **fields)
        try:
            save_settings(self.settings)
        except OSError:
            self.not_saved.emit()
        self.changed.emit()

    def switch(self, name: str, on: bool) -> None:
        self.change(switches=self.settings.switches | {name: on})
