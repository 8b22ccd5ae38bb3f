"""The dialogs of LAN play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout, QLineEdit

from qianfen_desktop.i18n import tr
from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.ui.shell.sheet import Confirm, Message, Sheet
from qianfen_desktop.ui.widgets import STRETCH, Button, column, grid, label, row
from qianfen_desktop.ui.widgets.portraits import PortraitChoice

T = TypeVar("T")


def field(name: str, title: str, text: str, longest: int, on_edit: Callable[[str], object]) -> QLineEdit:
    edit = QLineEdit(text, maxLength=longest)
    edit.setObjectName(name)
    edit.setAccessibleName(title)
    edit.textEdited.connect(on_edit)
    return edit


def closing_question(playing: bool, close: Callable[[], object], fine: str = "") -> Confirm:
    """For a host who leaves."""
    kept = tr("The match is saved, and you can reopen it from LAN party.") if playing else ""
    text = "\n".join(filter(None, [fine, tr("Everyone else has to leave too."), kept]))
    return Confirm(tr("Close the table?"), text, tr("Close the table"), close)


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
            button = Button(name, self.closing(partial(self._then, value)), "choice", f"pick:{value}")
            button.setCheckable(True)
            button.setChecked(value == self._chosen)
            cells.addWidget(button, at, 0)
            cells.addWidget(label(line, "quiet"), at, 1)
        return column(cells, 6)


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
            Button(tr("OK"), self.closing(lambda: self._then(self._typed)), "primary", "ok"),
        ]


class OfferSheet(Confirm):
    """For something that costs nothing, so Enter accepts."""

    def buttons(self) -> Sequence[Button]:
        return [
            Button(tr("Cancel"), self.dismiss, name="cancel"),
            Button(self._verb, self.closing(self._then), "primary", "accept"),
        ]


class LeavingSheet(Confirm):
    def __init__(self, text: str, leave: Callable[[], object], step_out: Callable[[], object]) -> None:
        super().__init__(tr("Leave the match?"), text, tr("Leave for good"), leave)
        self._step_out = step_out

    def buttons(self) -> Sequence[Button]:
        leave, cancel = super().buttons()
        return [leave, Button(tr("Step out"), self.closing(self._step_out), name="step_out"), cancel]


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


class PortraitSheet(Sheet):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def title(self) -> str:
        return tr("Portrait")

    def content(self) -> QLayout:
        preferences = self._preferences
        return column(
            PortraitChoice(preferences.settings.portrait, lambda name: preferences.change(portrait=name), 5.4)
        )
