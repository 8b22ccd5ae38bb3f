"""What a lesson file holds, and each game's course."""

from functools import cache
from typing import Literal

import msgspec

from qianfen_desktop.coach.lessons.files import lesson_files
from qianfen_desktop.coach.lessons.notation import LEARNER, parse_moves
from qianfen_desktop.coach.seats import seat_name
from qianfen_desktop.coach.texts import Data, Text, read_data
from qianfen_desktop.rules.game import Action, Start
from qianfen_desktop.rules.options import OptionValue


class WrongMove(Text, frozen=True):
    moves: str


class Step(Data, frozen=True):
    """The other seats make `moves`; then the learner reads `say` and, if there is one, does the task."""

    say: Text
    moves: str = ""
    task: Text | None = None
    accept: str = ""
    wrong: tuple[WrongMove, ...] = ()
    pause: Literal["trick", "show", "glance", "last_call", "end"] = "trick"  # the Beat to stop at for reading
    # What `say` claims, for the tests to check.
    facts: dict[str, int | str | list[int]] = msgspec.field(default_factory=dict)

    def accepts(self, action: Action) -> bool:
        return any(move.matches(action) for move in parse_moves(self.accept))

    def mistake(self, action: Action) -> WrongMove | None:
        listed = (
            each for each in self.wrong if any(move.matches(action) for move in parse_moves(each.moves))
        )
        return None if self.accepts(action) else next(listed, None)

    def is_on_the_way(self, action: Action) -> bool:
        """Whether choosing more cards could still make this an accepted move."""
        moves = parse_moves(self.accept)
        return any(
            not move.choice and move.do == action.do and move.cards.includes(action.cards) for move in moves
        )


class Scene(Data, frozen=True):
    """One prepared deal."""

    first: int
    hands: tuple[str, str, str, str]
    steps: tuple[Step, ...] = msgspec.field(name="step")
    kitty: str = ""
    start: Start | None = None
    before: str = ""
    options: dict[str, OptionValue] = msgspec.field(default_factory=dict)


class Lesson(Data, frozen=True):
    title: Text
    about: Text
    scenes: tuple[Scene, ...] = msgspec.field(name="scene")
    game: str = ""
    name: str = ""  # under which progress is saved, so it outlives a change of order

    @property
    def length(self) -> int:
        return sum(len(scene.steps) for scene in self.scenes)


@cache
def course(game: str) -> tuple[Lesson, ...]:
    return tuple(
        msgspec.structs.replace(read_data(path, Lesson), game=game, name=name)
        for name, path in lesson_files(game).items()
    )


def with_names(text: Text) -> str:
    """In the user's language, with the other seats' names filled in."""
    right, across, left = (seat_name(("",) * 4, seat, LEARNER) for seat in (1, 2, 3))
    return str(text).format(right=right, across=across, left=left)
