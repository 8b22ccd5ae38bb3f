"""Why an action is not allowed, as data that coach/ puts into words."""

from dataclasses import dataclass
from enum import StrEnum, auto

from qianfen_desktop.rules.cards import Cards, Suit, without


class Why(StrEnum):
    """Reasons that every game has. Each game adds an enum of its own."""

    UNKNOWN_ACTION = auto()
    ROUND_OVER = auto()
    NOT_YOUR_TURN = auto()
    NO_CARDS = auto()
    NOT_HELD = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    """`cards`, `count` and `suit` mean what the reason says. It holds nothing that the seat may not know."""

    reason: StrEnum
    rule: str = ""  # such as "Q14"
    cards: Cards = ()
    count: int = 0
    suit: Suit | None = None


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def check_held(cards: Cards, hand: Cards, rule: str) -> Refusal | None:
    missing = without(cards, hand)
    return Refusal(Why.NOT_HELD, rule, missing) if missing else None
