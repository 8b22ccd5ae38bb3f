from random import Random
from types import SimpleNamespace

import pytest

from qianfen_desktop.ai.advice import Advice, Estimate
from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.coach import review
from qianfen_desktop.coach.hints import Ranking
from qianfen_desktop.coach.review import Appraisal, Contrast, costliest, is_as_good, striking, weigh
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action

TAKEN, RIVAL, THIRD, WAIT = (Action(0, name) for name in ("taken", "rival", "third", "wait"))
LIKE_TAKEN = Action(0, "taken", drawn=1)
VIEW = measure_for("qianfen").dealt({}, Random(0)).match.view(0)


@pytest.fixture
def expert(monkeypatch):
    """Each look is what the expert finds: by action, best first, its mean and the error of its gap."""
    found = []

    def evaluate(_view, _rng, _effort, also):
        assert WAIT not in also
        return found.pop(0)

    def prepare(*looks, hint=RIVAL, naive=THIRD):
        found.extend(
            [Estimate(move, mean, 9, error) for move, (mean, error) in look.items()] for look in looks
        )
        stand_in = SimpleNamespace(evaluate=evaluate, effect=lambda _view, action: action.do)
        monkeypatch.setattr(review, "expert_for", lambda game: stand_in)
        monkeypatch.setattr(review, "rank_moves", lambda *_, **__: hint and Ranking((hint,)))
        monkeypatch.setattr(review, "player_for", lambda *_: lambda *_: Advice(naive))

    yield prepare
    assert not found


@pytest.fixture
def appraisal_after(expert):
    def judge(*looks, taken=TAKEN, **preferences):
        expert(*looks, **preferences)
        return weigh("qianfen", VIEW, taken)

    return judge


def test_the_best_action_is_no_mistake(appraisal_after):
    assert appraisal_after({TAKEN: (20, 0), RIVAL: (10, 1)}) == Appraisal(20)


def test_a_difference_within_the_noise_is_no_mistake(appraisal_after):
    assert appraisal_after({RIVAL: (20, 0), TAKEN: (10, 5.1)}) == Appraisal(10)


def test_a_sure_but_tiny_difference_is_no_mistake(appraisal_after):
    assert appraisal_after({RIVAL: (11, 0), TAKEN: (10, 0.1)}) == Appraisal(10)


def test_a_lead_that_a_second_look_does_not_confirm_is_no_mistake(appraisal_after):
    first = {RIVAL: (20, 0), TAKEN: (10, 2)}
    assert appraisal_after(first, {RIVAL: (15, 0), TAKEN: (11, 2.5)}) == Appraisal(11)
    assert appraisal_after(first, {THIRD: (30, 0), TAKEN: (11, 1), RIVAL: (9, 1)}) == Appraisal(11)


def test_a_mistake_is_priced_by_the_second_look_alone(appraisal_after):
    appraisal = appraisal_after({RIVAL: (40, 0), TAKEN: (10, 2)}, {RIVAL: (20, 0), TAKEN: (12, 1)})
    assert (appraisal.expected, appraisal.mistake.better, appraisal.mistake.gain) == (12, RIVAL, 8)


@pytest.mark.parametrize(("taken", "hint"), [(TAKEN, TAKEN), (TAKEN, LIKE_TAKEN), (WAIT, None)])
def test_following_the_hint_is_no_mistake(appraisal_after, taken, hint):
    assert appraisal_after({RIVAL: (40, 0), taken: (10, 2)}, taken=taken, hint=hint) == Appraisal(10)


@pytest.mark.parametrize(("taken", "better"), [(WAIT, RIVAL), (TAKEN, WAIT)])
def test_calling_and_not_calling_can_both_be_mistakes(appraisal_after, taken, better):
    look = {better: (9, 0), taken: (0, 1)}
    assert appraisal_after(look, look, taken=taken).mistake.better == better


def test_the_same_cards_given_back_in_another_order_are_no_mistake(appraisal_after):
    one, other = (Action(0, "give", parse_cards(cards)) for cards in ("3S 4S", "4S 3S"))
    assert appraisal_after({other: (40, 0), one: (10, 2)}, taken=one) == Appraisal(10)


def test_what_the_expert_does_not_search_is_not_judged(appraisal_after):
    assert appraisal_after({}) is None
    assert appraisal_after({RIVAL: (9, 0)}, taken=WAIT) is None


def test_the_three_costliest_mistakes_come_in_the_order_of_play():
    assert costliest({at: Contrast(RIVAL, TAKEN, gain) for at, gain in enumerate((5, 4, 9, 7), 2)}) == [
        2,
        4,
        5,
    ]


@pytest.mark.parametrize(
    ("looks", "naive", "said"),
    [
        ([{RIVAL: (40, 0), TAKEN: (10, 1)}] * 2, THIRD, (RIVAL, TAKEN)),
        ([{RIVAL: (15, 0), TAKEN: (10, 1)}] * 2, THIRD, None),  # a small mistake
        ([{TAKEN: (40, 0), THIRD: (10, 1)}] * 2, THIRD, (TAKEN, THIRD)),
        ([{TAKEN: (15, 0), THIRD: (10, 1)}] * 2, THIRD, None),
        ([{TAKEN: (40, 0), RIVAL: (10, 1)}], LIKE_TAKEN, None),  # any beginner would have found it
    ],
)
def test_the_judge_speaks_only_of_a_blunder_or_a_fine_play(expert, looks, naive, said):
    expert(*looks, naive=naive)
    found = striking("qianfen", VIEW, TAKEN)
    assert (found and (found.better, found.worse)) == said


@pytest.mark.parametrize(
    ("answer", "gain", "looks", "right"),
    [
        (LIKE_TAKEN, None, [], True),
        (THIRD, None, [], False),
        (THIRD, 30, [{TAKEN: (30, 0), THIRD: (25, 1)}], True),
        (THIRD, 30, [{TAKEN: (30, 0), THIRD: (10, 1)}], False),
        (RIVAL, 30, [], False),
    ],
)
def test_an_unlisted_answer_is_right_if_it_keeps_most_of_the_gain(expert, answer, gain, looks, right):
    expert(*looks)
    assert is_as_good("qianfen", VIEW, answer, [TAKEN], RIVAL, gain) == right
