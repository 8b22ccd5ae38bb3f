"""What everyone at a Qianfen table sees happen."""

from dataclasses import dataclass

from qianfen_desktop.rules.cards import Card, Cards
from qianfen_desktop.rules.game import Event


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Called(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class KittyTurned(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class KittyTaken(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Buried(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    cards: Cards
    ahead: int


@dataclass(frozen=True, slots=True)
class ThrowFailed(Event):
    seat: int
    cards: Cards
    led: Card


@dataclass(frozen=True, slots=True)
class TrickGathered(Event):
    seat: int
    points: int
