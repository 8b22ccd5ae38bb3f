"""A seat at a position to solve. Nothing moves there: an action is an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from qianfen_desktop.coach.problems import Move, Problem
from qianfen_desktop.coach.review import Contrast, contrast, is_as_good
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.model.job_runner import JobRunner
from qianfen_desktop.model.seat import Seat
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import SEATS, Action


@dataclass(frozen=True, slots=True)
class Series:
    title: Callable[[], str]  # called again in another language
    problems: Sequence[Problem]  # at least one
    marked: Callable[[Problem, bool], object]  # hears whether each one's first answer was right
    back: Callable[[], object]  # leaves the page, early or after the last
    tip: Callable[[Problem], str] | None = None  # shown above the question
    first_tries: list[bool] = field(default_factory=list)  # whether each was right, so far


class Stage(Enum):
    ASKED = auto()
    WEIGHING = auto()  # an answer that the problem does not list
    UNJUDGED = auto()  # that search failed
    MISSED = auto()
    SOLVED = auto()
    SHOWN = auto()


class Solving(Seat):
    changed = Signal()
    marked = Signal(bool)  # once, with whether the first answer was right

    def __init__(self, problem: Problem, parent: QObject | None = None) -> None:
        """Raises RecordError."""
        position = problem.position()
        super().__init__(parent)
        self.problem, self.stage = problem, Stage.ASKED
        self.view = position.match.view(problem.seat)
        self.right = [move.by(problem.seat) for move in problem.right]
        self.answer: Action | None = None
        self.contrast = Contrast(self.right[0], problem.tempting.by(problem.seat), problem.gain)
        self._is_marked = False
        names = position.record.players or ("",) * len(SEATS)
        self.show(Update(problem.game, 0, self.view, names=names))
        self._weigher, self._figures = JobRunner(self), JobRunner(self)
        self._weigher.found.connect(self._take)
        self._weigher.failed.connect(partial(self._reach, Stage.UNJUDGED))
        # The search for the reason's figures runs while the player thinks.
        self._figures.found.connect(self._add_figures)
        self._seek_figures()

    @property
    def over(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.SHOWN)

    @property
    def in_race(self) -> bool:
        """Doing nothing is an answer too."""
        return self.view.turn != self.view.seat

    def act(self, action: Action, number: int) -> None:
        if self.over or self.stage is Stage.WEIGHING:
            return
        if action.do != WAIT and (refusal := self.view.check(action)):
            self.refused.emit(refusal)
            return
        problem, self.answer = self.problem, action
        if Move.of(action) in map(Move.of, (*self.right, self.contrast.worse)):
            self._take(Move.of(action) != Move.of(self.contrast.worse))
            return
        listed = self.right, self.contrast.worse, None if problem.closed else problem.gain
        self._weigher.start(partial(is_as_good, problem.game, self.view, action, *listed))
        self._reach(Stage.WEIGHING)

    def give_up(self) -> None:
        self._weigher.cancel()
        self._mark(False)
        self._reach(Stage.SHOWN)

    def stop(self) -> None:
        self._weigher.cancel()
        self._figures.cancel()

    def _take(self, right: bool) -> None:
        self._mark(right)
        if right and self.answer and Move.of(self.answer) != self.problem.right[0] and not self.problem.text:
            # The reason is for the move that was made.
            self.contrast = Contrast(self.answer, self.contrast.worse, self.problem.gain)
            self._seek_figures()
        self._reach(Stage.SOLVED if right else Stage.MISSED)

    def _mark(self, right: bool) -> None:
        if not self._is_marked:
            self._is_marked = True
            self.marked.emit(right)

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        if self.over and self.latest is not None:
            self.show(replace(self.latest, watching=True))
        self.changed.emit()

    def _seek_figures(self) -> None:
        moves = self.contrast.better, self.contrast.worse
        self._figures.start(partial(contrast, self.problem.game, self.view, *moves))

    def _add_figures(self, found: Contrast | None) -> None:
        if found is not None:
            self.contrast = found
            if self.over:
                self.changed.emit()
