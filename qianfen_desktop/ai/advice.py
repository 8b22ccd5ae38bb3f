"""What an AI gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from qianfen_desktop.rules.game import Action


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reason: StrEnum  # the consideration that decided it, from the game's own enum


# Takes the game's view of a seat that `may_act`. Gives None only to stay out of a race for now.
Player = Callable[[Any, Random], Advice | None]
