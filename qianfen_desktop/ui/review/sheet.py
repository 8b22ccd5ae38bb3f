"""The review. As a sheet it pauses the table below, and closing it leads back to where it was asked for."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QProgressBar

from qianfen_desktop.ai import Company
from qianfen_desktop.coach.commentary import listed
from qianfen_desktop.coach.decisions import reviewable_rounds
from qianfen_desktop.coach.review import costliest
from qianfen_desktop.coach.words import signed
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.model.review import Review
from qianfen_desktop.present.games import PRESENTERS
from qianfen_desktop.present.review import place_of, rough
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Entry
from qianfen_desktop.ui.review.chart import ReviewChart
from qianfen_desktop.ui.review.decision import decision_panel
from qianfen_desktop.ui.review.retry import RetryPage
from qianfen_desktop.ui.shell.sheet import Message, Sheet
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, RadioRow, Scroll, column, frame, label, row

_PLACES_NAMED = 4
_TALLEST, _FRAME = 27, 10.5  # ems: the text, and the sheet's title, buttons and margins


class ReviewSheet(Sheet):
    def __init__(
        self,
        shell: Window,
        record: Record,
        seat: int,
        entry: Entry | None,
        company: Company | None,
        index: int,
    ) -> None:
        super().__init__()
        self._shell, self._record, self._seat = shell, record, seat
        self._entry, self._company, self._rounds = entry, company, reviewable_rounds(record)
        self._reviews: dict[int, Review] = {}
        self._retried: dict[tuple[int, int], int] = {}  # results, by round and decision
        self._begin(self._rounds.index(index))
        self.closed.connect(lambda: self.review.cancel())

    def title(self) -> str:
        return tr("Review of round {n}", n=self._at + 1)

    def content(self) -> QLayout:
        review, measure = self.review, PRESENTERS[self._record.game].review.measure_text()
        self.chart = ReviewChart(review, self._marked, self.shown)
        self.chart.setAccessibleName(measure)
        self.chart.chosen.connect(self._show)
        below = [*self._notes(), self._steps()] if review.done else []
        left = frame(
            "inset", column(label(measure, "quiet", wrap=True), self.chart, *below, spacing=3, margin=10)
        )
        left.setObjectName("review_chart")
        if not review.done:
            said = self._progress()
        else:
            said = self._overall() if self.shown is None else self._decision(self.shown)
        self._text = Scroll(said)
        self._text.setObjectName("review_text")
        self._fit()
        return row(left, self._text, spacing=16)

    def buttons(self) -> Sequence[Button]:
        buttons = []
        if len(self._rounds) > 1:
            for text, by, name in ((tr("Earlier round"), -1, "before"), (tr("Later round"), 1, "after")):
                buttons.append(Button(text, partial(self._turn, by), name=f"round_{name}"))
                buttons[-1].setEnabled(0 <= self._at + by < len(self._rounds))
        if self._company is not None:
            # There from the start, so that no button moves when the review ends.
            buttons.append(Button(tr("Try again from here"), self._try_again, name="try_again"))
            buttons[-1].setEnabled(self.shown is not None)
        close = Button(tr("Close") if self.review.done else tr("Cancel"), self.dismiss, "primary", "close")
        return [*buttons, close]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if by and self.review.done:
            self._step(by)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._text.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """One height for every decision, so that the buttons keep still under the pointer."""
        em = self.fontInfo().pixelSize()
        self._text.setFixedHeight(min(_TALLEST * em, self.height() - round(_FRAME * em)))

    def _begin(self, at: int) -> None:
        self._at = at
        if at not in self._reviews:
            self._reviews[at] = Review(self._record, self._rounds[at], self._seat, self)
            self._reviews[at].progressed.connect(self._progressed)
        elif not self._reviews[at].done:
            self._reviews[at].go_on()
        self.review = self._reviews[at]
        self._pick_out()

    def _pick_out(self) -> None:
        review, entry = self.review, self._entry
        mistakes = review.mistakes if review.done else {}
        self._marked = costliest(mistakes)
        self.shown = max(self._marked, key=lambda at: mistakes[at].gain, default=None)
        self._in_book = review.done and entry is not None and review.keep(self._shell.library, entry)

    def _progressed(self) -> None:
        if self.review.done:
            self._pick_out()
            self.rebuild()
        else:
            self._bar.setValue(len(self.review.appraisals))
            self._count.setText(self._count_text())

    def _turn(self, by: int) -> None:
        self.review.cancel()
        self._begin(self._at + by)
        self.rebuild()

    def _go_on(self) -> None:
        self.review.go_on()
        self._pick_out()
        self.rebuild()

    def _show(self, at: int) -> None:
        self.shown = at
        self.rebuild()

    def _step(self, by: int) -> None:
        if count := len(self.review.decisions):
            self._show((min(by, 0) if self.shown is None else self.shown + by) % count)

    def _try_again(self) -> None:
        assert self.shown is not None and self._company is not None
        ended = partial(self._retried.__setitem__, (self._at, self.shown))
        decision = self.review.decisions[self.shown]
        self._shell.visit(RetryPage(self._shell, decision, self._company, self.review.result, ended))

    def _count_text(self) -> str:
        return tr("Move {n} of {total}", n=len(self.review.appraisals) + 1, total=len(self.review.decisions))

    def _progress(self) -> QLayout:
        self._bar = QProgressBar(maximum=len(self.review.decisions), textVisible=False)
        self._bar.setValue(len(self.review.appraisals))
        self._bar.setAccessibleName(self.title())
        self._count = label(self._count_text(), "quiet", centred=True)
        heading = label(tr("The expert is going through the round…"), "heading", centred=True)
        fair = label(tr("It sees only the cards that could be seen at the time."), "quiet", centred=True)
        return column(STRETCH, heading, fair, 8, self._bar, self._count, STRETCH, margin=24)

    def _steps(self) -> QLayout:
        back = Button("‹", partial(self._step, -1), "choice", "move_before")
        onward = Button("›", partial(self._step, 1), "choice", "move_after")
        back.setAccessibleName(tr("The move before"))
        onward.setAccessibleName(tr("The next move"))
        text = tr("Click any point")
        if self.shown is not None:
            text = tr("Move {n} of {total}", n=self.shown + 1, total=len(self.review.decisions))
        return row(back, STRETCH, label(text, "quiet"), STRETCH, onward, spacing=4)

    def _notes(self) -> list[Part]:
        """Under the chart, whichever decision is on show."""
        review, notes = self.review, list[Part]()
        if (result := self._retried.get((self._at, -1 if self.shown is None else self.shown))) is not None:
            text = tr(
                "Tried again from here: {new}, against {old}.", new=signed(result), old=signed(review.result)
            )
            notes.append(label(text, "say", wrap=True))
        if review.missed:
            text = trn(
                "The search did not finish for {n} move: {places}.",
                "The search did not finish for {n} moves: {places}.",
                len(review.missed),
                places=self._places(review.missed),
            )
            go_on = Button(tr("Go on judging"), self._go_on, "go", "go_on_judging")
            return [*notes, label(text, "miss", wrap=True), row(STRETCH, go_on)]
        if skipped := sorted(set(review.choices) - set(review.judged)):
            notes.append(label(tr("Not judged: {places}.", places=self._places(skipped)), "quiet", wrap=True))
        if self._in_book and self.shown in self._marked:
            notes.append(label(tr("This one is in your mistake book."), "quiet", wrap=True))
        return notes

    def _places(self, decisions: Iterable[int]) -> str:
        places = list(dict.fromkeys(place_of(self.review.decisions[at]) for at in decisions))
        if len(places) > _PLACES_NAMED:
            places[_PLACES_NAMED - 1 : -1] = [tr("…")]
        return listed(places)

    def _overall(self) -> QLayout:
        """When no mistake was found."""
        review, judged = self.review, len(self.review.judged)
        weighed = trn(
            "The expert weighed {n} move, and found nothing clearly better.",
            "The expert weighed {n} moves, and found nothing clearly better.",
            judged,
        )
        if review.missed:
            title = tr("The review is not finished")
            text = tr("It has judged {n} of your {total} moves.", n=judged, total=len(review.choices))
            note = tr("The computer may be busy. Going on keeps what is done, and searches less deeply.")
        elif judged:
            title, text = tr("No clear mistakes"), weighed
            note = tr("The line also rises and falls with the luck of the cards and the others' play.")
        else:
            title, text, note = tr("There is no move to judge."), "", ""
        lines = zip((title, text, note), ("title", "", "quiet"), strict=True)
        return column(STRETCH, *(label(*line, wrap=True, centred=True) for line in lines), STRETCH, margin=24)

    def _decision(self, at: int) -> QLayout:
        review, four_colours = self.review, self._shell.preferences.settings.four_colours
        tabs = {
            each: f"{'①②③'[n]} {place_of(review.decisions[each])}  −{rough(review.mistakes[each].gain)}"
            for n, each in enumerate(self._marked)
        }
        above = [RadioRow(tabs, at, self._show, "mistake")] if tabs else []
        return column(*above, decision_panel(review, at, self._record.players, four_colours), spacing=4)


def open_review(
    shell: Window, record: Record, seat: int, entry: Entry | None, company: Company | None, index: int | None
) -> None:
    """Of the record's round `index`, or its last that has ended.

    `entry` tells whether it was the user's own play. Without `company` it cannot be tried again.
    """
    if rounds := reviewable_rounds(record):
        index = index if index is not None and index in rounds else rounds[-1]
        shell.open_sheet(ReviewSheet(shell, record, seat, entry, company, index))
    else:
        shell.open_sheet(Message(tr("Review"), tr("No round has ended yet.")))
