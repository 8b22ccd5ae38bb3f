"""The dialogs of LAN play."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.net import limits
from qianfen_desktop.net.messages import Terms
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.pages.house_rules import HouseRulesForm, chosen_options
from qianfen_desktop.ui.sheet import Message, Sheet
from qianfen_desktop.ui.widgets import STRETCH, Button, Choice, column, grid, label, row

T = TypeVar("T")
_PIN, _NO_HINTS = "lan_pin", "lan_no_hints"
_CLOCKS = (0, 15, 30, 60)


def chosen_terms(settings: Settings, game: str) -> Terms:
    seconds = min(max(settings.turn_seconds, 0), limits.TURN_SECONDS)
    return Terms(game, chosen_options(settings, game), not settings.switches.get(_NO_HINTS), seconds)


def chosen_pin(settings: Settings, present: str = "") -> str:
    return (present or f"{secrets.randbelow(10_000):04}") if settings.switches.get(_PIN) else ""


def clock_text(seconds: int) -> str:
    return tr("{n} s", n=seconds) if seconds else tr("Off")


def field(name: str, title: str, text: str, longest: int, on_edit: Callable[[str], object]) -> QLineEdit:
    edit = QLineEdit(text, maxLength=longest)
    edit.setObjectName(name)
    edit.setAccessibleName(title)
    edit.textEdited.connect(on_edit)
    return edit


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
        clocks = {seconds: clock_text(seconds) for seconds in _CLOCKS}
        allowed = {False: tr("Allowed"), True: tr("Not allowed", context="hints")}
        lines: list[tuple[str, QWidget, str]] = [
            (
                tr("Turn clock"),
                Choice(clocks, settings.turn_seconds, lambda n: preferences.change(turn_seconds=n), "clock"),
                tr("When someone's time runs out, the AI plays for them until they take over."),
            ),
            (
                tr("Hints and coach"),
                Choice(
                    allowed,
                    settings.switches.get(_NO_HINTS, False),
                    partial(preferences.switch, _NO_HINTS),
                    "no_hints",
                ),
                tr("The same for everyone at the table."),
            ),
            (
                tr("PIN"),
                Choice(off_on, settings.switches.get(_PIN, False), partial(preferences.switch, _PIN), "pin"),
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


class PickSheet(Sheet, Generic[T]):
    """A list of choices, each with a name and a line about it. A click decides."""

    def __init__(
        self, title: str, choices: Mapping[T, tuple[str, str]], chosen: T, then: Callable[[T], object]
    ) -> None:
        super().__init__()
        self._title, self._choices, self._chosen, self._then = title, choices, chosen, then

    def title(self) -> str:
        return self._title

    def content(self) -> QLayout:
        cells = grid(16, 10)
        for at, (value, (name, line)) in enumerate(self._choices.items()):
            button = Button(name, partial(self._pick, value), "choice", f"pick:{value}")
            button.setCheckable(True)
            button.setChecked(value == self._chosen)
            cells.addWidget(button, at, 0)
            cells.addWidget(label(line, "quiet"), at, 1)
        return column(cells, 6)

    def _pick(self, value: T) -> None:
        self.dismiss()
        self._then(value)


class TypeSheet(Message):
    """Asks for one short text."""

    def __init__(
        self, title: str, text: str, typed: str, longest: int, then: Callable[[str], object]
    ) -> None:
        super().__init__(title, text)
        self._typed, self._longest, self._then = typed, longest, then

    def content(self) -> QLayout:
        edit = field("typed", self._title, self._typed, self._longest, partial(setattr, self, "_typed"))
        edit.selectAll()
        self.setFocusProxy(edit)
        return column(label(self._text), row(edit, STRETCH), 6)

    def buttons(self) -> Sequence[Button]:
        return [
            Button(tr("Cancel"), self.dismiss, name="cancel"),
            Button(tr("OK"), self._done, "primary", "ok"),
        ]

    def _done(self) -> None:
        self.dismiss()
        self._then(self._typed)


class OfferSheet(Message):
    def __init__(self, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
        super().__init__(title, text)
        self._verb, self._then = verb, then

    def buttons(self) -> Sequence[Button]:
        return [
            Button(tr("Cancel"), self.dismiss, name="cancel"),
            Button(self._verb, self._accept, "primary", "accept"),
        ]

    def _accept(self) -> None:
        self.dismiss()
        self._then()


class ReconnectingSheet(Message):
    dismissible = False

    def __init__(self, playing: bool, leave: Callable[[], object]) -> None:
        text = tr("Reconnecting… Check that the Wi-Fi is on, and the host's app open.")
        if playing:
            text += "\n" + tr(
                "Your seat is kept. After half a minute the AI plays for you until you are back."
            )
        super().__init__(tr("The connection was lost"), text)
        self._leave = leave

    def buttons(self) -> Sequence[Button]:
        return [Button(tr("Stop trying"), self._leave, name="stop_trying")]
