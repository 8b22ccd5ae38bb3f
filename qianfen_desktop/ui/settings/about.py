"""The About sheet."""

import platform
from collections.abc import Sequence

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QLayout

from qianfen_desktop import __version__
from qianfen_desktop.i18n import tr
from qianfen_desktop.ui.settings.licences import LicencesSheet
from qianfen_desktop.ui.shell.sheet import Sheet
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.widgets import Button, column, label


class AboutSheet(Sheet):
    def title(self) -> str:
        return tr("Qianfen Desktop")

    def content(self) -> QLayout:
        return column(
            label(tr("Version {version}", version=__version__)),
            label(f"Python {platform.python_version()} · Qt {qVersion()}", "quiet"),
            6,
            spacing=6,
        )

    def buttons(self) -> Sequence[Button]:
        return [Button(tr("Licences"), self._show_licences, name="licences"), *super().buttons()]

    def _show_licences(self) -> None:
        if isinstance(shell := self.window(), Window):
            shell.open_sheet(LicencesSheet())
