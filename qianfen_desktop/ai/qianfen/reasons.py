"""Why the AI acts as it does."""

from enum import StrEnum, auto
from typing import NamedTuple

from qianfen_desktop.rules.cards import Cards


class Reason(StrEnum):
    CALL_LONG_SUIT = auto()
    CALL_TO_DEAL = auto()
    CALL_BEFORE_OTHERS = auto()
    CALL_LAST_CHANCE = auto()
    REDEAL_WEAK_HAND = auto()
    KEEP_STRONG_HAND = auto()

    BURY_POINTS = auto()
    BURY_FOR_VOID = auto()
    BURY_WEAKEST = auto()
    BURY_FEW_POINTS = auto()

    THROW_WINNERS = auto()
    THROW_LIKELY = auto()
    LEAD_WINNER = auto()
    DRAW_TRUMPS = auto()
    LEAD_FOR_RUFF = auto()
    LEAD_TO_PARTNER = auto()
    LEAD_LOW_TRUMP = auto()
    LEAD_TO_VOID = auto()
    LEAD_LOW = auto()

    FORCED = auto()
    FEED_PARTNER = auto()
    TRUST_PARTNER = auto()
    LEAVE_TO_PARTNER = auto()
    COVER_PARTNER = auto()
    TAKE_POINTS = auto()
    BRING_POINTS_HOME = auto()
    TAKE_LEAD = auto()
    PLAY_HIGH = auto()
    RUFF = auto()
    OVERRUFF = auto()
    SAVE_STRENGTH = auto()
    KEEP_POINTS = auto()
    SHED_POINTS = auto()
    MAKE_VOID = auto()
    PLAY_LOW = auto()

    PLAY_FOR_FORTY = auto()
    HOLD_UNDER_FORTY = auto()
    BREAK_SHUTOUT = auto()
    KEEP_SHUTOUT = auto()
    SAVE_FOR_LAST_TRICK = auto()

    # What the expert's search found, set against the move that `normal` would make.
    TRIED_CALL = auto()
    TRIED_BURIAL = auto()
    TRIED_PLAY = auto()
    TRIED_REACHES_FORTY = auto()
    TRIED_HOLDS_UNDER_FORTY = auto()
    TRIED_BREAKS_SHUTOUT = auto()
    TRIED_KEEPS_SHUTOUT = auto()
    TRIED_NO_BETTER = auto()


class Choice(NamedTuple):
    cards: Cards
    reason: Reason
