from datetime import date, timedelta
from functools import cache
from random import Random

import msgspec
import pytest
from PySide6.QtCore import Qt

from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import play_round
from qianfen_desktop.coach.decisions import every_decision
from qianfen_desktop.coach.problems import Problem
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model import review, solving
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.rules.replay import position_at
from qianfen_desktop.storage.mistakes import MistakeBook
from qianfen_desktop.ui.learn.mistakes import MistakesPage
from tests.coach.test_decisions import WITH_A_TWO, dealt
from tests.model import jobs
from tests.ui.review.test_review import after_rounds, finish, review_from_summary


@pytest.fixture(autouse=True)
def no_figures(monkeypatch, jobs_at_once):
    monkeypatch.setattr(solving, "contrast", jobs.nothing)


@cache
def a_lead(game):
    """To solve, with three single cards of different ranks: the right one, the tempting one and another."""
    for seat in range(4):
        for _, decision in every_decision(after_rounds(game).record, seat):
            view = decision.view
            if decision.action.do == "play" and not view.trick.plays:
                cards = list({card.rank: card for card in view.hand}.values())[:3]
                right, tempting, _ = moves = [Action(seat, "play", (card,)) for card in cards]
                return Problem.at(decision.position, seat, [right], tempting, 12), moves
    raise AssertionError


def open_book(person, problem):
    book = MistakeBook(person.shell.library, problem.game)
    book.add([problem], date.today())
    person.shell.router.course(problem.game)
    assert "1" in person.button("mistakes").text()
    person.press("mistakes")
    person.press("solve")
    return book


def answer(person, action):
    person.look()
    person.pick(action.cards)
    person.press("play")
    while person.shell.page.solving.stage is solving.Stage.WEIGHING:
        person.qtbot.waitSignal(person.shell.page.solving.changed, timeout=60_000).wait()
    person.look()


def schedule(book):
    return [(each.streak, each.due - date.today()) for each in book.mistakes()]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_only_the_first_answer_counts_and_a_wrong_one_gives_nothing_away(person, game):
    problem, (right, tempting, _) = a_lead(game)
    book = open_book(person, problem)
    assert person.button("hint") is None
    answer(person, tempting)
    assert "There is a better move" in person.reads() and "Best: " not in person.reads()
    answer(person, right)
    assert "Right!" in person.reads() and "Best: " in person.reads()
    assert schedule(book) == [(0, timedelta(1))]
    person.key(Qt.Key.Key_Return)
    assert "Done for today. More are due in 1 day." in person.reads()


def test_the_expert_weighs_an_answer_that_is_not_listed_and_a_failed_search_marks_nothing(
    person, monkeypatch
):
    problem, (_, _, other) = a_lead("qianfen")
    book = open_book(person, problem)
    monkeypatch.setattr(solving, "is_as_good", jobs.fail)
    answer(person, other)
    assert "Please answer again." in person.reads() and schedule(book) == [(0, timedelta(0))]
    monkeypatch.setattr(solving, "is_as_good", jobs.yes)
    answer(person, Action(0, "play"))  # the card is still selected
    assert "is as good as" in person.reads() and schedule(book) == [(1, timedelta(3))]
    assert person.shell.page.solving.contrast.better == other


def test_seeing_the_answer_counts_as_a_miss(person):
    book = open_book(person, a_lead("dianzi")[0])
    person.press("show_answer")
    assert "Right!" not in person.reads() and schedule(book) == [(0, timedelta(1))]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_seeing_the_answer_raises_its_cards_in_place_of_those_chosen(person, game):
    problem, (right, tempting, _) = a_lead(game)
    open_book(person, problem)
    person.look()
    person.pick(tempting.cards)
    person.press("show_answer")
    raised = [each.card for each in person.picture.cards if each.image.face.selected]
    assert raised == list(right.cards)


@pytest.mark.parametrize(("button", "streak"), [("wait", 1), ("call:S", 0)])
def test_the_draw_stands_still_for_a_call(person, button, streak):
    position = position_at(Record("qianfen", rounds=(dealt(WITH_A_TWO),)), 18)
    call = Action(0, "call", parse_cards("2S"), 18)
    book = open_book(person, Problem.at(position, 0, [Action(0, "wait")], call, 5))
    person.press(button)
    assert schedule(book)[0][0] == streak and person.update.view.drawn == 18


def test_a_damaged_problem_is_dropped(person):
    book = open_book(person, msgspec.structs.replace(a_lead("qianfen")[0], record={"game": "qianfen"}))
    assert isinstance(person.shell.page, MistakesPage) and book.mistakes() == []


def test_cards_given_back_are_reviewed_and_then_solved(person, monkeypatch):
    monkeypatch.setattr(review, "weigh", jobs.fault_giving)
    position, rng = Position.opening(Record("dianzi", {"give_back": True})), Random(2)
    position = position.deal(position.match.shuffle(rng))
    while position.match.view(0).banker is None:
        turn = position.match.turn
        position = (
            position.step() if turn is None else position.apply(Action(turn, "pass" if turn else "claim"))
        )
    found = finish(
        person, review_from_summary(person, play_round(position, [player_for("dianzi", "easy")] * 4, rng))
    )
    ((at, mistake),) = found.mistakes.items()
    assert "Giving back" in person.reads() and "Not judged" not in person.reads()
    person.press("close")
    open_book(person, Problem.at(found.decisions[at].position, 0, [mistake.better], mistake.worse, 2.0))
    person.look()
    person.pick(mistake.better.cards)
    person.press("give")
    assert "Right!" in person.reads() and "Asking and giving back" in person.reads()
