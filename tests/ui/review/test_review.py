from datetime import date
from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QProgressBar, QScrollArea

from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import play_round
from qianfen_desktop.coach.review import costliest
from qianfen_desktop.coach.words import signed
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model import hinter, job_runner, review
from qianfen_desktop.model.bot import Bot
from qianfen_desktop.present.review import namer, place_of, reason_for
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.rules.replay import position_at
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.mistakes import MistakeBook
from qianfen_desktop.storage.reviews import reviewed_rounds, total
from qianfen_desktop.ui.history.page import HistoryPage
from qianfen_desktop.ui.practice.page import PracticePage
from tests.coach.test_decisions import WITH_A_TWO, dealt
from tests.model import jobs
from tests.rules.qianfen.builders import play, playing
from tests.ui.table.qianfen.test_table import HANDS


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    monkeypatch.setattr(review, "weigh", jobs.find_fault)


@cache
def after_rounds(game, rounds=1):
    position, rng = Position.opening(Record(game)), Random(2)
    while sum(each.counts for each in position.match.results) < rounds:
        position = play_round(position.deal(position.match.shuffle(rng)), [player_for(game, "easy")] * 4, rng)
    return position


def review_from_summary(person, position):
    person.shell.go(PracticePage(person.shell, position, "normal"))
    person.press("review")
    return person.shell.sheets[-1]


