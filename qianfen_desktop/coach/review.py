"""Judging one decision, with only what the seat knew. All of it is slow, and so runs as a job."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from qianfen_desktop.ai import LEVELS, TABLE_EFFORT
from qianfen_desktop.ai.advice import Estimate
from qianfen_desktop.ai.games import expert_for, measure_for, player_for
from qianfen_desktop.coach.hints import rank_moves
from qianfen_desktop.coach.problems import Move
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.rules.game import Action, View

MOST_SHOWN = 3
_ERRORS = 2  # standard errors by which another action must lead, at each of two looks
_SECOND_LOOK = 3  # times the effort of the first
_STRIKING = 3  # times the least gain that is worth telling
_NEAR_ENOUGH = 1 / 3  # of what a problem's tempting move loses


@dataclass(frozen=True, slots=True)
class Contrast:
    """One action is clearly better than another."""

    better: Action
    worse: Action
    gain: float  # in units of the score
    estimates: tuple[Estimate, ...] = ()


@dataclass(frozen=True, slots=True)
class Appraisal:
    expected: float  # the round's result for the seat, after the action that it took
    mistake: Contrast | None = None


def weigh(game: str, view: View, taken: Action, effort: float | None = None) -> Appraisal | None:
    """None for a kind of decision that the expert does not search.

    The best of many noisy estimates looks better than it is. So an action that seems better is tried again
    on new deals, and only that second figure is believed. What the hint would have advised is no mistake.
    """
    expert, effort, rng = expert_for(game), effort or TABLE_EFFORT, Random(0)
    first = _look(game, view, rng, effort, taken)
    if taken not in first:
        return None
    rival = next(iter(first))
    if _contrast(game, view, first, rival, taken) is None:
        return Appraisal(first[taken].mean)
    hint = rank_moves(game, view, effort=effort)
    if expert.effect(view, hint.moves[0] if hint else Action(view.seat, WAIT)) == expert.effect(view, taken):
        return Appraisal(first[taken].mean)
    second = _look(game, view, rng, effort * _SECOND_LOOK, taken, rival)
    return Appraisal(second.get(taken, first[taken]).mean, _contrast(game, view, second, rival, taken))


def striking(game: str, view: View, taken: Action) -> Contrast | None:
    """A blunder, or a fine play: a sound move that is far better than a beginner's."""
    appraisal, least = weigh(game, view, taken), _STRIKING * measure_for(game).noticeable(view)
    if appraisal is None:
        return None
    found = appraisal.mistake
    if found is None and (naive := player_for(game, LEVELS[0])(view, Random(0))):
        effect = expert_for(game).effect
        if effect(view, naive.action) != effect(view, taken):
            found = contrast(game, view, taken, naive.action)
    return found if found and found.gain >= least else None


def contrast(game: str, view: View, better: Action, worse: Action) -> Contrast | None:
    """None unless the expert bears it out."""
    found = _look(game, view, Random(1), TABLE_EFFORT * _SECOND_LOOK, better, worse)
    return _contrast(game, view, found, better, worse)


def is_as_good(
    game: str, view: View, answer: Action, right: Sequence[Action], tempting: Action, gain: float | None
) -> bool:
    """Whether a move that a problem does not list solves it. Without `gain`, only the same move does."""
    effect = expert_for(game).effect
    if any(effect(view, answer) == effect(view, each) for each in right):
        return True
    if gain is None or effect(view, answer) == effect(view, tempting):
        return False
    found = _look(game, view, Random(1), TABLE_EFFORT * _SECOND_LOOK, right[0], answer)
    if not {right[0], answer} <= found.keys():
        return False
    return found[right[0]].mean - found[answer].mean <= gain * _NEAR_ENOUGH


def costliest(mistakes: Mapping[int, Contrast]) -> list[int]:
    """The places of the few that cost most, in the order of play."""
    return sorted(sorted(mistakes, key=lambda at: -mistakes[at].gain)[:MOST_SHOWN])


def _look(game: str, view: View, rng: Random, effort: float, *actions: Action) -> dict[Action, Estimate]:
    """The best first."""
    legal = [action for action in actions if action.do != WAIT]
    return {each.action: each for each in expert_for(game).evaluate(view, rng, effort, legal)}


def _contrast(
    game: str, view: View, found: Mapping[Action, Estimate], better: Action, worse: Action
) -> Contrast | None:
    # The same cards in another order, as when they are given back, could not be shown as two moves.
    if better not in found or worse not in found or Move.of(better) == Move.of(worse):
        return None
    one, other = found[better], found[worse]
    # Each error is of a gap to the best. Their sum is exact if one of them is the best, and too large if not.
    gain, margin = one.mean - other.mean, _ERRORS * (one.gap_error + other.gap_error)
    if gain <= max(margin, measure_for(game).noticeable(view)):
        return None
    return Contrast(better, worse, gain, (one, other))
