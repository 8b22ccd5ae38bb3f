"""The one interface through which a person or an AI takes part in a match."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.game import Action, Event, View


@dataclass(frozen=True, slots=True)
class Update:
    """All that a seat needs to show the table as it is now."""

    game: str
    number: int  # of the state. Steps leave it alone, so a call outlives the next card drawn
    view: View
    events: tuple[Event, ...] = ()  # empty when the position was not reached by playing on
    names: tuple[str, ...] = ("", "", "", "")  # "" stands for a default in the viewer's language
    awaited: bool = False  # the table waits for this seat's `go_on`
    may_take_back: bool = False
    may_hint: bool = False
    watching: bool = False  # this seat cannot act
    open_hands: tuple[Cards, ...] | None = None  # only in a replay


class Seat(QObject):
    """Whoever holds a seat cannot tell whether its table is local, remote or a replay."""

    updated = Signal(object)  # Update
    refused = Signal(object)  # Refusal
    paused = Signal()  # no answer is wanted until the next update

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.latest: Update | None = None

    def show(self, update: Update) -> None:
        """Called by whatever feeds this seat."""
        self.latest = update
        self.updated.emit(update)

    # A seat that only watches overrides none of these.

    def act(self, action: Action, number: int) -> None:
        """`number` is that of the update being answered. A stale one is dropped without a word."""

    def go_on(self, number: int) -> None:
        """Ready for the next round, or the next trick."""

    def take_back(self, number: int) -> None:
        """Return to just before this seat's last move of the round."""