def finish(person, sheet):
    if not sheet.review.done:
        with person.qtbot.waitSignal(
            sheet.review.progressed, check_params_cb=lambda: sheet.review.done, timeout=60_000
        ):
            pass
    person.look()
    return sheet.review


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_review_shows_the_costliest_move_and_any_point_opens_its_trick(person, game, jobs_at_once):
    sheet = review_from_summary(person, after_rounds(game))
    assert sheet.findChild(QProgressBar).isVisible()
    assert not person.button("try_again").isEnabled()
    done = finish(person, sheet)
    worst = done.mistakes[sheet.shown]
    assert worst.gain == max(each.gain for each in done.mistakes.values())
    assert reason_for(game, done.decisions[sheet.shown].view, worst, namer(None, 0)).full in [
        each.accessibleName() for each in sheet.findChildren(QLabel)
    ]
    for at, decision in reversed(list(enumerate(done.decisions))[:: len(done.decisions) // 6]):
        QTest.mouseClick(
            sheet.chart, Qt.MouseButton.LeftButton, pos=QPoint(round(sheet.chart.points()[at].x()), 1)
        )
        person.look()
        assert sheet.shown == at and f"{place_of(decision)} · " in person.reads()
        assert ("There was no other move." in person.reads()) == (decision.forced and at not in done.mistakes)
    person.key(Qt.Key.Key_Left)
    assert "Trick won by: " in person.reads() and sheet.shown == len(done.decisions) - 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_retry_compares_the_results_and_leads_back_with_nothing_stored(person, shell, game, jobs_at_once):
    sheet = review_from_summary(person, after_rounds(game))
    done, practice, history = finish(person, sheet), shell.page, shell.library.history()
    sheet.chart.chosen.emit(len(done.decisions) - 3)
    person.press("try_again")
    retry = shell.page
    assert retry.table.position == done.decisions[-3].position and not sheet.isVisible()
    Bot(retry.table.seats[0], "easy", lambda: 0)
    retry.table.seats[1].go_on = lambda number: None  # the summary stays
    person.wait_for(lambda update: update.view.round_over)
    result = retry.result
    assert f"In the real game\n{signed(done.result)}\nThis time\n{signed(result)}" in person.reads()
    person.press("back_to_review")
    assert (shell.page, shell.sheets) == (practice, [sheet])
    assert f"Tried again from here: {signed(result)}, against {signed(done.result)}." in person.reads()
    assert shell.library.history() == history
    person.key(Qt.Key.Key_Escape)
    person.press("go_on")
    person.wait_for(lambda update: update.view.round_number == 2)


def test_a_call_that_was_not_made_is_shown_and_tried_again_from_the_first_card(person, shell, jobs_at_once):
    dealt_out = position_at(Record("qianfen", rounds=(dealt(WITH_A_TWO),)))
    ended = play_round(dealt_out, [player_for("qianfen", "easy")] * 4, Random(0))
    sheet = review_from_summary(person, ended)
    finish(person, sheet)
    sheet.chart.chosen.emit(0)
    assert "Calling · You have drawn 12 cards of 12" in person.reads() and "Do not call" in person.reads()
    person.press("try_again")
    assert person.update.view.drawn == 0


def test_another_page_during_a_retry_ends_the_review_and_frees_the_match(person, shell, jobs_at_once):
    finish(person, review_from_summary(person, after_rounds("qianfen")))
    person.press("try_again")
    person.press("settings")
    shell.go_home()
    assert shell.sheets == [] and len(shell.library.unfinished(Kind.PRACTICE)) == 1


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_review_fits_the_smallest_window(person, game, language, jobs_at_once):
    person.shell.resize(person.shell.minimumSize())
    sheet = review_from_summary(person, after_rounds(game, 2))
    mistakes = costliest(finish(person, sheet).mistakes)
    person.shell.preferences.change(language=language)
    places = set()
    for button in (*(f"mistake:{at}" for at in mistakes), "move_after", "move_after"):
        person.press(button)
        person.look()
        places.add(person.button("move_after").mapTo(sheet, QPoint()).toTuple())
        assert sheet.scroll_area.verticalScrollBar().maximum() == 0
        areas = (each for each in sheet.findChildren(QScrollArea) if each.isVisible())
        assert {each.horizontalScrollBar().maximum() for each in areas} == {0}
    assert len(places) == 1


def test_a_round_without_mistakes_is_called_so(person, monkeypatch, jobs_at_once):
    monkeypatch.setattr(review, "weigh", jobs.find_no_fault)
    finish(person, review_from_summary(person, after_rounds("qianfen")))
    assert "No clear mistakes" in person.reads()


def test_it_says_what_it_could_not_judge_and_goes_on_from_there(person, shell, monkeypatch, jobs_at_once):
    monkeypatch.setattr(review, "weigh", jobs.fail_late)
    sheet = review_from_summary(person, after_rounds("qianfen"))
    done = finish(person, sheet)
    missed = done.missed
    assert f"did not finish for {len(missed)} moves: {place_of(done.decisions[missed[0]])}" in person.reads()
    assert "No clear mistakes" not in person.reads() and reviewed_rounds(shell.library, "qianfen") == []
    monkeypatch.setattr(review, "weigh", jobs.find_fault)
    person.press("go_on_judging")
    assert set() < finish(person, sheet).mistakes.keys() & missed and min(done.mistakes) >= min(missed) - 1
    assert "did not finish" not in person.reads() and len(reviewed_rounds(shell.library, "qianfen")) == 1


@pytest.mark.parametrize(
    ("entry", "seat", "in_book", "in_profile"),
    [
        (Entry("qianfen", Kind.PRACTICE), 0, True, True),
        (Entry("qianfen", Kind.PRACTICE), 1, False, False),
        (Entry("qianfen", Kind.OPENED), 0, False, False),
        (Entry("qianfen", Kind.PRACTICE, practice_rounds=frozenset({0})), 0, True, False),
        (Entry("qianfen", Kind.JOINED, practice_rounds=frozenset({0})), 0, False, False),
    ],
)
def test_only_the_users_own_play_is_kept_and_only_once(
    person, shell, entry, seat, in_book, in_profile, jobs_at_once
):
    shell.router.review(after_rounds("qianfen").record, seat, entry, "easy")
    done = finish(person, shell.sheets[-1])
    done.keep(shell.library, entry)
    due = MistakeBook(shell.library, "qianfen").due(date.today())
    assert [each.problem.gain for each in due] == [
        done.mistakes[at].gain for at in costliest(done.mistakes)
    ] * in_book
    lost = sum(each.gain for at, each in done.mistakes.items() if at in done.choices)
    assert total(reviewed_rounds(shell.library, "qianfen")) == (
        len(done.choices) * in_profile,
        lost * in_profile,
    )


def test_cancelling_ends_the_search_and_leads_back_to_the_summary(person, qtbot, monkeypatch):
    monkeypatch.setattr(review, "weigh", jobs.never_end)
    review_from_summary(person, after_rounds("qianfen"))
    qtbot.waitUntil(lambda: job_runner._QUEUE._running is not None, timeout=60_000)
    person.key(Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: not jobs.workers())
    person.press("go_on")
    person.wait_for(lambda update: update.view.round_number == 2)


def test_the_history_reviews_the_last_round_and_turns_to_the_others(person):
    shell, position = person.shell, after_rounds("qianfen", 2)
    shell.library.save(Entry("qianfen", Kind.PRACTICE), position)
    shell.go(HistoryPage(shell))
    person.press("review")
    assert "Review of round 2" in person.reads()
    person.press("round_before")
    assert "Review of round 1" in person.reads()
    assert len(finish(person, shell.sheets[-1]).decisions[0].position.record.rounds) == 1
    assert not person.button("round_before").isEnabled()


def test_a_hint_says_that_it_is_thinking_and_gives_way_to_the_players_own_choice(person, monkeypatch):
    monkeypatch.setattr(hinter, "rank_moves", jobs.never_end)
    person.sit_at("qianfen", play(playing(HANDS, dealer=3), "7D"))
    person.press("hint")
    assert person.status == "Thinking..."
    person.pick(person.update.view.hand[:1])
    assert not person.board.controller.hinter.thinking
    assert person.status != "Thinking..."


def test_a_hint_still_comes_when_the_search_dies(person, monkeypatch):
    monkeypatch.setattr(hinter, "rank_moves", jobs.crash)
    person.sit_at("qianfen", play(playing(HANDS, dealer=3), "7D"))
    person.press("hint")
    person.wait_for_hint()
    assert person.button("play").isEnabled()
