"""The sheets that tell what happened: a round's summary, the score sheet and the last trick."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.present.reports import RULE, CardLine, ScoreSheet, Sum, Summary
from qianfen_desktop.ui.shell.sheet import Sheet
from qianfen_desktop.ui.widgets import STRETCH, Button, column, frame, grid, label, row
from qianfen_desktop.ui.widgets.cards.row import SMALL, TAGGED, TINY, CardRow
from qianfen_desktop.ui.widgets.ranking import RankingView

_ACROSS, _NARROW_ACROSS = 20, 12
_NARROW = 56  # ems: less than this is left beside the coach in a small window
_LOW = 33  # ems: less than this leaves no room for four lines under the ranking's whole banner
_FRAME = 66  # pixels: a sheet's margins and its scroll bar


class SummarySheet(Sheet):
    dismissible = False
    cramped = False  # by a footer

    def __init__(self, summary: Summary, four_colours: bool, buttons: Callable[[], Sequence[Button]]) -> None:
        super().__init__()
        self._summary, self._four_colours, self._make_buttons = summary, four_colours, buttons
        self._narrow = self._low = self._stacked = False
        self._ranks = bool(summary.ranking)  # in place of the last round

    def resizeEvent(self, event: QResizeEvent) -> None:
        em = self.fontInfo().pixelSize()
        narrow, low = self.width() < _NARROW * em, self._ranks and self.height() < _LOW * em
        if (narrow, low) != (self._narrow, self._low) or self._stacked:
            self._narrow, self._low, self._stacked = narrow, low, False
            self.rebuild()

    def event(self, event: QEvent) -> bool:
        # Sizes are known only once the style has reached the labels.
        if event.type() == QEvent.Type.LayoutRequest and self._narrow and not (self._stacked or self._ranks):
            content = self.scroll_area.widget()
            if content is not None and content.minimumSizeHint().width() > self.width() - _FRAME:
                self._stacked = True
                self.rebuild()
        return super().event(event)

    def title(self) -> str:
        verdict = self._summary.verdict
        return verdict.text if verdict and self._ranks else self._summary.title

    def content(self) -> QLayout:
        summary = self._summary
        if self._ranks:
            note = [label(summary.footnote, "quiet", wrap=True, centred=True)] if summary.footnote else []
            ranking = RankingView(summary.ranking, self.cramped or self._low)
            return column(*note, row(STRETCH, ranking, STRETCH, spacing=0), spacing=2)
        sums = [*summary.sums, *([RULE, Sum(summary.footnote, role="quiet")] if summary.footnote else [])]
        lines = (_sum_line(line, self._narrow) for line in sums)
        arithmetic = frame("inset", column(*lines, STRETCH, spacing=5, margin=12))
        hands = card_lines(summary.lines, self._four_colours, self._narrow)
        if self._stacked or not summary.lines:
            return column(arithmetic, hands)
        return row(column(hands, STRETCH), arithmetic, spacing=18)

    def buttons(self) -> Sequence[Button]:
        if not self._summary.ranking:
            return self._make_buttons()
        text = tr("Last round") if self._ranks else tr("Ranking")
        return [Button(text, self._turn_over, name="turn_over"), *self._make_buttons()]

    def _turn_over(self) -> None:
        self._ranks = not self._ranks
        self.rebuild()


class ScoresSheet(Sheet):
    def __init__(self, scores: ScoreSheet) -> None:
        super().__init__()
        self._scores = scores

    def title(self) -> str:
        return tr("Score sheet")

    def content(self) -> QLayout:
        scores = self._scores
        across, down = len(scores.headings), len(scores.rows) + 2
        cells = grid(30, 5)
        lines = [(scores.headings, "quiet", 0), (scores.totals, "heading", down + 2)]
        for texts, role, line in [*lines, *((texts, "", at + 2) for at, texts in enumerate(scores.rows))]:
            for place, text in enumerate(texts):
                cells.addWidget(label(text, role, centred=True), line, place)
        if not scores.rows:
            cells.addWidget(label(tr("No round has ended yet."), "quiet", centred=True), down, 0, 1, across)
        for line in (1, down + 1):
            cells.addWidget(frame("rule"), line, 0, 1, across)
        return column(cells)


class LastTrickSheet(Sheet):
    def __init__(self, lines: Sequence[CardLine], four_colours: bool) -> None:
        super().__init__()
        self._lines, self._four_colours = lines, four_colours

    def title(self) -> str:
        return tr("Last trick")

    def content(self) -> QLayout:
        return row(card_lines(self._lines, self._four_colours), 90)


def card_lines(lines: Sequence[CardLine], four_colours: bool, narrow: bool = False) -> QLayout:
    cells, across = grid(14, 6), _NARROW_ACROSS if narrow else _ACROSS
    ems = TINY if narrow or any(len(line.cards) > 14 for line in lines) else SMALL
    ems = TAGGED if any(line.tags for line in lines) else ems
    for at, line in enumerate(lines):
        notes = [label(line.note, "quiet")] if line.note else []
        cells.addLayout(column(label(line.title), *notes, spacing=0), at, 0, Qt.AlignmentFlag.AlignVCenter)
        rows: list[QWidget] = [
            CardRow(line.cards[start : start + across], four_colours, ems, line.outlined, line.tags)
            for start in range(0, len(line.cards), across)
        ]
        cells.addLayout(column(*(rows or [label(line.instead)]), spacing=0), at, 1)
    cells.setColumnStretch(1, 1)
    return column(cells)


def _sum_line(line: Sum, narrow: bool) -> QLayout:
    if line == RULE:
        return row(frame("rule"))
    if not line.figure:
        return row(_sentence(line, narrow))
    if narrow and len(line.figure) > 20:
        return column(label(line.text, line.role), row(STRETCH, label(line.figure)), spacing=0)
    return row(label(line.text, line.role), STRETCH, 16, label(line.figure, line.role))


def _sentence(line: Sum, narrow: bool) -> QLabel:
    sentence = label(line.text, line.role, wrap=True)
    sentence.setMinimumWidth(220 if narrow else 270)
    return sentence
