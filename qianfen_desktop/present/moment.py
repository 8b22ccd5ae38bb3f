"""All that a screen depends on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar, cast

from qianfen_desktop.coach.hints import Hint
from qianfen_desktop.coach.seats import seat_name
from qianfen_desktop.present.face import Held
from qianfen_desktop.present.portraits import seat_portraits
from qianfen_desktop.present.presence import Presence
from qianfen_desktop.present.screen import Place
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.cards import Card, Cards
from qianfen_desktop.rules.game import SEATS, View
from qianfen_desktop.storage.settings import Settings

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Moment(Generic[V]):
    update: Update
    settings: Settings
    selected: tuple[Held, ...] = ()  # oldest first
    wanted: Cards = ()  # chosen in the card grid
    hint: Hint | None = None
    arrangement: str = ""  # of the hand, in its game's own notation
    presences: tuple[Presence, ...] = ()  # by seat, at a table of several people or levels

    @property
    def view(self) -> V:
        return cast(V, self.update.view)

    @property
    def cards(self) -> Cards:
        """The selection."""
        return tuple(sorted(self.cards_as_picked))

    @property
    def cards_as_picked(self) -> Cards:
        return tuple(card for card, _ in self.selected)

    @property
    def my_turn(self) -> bool:
        return self.view.turn == self.view.seat and not self.update.watching

    @cached_property
    def portraits(self) -> list[str]:
        return seat_portraits([self._chosen_portrait(seat) for seat in SEATS])

    def place(self, seat: int) -> Place:
        return Place((seat - self.view.seat) % 4)

    def name(self, seat: int) -> str:
        return seat_name(self.update.names, seat, seat if self.is_viewer(seat) else None)

    def is_viewer(self, seat: int) -> bool:
        return seat == self.view.seat and not (self.update.neutral or self.update.shoulder)

    def portrait(self, seat: int) -> str:
        return self.portraits[seat]

    def switch(self, name: str) -> bool:
        return self.settings.switches.get(name, False)

    def _chosen_portrait(self, seat: int) -> str | None:
        """None for an AI."""
        if self.presences:
            return self.presences[seat].portrait
        name = self.update.names[seat]
        if name == self.settings.name if name else seat == self.view.seat:
            return self.settings.portrait
        return "" if name else None


def held_cards(cards: Iterable[Card]) -> list[Held]:
    """Number the copies of each card."""
    seen: Counter[Card] = Counter()
    held = []
    for card in cards:
        held.append((card, seen[card]))
        seen[card] += 1
    return held
