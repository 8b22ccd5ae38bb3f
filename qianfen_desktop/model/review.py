"""A review as it runs: the decisions go to the search one by one."""

from collections import defaultdict
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from qianfen_desktop.ai import TABLE_EFFORT
from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.coach.decisions import Decision, decisions_in
from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.problems import Problem
from qianfen_desktop.coach.review import Appraisal, Contrast, costliest, weigh
from qianfen_desktop.model.job_runner import JobRunner
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.library import Library
from qianfen_desktop.storage.mistakes import MistakeBook
from qianfen_desktop.storage.reviews import Cost, Reviewed, keep_review, round_id

_FOR_A_FORCED_MOVE = 0.2  # of the effort: only its mean is wanted
_FAILURES_IN_A_ROW = 2  # after which it stops, since each may have taken half a minute


class Review(QObject):
    progressed = Signal()

    def __init__(self, record: Record, index: int, seat: int, parent: QObject | None = None) -> None:
        """Of the record's round `index`, which has ended. It starts at once."""
        super().__init__(parent)
        self.game, self.index, self.seat = record.game, index, seat
        self.decisions, self.last_view = decisions_in(record, index, seat)
        self.result = measure_for(self.game).result_for(self.last_view.results[-1], seat)
        self.choices = [at for at, decision in enumerate(self.decisions) if not decision.forced]
        # None where the expert has no opinion. A decision whose search failed has no entry.
        self.appraisals: dict[int, Appraisal | None] = {}
        self._id, self._effort = round_id(record.rounds[index], seat), TABLE_EFFORT
        self._runner = JobRunner(self)
        self._runner.found.connect(self._add)
        self._runner.failed.connect(self._skip)
        self.go_on()

    @property
    def done(self) -> bool:
        return not self._waiting

    @property
    def mistakes(self) -> dict[int, Contrast]:
        return {at: each.mistake for at, each in self.appraisals.items() if each and each.mistake}

    @property
    def judged(self) -> list[int]:
        return [at for at in self.choices if self.appraisals.get(at)]

    @property
    def missed(self) -> list[int]:
        """The choices that `go_on` has yet to judge."""
        return [at for at in self.choices if at not in self.appraisals]

    def go_on(self) -> None:
        """With whatever has no appraisal yet."""
        self._waiting = [at for at in range(len(self.decisions)) if at not in self.appraisals]
        self._failures = 0
        self._search()

    def cancel(self) -> None:
        self._runner.cancel()

    def keep(self, library: Library, entry: Entry) -> bool:
        """For the profile and the mistake book, if the user played this seat. Says if the book has them."""
        practice = self.index in entry.practice_rounds
        # At a LAN table such a round was played by an AI; in practice, only a move was taken back.
        if not entry.counts or entry.seat != self.seat or (practice and entry.kind is not Kind.PRACTICE):
            return False
        if not practice and not self.missed:
            # A match has one time, so its rounds are set a moment apart.
            keep_review(
                library, self.game, Reviewed(self._id, entry.played + self.index / 1000, self._costs())
            )
        mistakes = self.mistakes
        for at in costliest(mistakes):
            note_mistake(library, self.decisions[at], mistakes[at])
        return True

    def _costs(self) -> tuple[Cost, ...]:
        study, mistakes, losses = study_for(self.game), self.mistakes, defaultdict(list)
        for at in self.judged:
            view, taken, mistake = self.decisions[at].view, self.decisions[at].action, mistakes.get(at)
            theme = study.theme_of(view, mistake.better if mistake else taken, taken)
            loss = mistake.gain / measure_for(self.game).unit(view) if mistake else 0.0
            losses[study.role_of(view) or "", theme].append(loss)
        return tuple(Cost(*kind, len(each), round(sum(each), 3)) for kind, each in losses.items())

    def _search(self) -> None:
        if self._waiting:
            decision, chosen = self.decisions[self._waiting[0]], self._waiting[0] in self.choices
            effort = self._effort * (1 if chosen else _FOR_A_FORCED_MOVE)
            self._runner.start(partial(weigh, self.game, decision.view, decision.action, effort))

    def _add(self, appraisal: Appraisal | None) -> None:
        self.appraisals[self._waiting.pop(0)], self._failures = appraisal, 0
        self._search()
        self.progressed.emit()

    def _skip(self) -> None:
        """The machine may be too busy for this much effort. With less, only plainer mistakes are found."""
        self._effort = max(self._effort / 2, TABLE_EFFORT / 8)
        self._failures += 1
        self._waiting = self._waiting[1:] if self._failures < _FAILURES_IN_A_ROW else []
        self._search()
        self.progressed.emit()


def note_mistake(library: Library, decision: Decision, mistake: Contrast) -> None:
    seat = decision.action.seat
    problem = Problem.at(decision.position, seat, [mistake.better], mistake.worse, mistake.gain)
    MistakeBook(library, decision.game).add([problem], date.today())
