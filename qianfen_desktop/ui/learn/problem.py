"""The page on which positions are solved, one after another: the user's own mistakes, or puzzles."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from qianfen_desktop.coach.commentary import capitalised
from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.problems import Move
from qianfen_desktop.coach.reasons import mention, tidy
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.i18n import tr
from qianfen_desktop.model.solving import Series, Solving, Stage
from qianfen_desktop.present.gestures import Clear
from qianfen_desktop.present.review import short_reason
from qianfen_desktop.present.screen import Header
from qianfen_desktop.rules.game import Action
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.table.page import TablePage
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.card_text import card_text
from qianfen_desktop.ui.widgets.component import Component

_ROOM = 330  # Latin letters of reason that fit a low window


class ProblemPage(TablePage):
    leaves_freely = True

    def __init__(self, shell: Window, series: Series, at: int = 0) -> None:
        """Raises RecordError if the problem's record is not legal."""
        problem = series.problems[at]
        self.series, self.at, self.solving = series, at, Solving(problem)
        super().__init__(shell, problem.game, self.solving)
        self.solving.setParent(self)
        self.card = ProblemCard(self)
        self.solving.marked.connect(partial(series.marked, problem))
        self.solving.marked.connect(series.first_tries.append)
        self.solving.changed.connect(self._follow)
        self.board.controller.moves_for_player = False
        self.board.interaction.has_tools = False  # an offer to claim the rest would give the answer away
        shell.preferences.changed.connect(self.card.rebuild)
        self.coach.force_on()
        self.coach.set_task(self.card)

    @property
    def is_last(self) -> bool:
        return self.at == len(self.series.problems) - 1

    def rebuild(self) -> None:
        super().rebuild()
        self.card.rebuild()

    def leave(self) -> None:
        self.solving.stop()

    def quit_table(self) -> None:
        self.series.back()

    def go_on(self) -> None:
        if self.is_last:
            self.series.back()
        else:
            self.shell.go(ProblemPage(self.shell, self.series, self.at + 1))

    def show_answer(self) -> None:
        best = self.solving.right[0]
        self.board.interaction.point_out(() if self.solving.view.check(best) else best.cards)
        self.solving.give_up()

    def menu(self, header: Header) -> list[Button]:
        return [each for each in super().menu(header) if each.objectName() != "scores"]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.solving.over and not event.isAutoRepeat():
            self.go_on()

    def _follow(self) -> None:
        if self.card.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        if self.solving.stage is Stage.MISSED:
            self.board.controller.handle(Clear())
        self.card.rebuild()


class ProblemCard(Component):
    def __init__(self, page: ProblemPage) -> None:
        super().__init__()
        self._page, self._solving = page, page.solving

    def build(self) -> QLayout:
        page, series = self._page, self._page.series
        count = f"{page.at + 1} / {len(series.problems)}" if len(series.problems) > 1 else ""
        stars = "★" * self._solving.problem.difficulty
        title = label(f"{series.title()}  {stars}  {count}", "lesson", wrap=True)
        parts = self._solution() if self._solving.over else self._question()
        return column(frame("step", column(title, *parts, spacing=7, margin=9)))

    def _question(self) -> list[Part]:
        solving = self._solving
        task = tr("Would you call now?") if solving.in_race else tr("It is your move. What is best?")
        tip = self._page.series.tip
        parts: list[Part] = [self._text(tip(solving.problem), "say")] if tip else []
        parts.append(self._text(task, "task"))
        if solving.stage is Stage.WEIGHING:
            parts.append(label(tr("Thinking…"), "quiet"))
        elif solving.stage is Stage.UNJUDGED:
            parts.append(self._text(tr("The search did not finish. Please answer again."), "miss"))
        elif solving.answer is not None:
            text = tr("There is a better move than {move}. Try again.", move=self._name(solving.answer))
            parts.append(self._text(text, "miss"))
        wait = partial(solving.act, Action(solving.view.seat, WAIT), 0)
        buttons = [Button(tr("Do not call"), wait, "choice", "wait")] if solving.in_race else []
        show = Button(tr("Show the answer"), self._page.show_answer, "choice", "show_answer")
        return [*parts, row(STRETCH, *buttons, show, spacing=6)]

    def _solution(self) -> list[Part]:
        page, solving, problem = self._page, self._solving, self._solving.problem
        better, worse = self._name(solving.right[0]), self._name(solving.contrast.worse)
        answer = tr("Best: {better}, rather than {worse}.", better=better, worse=worse)
        if solving.stage is Stage.SOLVED and solving.answer and Move.of(solving.answer) != problem.right[0]:
            own = capitalised(self._name(solving.answer))
            answer = tr(
                "{own} is as good as {better}, and better than {worse}.", own=own, better=better, worse=worse
            )
        reason = short_reason(problem.game, solving.view, solving.contrast, page.board.moment.name, _ROOM)
        praise = label(tr("Right!") if solving.stage is Stage.SOLVED else "", "good")
        theme = label(study_for(problem.game).themes().get(problem.theme, ""), "quiet")
        onward = tr("Finish", context="problems") if page.is_last else tr("Next question")
        return [
            row(praise, STRETCH, theme, spacing=4),
            self._text(answer, "task"),
            self._text(str(problem.text or reason), "say"),
            row(self._result(), Button(onward, page.go_on, "primary", "next_problem"), spacing=6),
        ]

    def _result(self) -> Part:
        tries = self._page.series.first_tries
        if not self._page.is_last or len(tries) < 2:
            return STRETCH
        count = f"{sum(tries)} / {len(tries)}".replace(" ", "\N{NO-BREAK SPACE}")
        return label(tr("Right at the first try: {count}", count=count), "quiet", wrap=True)

    def _name(self, action: Action) -> str:
        return mention(self._page.game, self._solving.view, action)

    def _text(self, text: str, role: str) -> Part:
        return card_text(tidy(text), role, self._page.shell.preferences.settings.four_colours)
