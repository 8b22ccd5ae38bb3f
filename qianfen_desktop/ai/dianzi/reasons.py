"""Why the AI chose as it did."""

from enum import StrEnum, auto


class Reason(StrEnum):
    STRONG_HAND = auto()
    WEAK_HAND = auto()
    COMPLETE_DIANZI = auto()
    GIVE_LOOSE = auto()
    LEAD_LOW = auto()
    CHEAPEST = auto()
    CANNOT_BEAT = auto()
