"""One decision: its candidates, and batches of playouts to compare them."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from qianfen_desktop.ai.dianzi.expert import candidates
from qianfen_desktop.ai.dianzi.expert.encoding import FACE, hand_of, move_for, new_round, packed
from qianfen_desktop.ai.dianzi.expert.evidence import Evidence
from qianfen_desktop.ai.dianzi.expert.kernel_cards import PASS, Chance, Hand
from qianfen_desktop.ai.dianzi.expert.kernel_policy import Policy
from qianfen_desktop.ai.dianzi.expert.kernel_sampler import Sampler
from qianfen_desktop.ai.dianzi.expert.kernel_search import NOBODY, try_asks, try_bids, try_plays
from qianfen_desktop.ai.dianzi.expert.kernel_table import Table
from qianfen_desktop.ai.dianzi.expert.weights import HABIT, learned
from qianfen_desktop.rules.cards import without
from qianfen_desktop.rules.dianzi.combinations import Combination, classify
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import Action

_WORK = 7_000_000  # at an effort of 1, as `Policy.work` counts it
_WORK_TO_DEAL = 1500
_FULL_BATCHES_FROM = 0.15  # with less effort the batches shrink, so that there are still several


class Walk(NamedTuple):
    """A batch is one walk of the sampler, so batches are independent and give an honest standard error."""

    settling: int = 300  # steps before the first deal
    deals: int = 16
    steps: int = 6  # between deals


class Search:
    walk = Walk()

    def __init__(self, view: DianziView, rng: Random, effort: float) -> None:
        """Raises NoDealError, as `batch` may."""
        self.view, self.rng, self.effort = view, rng, effort
        self.evidence, self.policy, self.round = Evidence(view), Policy(learned()), new_round(view.rules)
        self.sampler = Sampler(
            self.policy, Policy(learned(HABIT)), Chance(rng.getrandbits(32)), self.evidence.conduct
        )
        self.batches = 0
        self._known: dict[Action, tuple[Table, Hand]] = {}

    def candidates(self, first: Action, also: Sequence[Action] = ()) -> list[Action]:
        """`first`, then `also`, then the search's own ideas that differ from those."""
        view = self.view
        match view.phase:
            case Phase.BIDDING:
                own = candidates.bids(view)
            case Phase.ASKING:
                own = candidates.asks(view)
            case _:
                own = candidates.plays(view, self.evidence.table, self.policy)
        distinct: dict[Hashable, Action] = {}
        for action in (first, *also, *own):
            distinct.setdefault(self.effect(action), action)
        return list(distinct.values())

    def effect(self, action: Action) -> Hashable:
        """The same for actions that differ only in suits that do not matter."""
        hand = self.view.hand
        after = hand_of(hand + action.cards if action.do == "ask" else without(hand, action.cards))
        return action.do, self._move(action), after.loose(), after.dianzi()

    def progress(self) -> float:
        """The share of the effort that is spent. Late in a round, dealing is much of the work."""
        return (int(self.policy.work + self.sampler.habit.work) + _WORK_TO_DEAL * self.batches) / (
            _WORK * self.effort
        )

    def batch(self, actions: Sequence[Action]) -> list[float]:
        """Each action's mean score over the same few deals."""
        view, sampler, now = self.view, self.sampler, self.round
        share = min(1.0, self.effort / _FULL_BATCHES_FROM)
        deals, steps = max(1, round(self.walk.deals * share)), self.walk.steps
        self.batches += 1
        self.evidence.deal(sampler, self.rng)
        sampler.walk(round(self.walk.settling * share))
        if view.phase is Phase.BIDDING:
            bids = [action.do != "pass" for action in actions]
            stakes = try_bids(sampler, now, view.seat, self._bidding, bids, deals, steps)
        elif view.phase is Phase.ASKING:
            asks = [(len(each.cards), packed(1 + FACE[card] for card in each.cards)) for each in actions]
            stakes = try_asks(sampler, now, view.seat, view.robbed, asks, deals, steps)
        else:
            tables, hands = zip(*map(self.after, actions), strict=True)
            stakes = try_plays(sampler, now, view.seat, view.robbed, list(tables), list(hands), deals, steps)
        return [each * view.rules.stake for each in stakes]

    @property
    def _bidding(self) -> tuple[int, int, int]:
        opener, claimer, robber = (now := self.view.bidding).opener, now.claimer, now.robber
        return opener, NOBODY if claimer is None else claimer, NOBODY if robber is None else robber

    def after(self, action: Action) -> tuple[Table, Hand]:
        """The table and the seat's hand, once it has played or passed."""
        if action not in self._known:
            table = self.evidence.table.copy()
            table.play(self._move(action))
            self._known[action] = table, hand_of(without(self.view.hand, action.cards))
        return self._known[action]

    def _move(self, action: Action) -> int:
        if action.do != "play":
            return PASS
        play = classify(action.cards, self.view.rules.two_in_runs)
        assert isinstance(play, Combination)
        return move_for(play)
