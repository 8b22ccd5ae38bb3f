"""What everyone at a Dianzi table sees happen."""

from dataclasses import dataclass

from qianfen_desktop.rules.cards import Card, Cards
from qianfen_desktop.rules.dianzi.bidding import Word
from qianfen_desktop.rules.dianzi.combinations import Combination
from qianfen_desktop.rules.game import Event


@dataclass(frozen=True, slots=True)
class Spoke(Event):
    """A bid."""

    seat: int
    word: Word


@dataclass(frozen=True, slots=True)
class BankTaken(Event):
    seat: int
    robbed: bool


@dataclass(frozen=True, slots=True)
class Asked(Event):
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class HandedOver(Event):
    giver: int
    banker: int
    card: Card


@dataclass(frozen=True, slots=True)
class GivenBack(Event):
    banker: int
    receiver: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    combination: Combination

    @property
    def cards(self) -> Cards:
        return self.combination.cards

    @property
    def ahead(self) -> int:
        """Every play beats the one before."""
        return self.seat


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class TrickGathered(Event):
    seat: int
    points: int
