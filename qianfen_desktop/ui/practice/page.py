"""A practice match against three AI seats, and the ways into one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from qianfen_desktop.ai import LEVELS, Company
from qianfen_desktop.coach.seats import level_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.model.autosave import Autosave
from qianfen_desktop.model.practice import company_in, levels_by_seat, practice_table
from qianfen_desktop.present.commentary import COACH
from qianfen_desktop.present.presence import Presence
from qianfen_desktop.present.presenter import Leaving
from qianfen_desktop.present.reports import Summary
from qianfen_desktop.present.screen import Screen
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.claims import InUseError
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.library import DamagedMatchError
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.practice.leaving import LeavingSheet, make_room
from qianfen_desktop.ui.shell.buttons import review_buttons
from qianfen_desktop.ui.shell.promotion import celebrate_promotion, standing_text
from qianfen_desktop.ui.shell.sheet import Message
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.table.judging import Judging
from qianfen_desktop.ui.table.own_page import OwnTablePage
from qianfen_desktop.ui.widgets import Button
from qianfen_desktop.ui.widgets.house_rules import chosen_options


class PracticePage(OwnTablePage):
    def __init__(
        self,
        shell: Window,
        position: Position,
        company: Company,
        seat: int = 0,
        rng: Random | None = None,
        entry: Entry | None = None,
    ) -> None:
        """Without `entry` it is a new match that counts. Raises InUseError."""
        preferences = shell.preferences
        table = practice_table(
            position, company, seat=seat, name=preferences.settings.name, pace=preferences.pace, rng=rng
        )
        super().__init__(shell, table, seat)
        self._company, levels = company, levels_by_seat(company, seat)
        if len(set(levels) - {""}) > 1:
            self.board.interaction.presences = lambda _: tuple(
                Presence(level=level_name(each)) if each else Presence(preferences.settings.portrait)
                for each in levels
            )
        self.coach.offer_waiting(partial(self.table.wait_after_tricks, seat))
        self.judging = Judging(self, seat, own_play=entry is None or entry.counts)
        # Last, so that a page that fails to be made does not hold on to the match.
        entry = entry or _new_entry(position, Kind.PRACTICE, company, seat)
        self.autosave = Autosave(self.table, shell.library, entry)
        self._notice = f"try-out {entry.id}"  # its own, since the next page is made before this one leaves
        if not entry.counts:
            shell.notify(
                self._notice, lambda: tr("A try-out: it does not count, and your match stays as it was.")
            )
        self.table.start()

    def leave(self) -> None:
        super().leave()
        self.judging.judge.stop()
        self.autosave.release()
        self.shell.withdraw(self._notice)

    def quit_table(self) -> None:
        if not self.autosave.entry.counts:
            # It must not stand before the user's real match on the home page. Its replay can play on again.
            self.autosave.end()
        elif leaving := self.presenter.leaving(self.board.moment):
            pay = partial(self._pay_and_go, leaving)
            self.shell.open_sheet(LeavingSheet(leaving, self.autosave.round_counts, self.shell.go_home, pay))
            return
        self.shell.go_home()

    def rematch(self) -> None:
        record = replace(self.table.position.record, start=None, players=None, rounds=())
        start_match(self.shell, Position.opening(record), self._company)

    def summary_buttons(self, screen: Screen) -> Sequence[Button]:
        record = replace(self.table.position.record, players=self.table.names)
        review = review_buttons(
            self.shell, self.board.moment.view, record, self.autosave.entry, self._company
        )
        return [*review, *super().summary_buttons(screen)]

    def round_summary(self, summary: Summary) -> Summary:
        if not self.board.moment.view.results[-1].counts:
            return summary
        if not self.autosave.entry.counts:
            line = tr("This is a try-out, so the round does not count.")
        elif not self.autosave.round_counts:
            line = tr("A move was taken back, so this round is only practice.")
        elif self.table.game.score_levels is not None:
            line = standing_text(self.shell.library, self.game)
            celebrate_promotion(self.shell, self.game)
        else:
            return summary
        return replace(summary, footnote=line)

    def _pay_and_go(self, leaving: Leaving) -> None:
        self.board.controller.act(leaving.action)
        self.shell.go_home()


def start_match(shell: Window, position: Position, company: Company) -> None:
    """A new match that counts. It asks before it takes the place of an unfinished one."""
    game = position.record.game

    def start() -> None:
        for each in shell.library.unfinished(Kind.PLAYED_ON, game=game):
            shell.library.end(each.id)
        shell.go(PracticePage(shell, position, company))

    make_room(shell, game, start)


def start_coached_match(shell: Window, game: str) -> None:
    """Under the usual rules, which the lessons taught, and against the gentlest AI."""
    shell.preferences.switch(COACH, True)
    start_match(shell, Position.opening(Record(game, chosen_options(Settings(), game))), LEVELS[0])


def continue_match(shell: Window, match_id: str) -> None:
    library = shell.library
    try:
        # Under the claim, so that no other copy of the app moves it on between reading and playing.
        claim = library.claim(match_id)
        try:
            entry, position = library.entry(match_id), library.position(match_id)
        finally:
            claim.release()
        if entry is not None and entry.open:
            shell.go(PracticePage(shell, position, company_in(entry), entry.seat or 0, entry=entry))
            return
        text = tr("This match has ended in another window.")
    except InUseError:
        text = tr("This match is being played in another window.")
    except DamagedMatchError:
        library.end(match_id)
        text = tr("What was saved of this match is damaged. Its results so far still count.")
    shell.go_home()
    shell.open_sheet(Message(tr("The match cannot be continued"), text))


def play_on(shell: Window, position: Position, company: Company, seat: int) -> None:
    """A game from a position whose hidden cards the user may know. It counts for nothing."""
    shell.go(
        PracticePage(
            shell, position, company, seat, entry=_new_entry(position, Kind.PLAYED_ON, company, seat)
        )
    )


def _new_entry(position: Position, kind: Kind, company: Company, seat: int) -> Entry:
    return Entry(position.record.game, kind, seat, levels_by_seat(company, seat))
