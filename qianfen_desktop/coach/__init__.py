"""Facts from the rules and the AI, put into the user's language."""

from enum import StrEnum
from typing import Protocol

from qianfen_desktop.games import game_package
from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.rules.refusal import Refusal


class GameWords(Protocol):
    """What each game's folder here provides, as `WORDS`."""

    @property
    def emblem(self) -> Cards:
        """A few cards that stand for the game."""

    def title(self) -> str: ...

    def summary(self) -> str:
        """The game in a line or two, for someone choosing."""

    def gain_unit(self) -> str:
        """What the arena's figures count, in the plural."""

    def option_name(self, option: str) -> str: ...

    def option_value(self, option: str, value: OptionValue) -> str:
        """A short label for one choice."""

    def option_help(self, option: str, value: OptionValue) -> str:
        """What that choice means, in a line."""

    def ladder_name(self, level: int) -> str:
        """What a level of `Game.ladder` is called."""

    def refusal(self, refusal: Refusal) -> str:
        """For a reason of the game's own; `words.refusal_text` takes any."""

    def advice(self, reason: StrEnum) -> str:
        """Why the AI chose as it did, said to the player as a hint."""


def words_for(game: str) -> GameWords:
    words: GameWords = game_package(__name__, game).WORDS
    return words
