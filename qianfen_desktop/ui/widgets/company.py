"""Choosing the AI's level for a practice match, for all three seats or for each. It remembers the choice."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qianfen_desktop.ai import DEFAULT_LEVEL, LEVELS, Company
from qianfen_desktop.coach.games import words_for
from qianfen_desktop.coach.seats import level_help, level_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.storage.entry import MIXED
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.widgets import STRETCH, RadioRow, column, grid, label, row


def chosen_company(settings: Settings, game: str) -> Company:
    if settings.levels.get(game) != MIXED:
        return _level(settings, game)
    right, opposite, left = (_level(settings, f"{game} {after}") for after in (1, 2, 3))
    return right, opposite, left


def _level(settings: Settings, key: str) -> str:
    level = settings.levels.get(key)
    return level if level in LEVELS else DEFAULT_LEVEL


class CompanyChoice(QWidget):
    def __init__(self, preferences: Preferences, game: str) -> None:
        super().__init__()
        self._preferences, self._game = preferences, game
        self.line, self._seats = label("", "quiet"), QWidget()
        names, seats = {each: level_name(each) for each in LEVELS}, grid(12, 4)
        # As at the table, the next seat is on the right.
        for at, (after, text) in enumerate(
            ((2, words_for(game).opposite()), (3, tr("On your left")), (1, tr("On your right")))
        ):
            key = f"{game} {after}"
            choice = RadioRow(
                names, _level(preferences.settings, key), partial(self._set, key), f"level{after}"
            )
            choice.setAccessibleName(text)
            seats.addWidget(label(text), at, 0)
            seats.addWidget(choice, at, 1)
        self._seats.setLayout(row(seats, STRETCH))
        company = chosen_company(preferences.settings, game)
        chosen = company if isinstance(company, str) else MIXED
        whole = RadioRow(names | {MIXED: tr("Seat by seat")}, chosen, partial(self._set, game), "level")
        self.setLayout(column(whole, self._seats, spacing=6))
        self._show()

    def _set(self, key: str, level: str) -> None:
        self._preferences.change(levels=self._preferences.settings.levels | {key: level})
        self._show()

    def _show(self) -> None:
        company = chosen_company(self._preferences.settings, self._game)
        self._seats.setVisible(not isinstance(company, str))
        self.line.setText(
            level_help(company)
            if isinstance(company, str)
            else tr("Each of the other three plays at its own level.")
        )
