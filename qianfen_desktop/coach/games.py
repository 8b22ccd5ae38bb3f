"""Each game's coach. The home page needs only the words, so a commentator is imported on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from qianfen_desktop.coach import dianzi, qianfen
from qianfen_desktop.coach.study import Study
from qianfen_desktop.games import PerGame
from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.rules.refusal import Refusal

if TYPE_CHECKING:
    from qianfen_desktop.coach.commentary import Commentator
    from qianfen_desktop.coach.reasoner import Reasoner


class GameWords(Protocol):
    @property
    def emblem(self) -> Cards:
        """A few cards that stand for the game."""

    def title(self) -> str: ...

    def summary(self) -> str:
        """The game in a line or two, for someone choosing."""

    def opposite(self) -> str:
        """What the seat across the table is to the player."""

    def gain_unit(self) -> str:
        """What the arena's figures count, in the plural."""

    def option_name(self, option: str) -> str: ...

    def option_value(self, option: str, value: OptionValue) -> str:
        """A short label for one choice."""

    def option_help(self, option: str, value: OptionValue) -> str:
        """What that choice means, in a line."""

    def score_level_name(self, level: int) -> str:
        """What a level of `Game.score_levels` is called."""

    def refusal(self, refusal: Refusal) -> str: ...


class _GameCoach(NamedTuple):
    words: GameWords
    load_commentator: Callable[[], "Commentator"]
    load_study: Callable[[], Study]
    load_reasoner: Callable[[], "Reasoner"]


def _qianfen_commentator() -> "Commentator":
    from qianfen_desktop.coach.qianfen.commentator import COMMENTATOR

    return COMMENTATOR


def _dianzi_commentator() -> "Commentator":
    from qianfen_desktop.coach.dianzi.commentator import COMMENTATOR

    return COMMENTATOR


def _qianfen_study() -> Study:
    from qianfen_desktop.coach.qianfen import study

    return study


def _dianzi_study() -> Study:
    from qianfen_desktop.coach.dianzi import study

    return study


def _qianfen_reasoner() -> "Reasoner":
    from qianfen_desktop.coach.qianfen import reasons

    return reasons


def _dianzi_reasoner() -> "Reasoner":
    from qianfen_desktop.coach.dianzi import reasons

    return reasons


_COACHES = PerGame(
    qianfen=_GameCoach(qianfen.WORDS, _qianfen_commentator, _qianfen_study, _qianfen_reasoner),
    dianzi=_GameCoach(dianzi.WORDS, _dianzi_commentator, _dianzi_study, _dianzi_reasoner),
)


def words_for(game: str) -> GameWords:
    return _COACHES[game].words


def refusal_text(game: str, refusal: Refusal) -> str:
    return words_for(game).refusal(refusal)


def commentator_for(game: str) -> "Commentator":
    return _COACHES[game].load_commentator()


def study_for(game: str) -> Study:
    return _COACHES[game].load_study()


def reasoner_for(game: str) -> "Reasoner":
    return _COACHES[game].load_reasoner()
