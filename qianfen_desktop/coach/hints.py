"""The moves that Hint steps through, best first, each with its words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from qianfen_desktop.ai import HINT_SEED, TABLE_EFFORT
from qianfen_desktop.ai.advice import Estimate
from qianfen_desktop.ai.games import expert_for, player_for
from qianfen_desktop.coach.commentary import Namer, sentences
from qianfen_desktop.coach.games import reasoner_for
from qianfen_desktop.coach.reasons import PHONE_WIDTH, mention, move_name, shortfall, tidy, why, width
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.game import Action, View

_MOST_MOVES = 5


@dataclass(frozen=True, slots=True)
class Ranking:
    moves: tuple[Action, ...]  # best first
    estimates: tuple[Estimate, ...] = ()  # of those that were searched
    tempting: Action | None = None  # a beginner's move

    def estimate(self, move: Action) -> Estimate | None:
        return next((each for each in self.estimates if each.action == move), None)


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    text: str  # fits a phone
    detail: str  # for the coach


def rank_moves(
    game: str, view: View, also: Sequence[Action] = (), effort: float | None = None
) -> Ranking | None:
    """The search behind a hint. None in a race that is best sat out.

    A beginner's move is always tried, since that is what the learner most needs to hear about.
    """
    expert, effort = expert_for(game), effort or TABLE_EFFORT
    advice = expert.choose(view, Random(HINT_SEED), effort)
    if advice is None:
        return None
    naive = (player_for(game, "easy")(view, Random(HINT_SEED)) or advice).action
    wanted = {expert.effect(view, move): move for move in (naive, advice.action, *also)}
    best, naive = (wanted[expert.effect(view, move)] for move in (advice.action, naive))
    found = expert.evaluate(view, Random(HINT_SEED), effort, list(wanted.values()))
    for each in found:
        wanted.setdefault(expert.effect(view, each.action), each.action)
    estimates = tuple(each for each in found if each.action in wanted.values())
    if estimates and shortfall(game, view, estimates[0], next(e for e in estimates if e.action == best)):
        best = estimates[0].action
    return Ranking(tuple(dict.fromkeys([best, *(each.action for each in estimates)])), estimates, naive)


def nth_hint(game: str, view: View, ranking: Ranking, number: int, name: Namer) -> Hint:
    """From 0, and round again: the searched moves, and then any others that the game offers."""
    named: dict[str, Action] = {}
    for move in (*ranking.moves[:_MOST_MOVES], *reasoner_for(game).other_moves(view)):
        named.setdefault(move_name(game, view, move), move)
    at, moves = number % len(named), list(named.values())
    return hint_for(game, view, ranking, moves[at], name, f"{at + 1}/{len(moves)}  " * (len(moves) > 1))


def hint_for(game: str, view: View, ranking: Ranking, move: Action, name: Namer, count: str = "") -> Hint:
    best, own = ranking.estimate(ranking.moves[0]), ranking.estimate(move)
    first = mention(game, view, ranking.moves[0])
    if move == ranking.moves[0]:
        foil = _foil(game, view, ranking)
        verdict, reason = "", why(game, view, move, foil, name, ranking.estimates)
        if foil is None:
            reason = replace(reason, gain=_closeness(game, view, ranking))
    elif best and own and not (loss := shortfall(game, view, best, own)):
        verdict = tr("About as good as {best}.", best=first)
        reason = why(game, view, move, None, name, ranking.estimates)
    else:
        verdict = tr("The AI prefers {best}:", best=first)
        if best and own:
            amount = reasoner_for(game).amount(view, loss)
            verdict = tr("Worse by about {amount}. Better is {best}:", amount=amount, best=first)
        reason = why(game, view, ranking.moves[0], move, name, ranking.estimates)
        reason = replace(reason, gain="")

    def said(text: str) -> str:
        return tidy(
            count
            + tr("{cards}: {reason}", cards=move_name(game, view, move), reason=sentences(verdict, text))
        )

    brief = said(reason.within(PHONE_WIDTH - width(said("")) - 1))
    if verdict and width(brief) > PHONE_WIDTH:
        brief = said("").rstrip(":：")
    return Hint(move, brief, said(reason.full))


def account_of(game: str, view: View, ranking: Ranking, taken: Action, name: Namer) -> list[str]:
    """Paragraphs on a move that was made: what speaks for it, and any that was clearly better."""
    best, own = ranking.estimate(ranking.moves[0]), ranking.estimate(taken)
    if not (best and own and shortfall(game, view, best, own)):
        foil = _foil(game, view, ranking) if taken == ranking.moves[0] else None
        agrees = tr("The expert finds nothing clearly better.") if own else ""
        return [why(game, view, taken, foil, name, ranking.estimates).full, *filter(None, [agrees])]
    better = why(game, view, best.action, taken, name, ranking.estimates)
    verdict = tr("The AI prefers {best}:", best=mention(game, view, best.action))
    return [why(game, view, taken, None, name, [own]).full, tidy(sentences(verdict, better.full))]


def _foil(game: str, view: View, ranking: Ranking) -> Action | None:
    """The move to set the best against, of those that are clearly worse: a beginner's, or the strongest."""
    best = ranking.estimate(ranking.moves[0])
    worse = [each.action for each in ranking.estimates if best and shortfall(game, view, best, each)]
    return ranking.tempting if ranking.tempting in worse else next(iter(worse), None)


def _closeness(game: str, view: View, ranking: Ranking) -> str:
    """When no move is clearly worse than the best."""
    best, *rest = (mention(game, view, move) for move in ranking.moves)
    other = next((each for each in rest if each != best), None)
    return tr("There is little to choose between this and {other}.", other=other) if other else ""
