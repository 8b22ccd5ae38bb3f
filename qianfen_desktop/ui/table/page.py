"""The page for any seat: the board with its top bar, the round's summary and the table's sheets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent

from qianfen_desktop.i18n import tr
from qianfen_desktop.model.seat import Seat
from qianfen_desktop.present.gestures import Press
from qianfen_desktop.present.reports import Summary
from qianfen_desktop.present.screen import Header, Screen
from qianfen_desktop.rules.options import Options
from qianfen_desktop.ui.shell.buttons import rules_button, settings_button
from qianfen_desktop.ui.shell.window import Page, Window
from qianfen_desktop.ui.table.board import Board
from qianfen_desktop.ui.table.coach.dock import CoachDock
from qianfen_desktop.ui.table.cues import Cues
from qianfen_desktop.ui.table.reports import LastTrickSheet, ScoresSheet, SummarySheet
from qianfen_desktop.ui.table.top_bar import TopBar
from qianfen_desktop.ui.widgets import Button, row


class TablePage(Page):
    """A subclass says what feeds the seat, and what leaving and a rematch mean."""

    def __init__(self, shell: Window, game: str, seat: Seat) -> None:
        super().__init__(shell)
        self.game = game
        self.board = Board(game, seat, shell.preferences, self.summary_sheet)
        self.presenter = self.board.interaction.presenter
        self.beside_board = row(self.board, spacing=0)
        self.beside_board.setStretch(0, 1)
        self.coach = CoachDock(self, self.beside_board, self.board, shell.preferences)
        self._bar = TopBar()
        self._bar_shows: object = None
        self.column.setSpacing(0)
        self.column.addWidget(self._bar)
        self.column.addLayout(self.beside_board, 1)
        self.setFocusProxy(self.board)
        self.board.drawn.connect(self._show_bar)
        Cues(self.board, shell.speaker, shell.voices)

    def quit_table(self) -> None:
        self.shell.go_home()

    def rematch(self) -> None:
        raise NotImplementedError

    def rules_in_force(self) -> tuple[str | None, Options | None]:
        latest = self.board.seat.latest
        return self.game, latest.view.rules.options if latest else None

    def rebuild(self) -> None:
        self._bar_shows = None
        self.board.restyle()

    def menu(self, header: Header) -> list[Button]:
        """The buttons on the right of the top bar."""
        last_trick = Button(tr("Last trick"), self._show_last_trick, "link", "last_trick")
        last_trick.setEnabled(header.has_last_trick)
        return [
            *(self.switch_button(name, text) for name, text in header.switches),
            *self.coach.buttons(),
            last_trick,
            *([] if self.shell.preferences.settings.large else self._look_ups()),
            settings_button(self.shell),
        ]

    def switch_button(self, name: str, text: str) -> Button:
        on = self.board.moment.switch(name)
        button = Button(text, partial(self.shell.preferences.switch, name, not on), "link", name)
        button.setCheckable(True)
        button.setChecked(on)
        return button

    def round_summary(self, summary: Summary) -> Summary:
        """A page may add what only it knows."""
        return summary

    def summary_buttons(self, screen: Screen) -> Sequence[Button]:
        scores = Button(tr("Score sheet"), self._show_scores, name="score_sheet")
        if self.board.moment.view.over:
            home = Button(tr("Home"), self.quit_table, name="home")
            return [scores, home, Button(tr("Rematch"), self.rematch, "primary", "rematch")]
        (choice,) = screen.choices
        go_on = Button(
            choice.text, partial(self.board.controller.handle, Press(choice.name)), "primary", choice.name
        )
        go_on.setEnabled(choice.enabled)
        return [scores, go_on]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        screen = self.board.controller.screen
        if event.key() == Qt.Key.Key_L and screen and screen.header.has_last_trick:
            self._show_last_trick()
        elif event.key() == Qt.Key.Key_S:
            self._show_scores()
        elif event.key() == Qt.Key.Key_E:
            self.coach.toggle()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board and the bar cover the page."""

    def _look_ups(self) -> list[Button]:
        return [Button(tr("Scores"), self._show_scores, "link", "scores"), rules_button(self.shell, "link")]

    def summary_sheet(self, screen: Screen) -> SummarySheet:
        assert screen.summary
        summary, buttons = self.round_summary(screen.summary), partial(self.summary_buttons, screen)
        return SummarySheet(summary, self.shell.preferences.settings.four_colours, buttons)

    def _show_bar(self, screen: Screen) -> None:
        shows = screen.header, screen.large, self.shell.preferences.settings.switches, self.coach.offered
        if shows != self._bar_shows:
            self._bar_shows = shows
            leave = Button("‹ " + tr("Leave"), self.quit_table, "link", "leave")
            self._bar.show_header(screen.header, [leave, *self.menu(screen.header)])

    def _show_last_trick(self) -> None:
        moment = self.board.moment
        self.shell.open_sheet(
            LastTrickSheet(self.presenter.reports.last_trick(moment), moment.settings.four_colours)
        )

    def _show_scores(self) -> None:
        self.shell.open_sheet(ScoresSheet(self.presenter.reports.score_sheet(self.board.moment)))
