"""The settings sheet. A change takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.i18n import tr
from qianfen_desktop.ui.language import has_chinese_font
from qianfen_desktop.ui.sheet import Sheet
from qianfen_desktop.ui.table.presenter import presenter_for
from qianfen_desktop.ui.widgets import Choice, column, frame, grid, label
from qianfen_desktop.ui.window import Window


class SettingsSheet(Sheet):
    def __init__(self, shell: Window) -> None:
        super().__init__()
        self._preferences = shell.preferences

    def title(self) -> str:
        return tr("Settings")

    def content(self) -> QLayout:
        self._grid = grid(24, 10)
        # Each language is named in itself, for someone who cannot read the present one.
        chinese = "简体中文" if has_chinese_font() else "Chinese"
        self._add_setting(
            "language", tr("Language"), {"system": tr("As the system"), "zh": chinese, "en": "English"}
        )
        paces = {"slow": tr("Slow"), "normal": tr("Normal", context="pace"), "fast": tr("Fast")}
        self._add_setting("pace", tr("Pace"), paces)
        self._add_setting("four_colours", tr("Deck"), {False: tr("Two colours"), True: tr("Four colours")})
        for game in GAME_NAMES:
            for name, text in presenter_for(game).switches():
                on = self._preferences.settings.switches.get(name, False)
                self._add(
                    name,
                    text,
                    {False: tr("Off"), True: tr("On")},
                    on,
                    partial(self._preferences.switch, name),
                )
        keys = tr(
            "Keys at the table: the arrows move through your hand, Space selects, Enter plays "
            "and Esc clears. H is a hint, Backspace takes back, L shows the last trick and S the scores. "
            "Point at any other button to see its key."
        )
        return column(self._grid, 4, frame("rule"), label(keys, "quiet", wrap=True))

    def _add_setting(self, field: str, text: str, labels: Mapping[Any, str]) -> None:
        chosen = getattr(self._preferences.settings, field)
        self._add(field, text, labels, chosen, lambda value: self._preferences.change(**{field: value}))

    def _add(
        self, name: str, text: str, labels: Mapping[Any, str], chosen: object, change: Callable[[Any], object]
    ) -> None:
        line = self._grid.rowCount()
        self._grid.addWidget(label(text), line, 0)
        self._grid.addWidget(Choice(labels, chosen, change, name), line, 1)
