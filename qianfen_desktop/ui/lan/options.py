"""What a host chooses for its table, and the sheets for choosing it."""

import secrets
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.net.guest import room_screen
from qianfen_desktop.net.protocol import limits
from qianfen_desktop.net.protocol.messages import Terms
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.shell.sheet import Sheet
from qianfen_desktop.ui.widgets import RadioRow, column, grid, label
from qianfen_desktop.ui.widgets.house_rules import HouseRulesForm, chosen_options

_PIN, _NO_HINTS, _NO_COUNTER = "lan_pin", "lan_no_hints", "lan_no_counter"
_CLOCKS = (0, 15, 30, 60)


def chosen_terms(settings: Settings, game: str) -> Terms:
    seconds = min(max(settings.turn_seconds, 0), limits.TURN_SECONDS)
    hints, counter = (not settings.switches.get(name) for name in (_NO_HINTS, _NO_COUNTER))
    return Terms(game, chosen_options(settings, game), hints, seconds, counter)


def clock_names() -> dict[int, str]:
    return {seconds: room_screen.clock_text(seconds) for seconds in _CLOCKS}


def chosen_pin(settings: Settings, present: str = "") -> str:
    return (present or f"{secrets.randbelow(10_000):04}") if settings.switches.get(_PIN) else ""


class HouseRulesSheet(Sheet):
    def __init__(self, preferences: Preferences, game: str) -> None:
        super().__init__()
        self._preferences, self._game = preferences, game

    def title(self) -> str:
        return tr("House rules")

    def content(self) -> QLayout:
        return column(HouseRulesForm(self._preferences, self._game, with_level=False))


class OptionsSheet(Sheet):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def title(self) -> str:
        return tr("Table options")

    def content(self) -> QLayout:
        preferences = self._preferences
        settings, off_on = preferences.settings, {False: tr("Off"), True: tr("On")}
        allowed = {False: tr("Allowed"), True: tr("Not allowed", context="hints")}
        clock = RadioRow(
            clock_names(), settings.turn_seconds, lambda n: preferences.change(turn_seconds=n), "clock"
        )

        def switch(texts: dict[bool, str], key: str) -> RadioRow[bool]:
            on = settings.switches.get(key, False)
            return RadioRow(texts, on, partial(preferences.switch, key), key.removeprefix("lan_"))

        lines: list[tuple[str, QWidget, str]] = [
            (
                tr("Turn clock"),
                clock,
                tr("When someone's time runs out, the AI plays for them until they take over."),
            ),
            (tr("Hints and coach"), switch(allowed, _NO_HINTS), tr("The same for everyone at the table.")),
            (
                tr("Counter"),
                switch(allowed, _NO_COUNTER),
                tr("It shows which cards are still out. Without it, everyone counts for themselves."),
            ),
            (
                tr("PIN"),
                switch(off_on, _PIN),
                tr("Newcomers must type four digits that only your screen shows."),
            ),
        ]
        cells = grid(24, 4)
        for at, (title, control, explanation) in enumerate(lines):
            control.setAccessibleName(title)
            line = label(explanation, "quiet")
            line.setContentsMargins(2, 0, 0, 8)
            cells.addWidget(label(title), 2 * at, 0)
            cells.addWidget(control, 2 * at, 1)
            cells.addWidget(line, 2 * at + 1, 1)
        return column(cells)
