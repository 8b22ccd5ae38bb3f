"""Dealing the unseen cards so that the other seats' bids and plays are likely ones.

A fair deal is improved by a Metropolis walk: two hidden hands swap a card, and the swap is kept by the ratio
of the chances that those seats would then have done what they did. Each hidden seat also has a
style, skill or habit, which the walk changes by the same rule and the playouts keep.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from qianfen_desktop.ai.dianzi.expert.kernel_cards import Chance, Hand
from qianfen_desktop.ai.dianzi.expert.kernel_policy import Policy
from qianfen_desktop.ai.dianzi.expert.kernel_round import chance_to_bid
from qianfen_desktop.ai.dianzi.expert.kernel_table import Table

# Nobody follows a policy exactly, so it is blurred, and nothing that a seat does rules a hand out.
_SKILL_SHARPNESS: Final = 0.4
_HABIT_SHARPNESS: Final = 0.8
_WHIM: Final = 0.03
_HABIT_ODDS: Final = 3.0  # before a seat has played


@final
class Turn:
    def __init__(self, table: Table, move: i64, cards: Hand) -> None:
        self.table, self.move, self.cards = table, move, cards


@final
class Conduct:
    """What one seat has been seen to do."""

    def __init__(self, turns: list[Turn], bids: list[tuple[int, bool]], gave: Hand, got: Hand) -> None:
        self.turns = turns  # the latest first
        self.bids = bids  # what it was offered, and whether it accepted
        self.gave, self.got = gave, got  # of the asked cards


@final
class Sampler:
    def __init__(self, skill: Policy, habit: Policy, chance: Chance, conduct: list[Conduct]) -> None:
        self.skill, self.habit, self.chance, self.conduct = skill, habit, chance, conduct
        self.styles = [skill] * 4
        self.hands = [Hand() for _ in range(4)]
        self.likelihoods = vec[float]([1.0] * 4)
        self.cards = vec[i64]()  # those that may move, each as the bit of its face
        self.owners = vec[i64]()
        self.earlier = Hand()

    def deal(self, fixed: list[Hand], cards: list[int], owners: list[int]) -> None:
        """Shuffle `cards` among `owners`, a seat for each, on top of what is `fixed` in every hand."""
        self.cards, self.owners = vec[i64](cards), vec[i64](owners)
        deck = self.cards
        for seat in range(i64(4)):
            self.hands[seat].become(fixed[seat])
        for index in range(i64(len(deck))):
            other = index + self.chance.below(len(deck) - index)
            deck[index], deck[other] = deck[other], deck[index]
            self.hands[self.owners[index]].add(deck[index])
        for owner in sorted(set(owners)):
            self.styles[owner] = self.habit if self.chance.fraction() * (1 + _HABIT_ODDS) > 1 else self.skill
            self.likelihoods[owner] = self._likelihood(owner, 0.0)

    def walk(self, steps: i64) -> None:
        deck, owners, chance, likelihoods = self.cards, self.owners, self.chance, self.likelihoods
        if len(deck) == 0:
            return
        for _ in range(steps):
            i, j = chance.below(len(deck)), chance.below(len(deck))
            a, b = owners[i], owners[j]
            if a == b or deck[i] == deck[j]:
                if chance.below(10) == 0:
                    self._restyle(a)
                continue
            self._swap(i, j)
            # Each seat has a draw of its own (delayed acceptance), so most refusals need one hand only.
            first = self._likelihood(a, likelihoods[a] * chance.fraction())
            second = self._likelihood(b, likelihoods[b] * chance.fraction()) if first > 0 else 0.0
            if second > 0:
                likelihoods[a], likelihoods[b] = first, second
            else:
                self._swap(i, j)

    def _restyle(self, seat: i64) -> None:
        old = self.styles[seat]
        self.styles[seat] = self.skill if old is self.habit else self.habit
        odds = _HABIT_ODDS if old is self.habit else 1 / _HABIT_ODDS
        likelihood = self._likelihood(seat, self.likelihoods[seat] * odds * self.chance.fraction())
        if likelihood > 0:
            self.likelihoods[seat] = likelihood
        else:
            self.styles[seat] = old

    def _swap(self, i: i64, j: i64) -> None:
        deck, first, second = self.cards, self.hands[self.owners[i]], self.hands[self.owners[j]]
        first.remove(deck[i])
        second.remove(deck[j])
        deck[i], deck[j] = deck[j], deck[i]
        first.add(deck[i])
        second.add(deck[j])

    def _likelihood(self, seat: i64, floor: float) -> float:
        """The chance of the seat's conduct with the hand that it now has, or 0 if that is under `floor`."""
        policy, conduct, hand, likelihood = self.styles[seat], self.conduct[seat], self.earlier, 1.0
        chances, found = policy.scores, policy.moves.found
        sharpness = _HABIT_SHARPNESS if policy is self.habit else _SKILL_SHARPNESS
        hand.become(self.hands[seat])
        for turn in conduct.turns:
            hand.add_all(turn.cards)
            chance = 0.0
            for index in range(policy.chances(turn.table, hand.loose(), hand.dianzi(), sharpness)):
                if found[index] >> 52 == turn.move >> 52:  # the same kind and rank
                    chance += chances[index]
            likelihood *= _WHIM + (1 - _WHIM) * chance
            if likelihood < floor:
                return 0.0
        hand.add_all(conduct.gave)
        hand.remove_all(conduct.got)
        policy.work += 2
        for offer, accepted in conduct.bids:
            chance = chance_to_bid(hand, offer)
            likelihood *= _WHIM + (1 - _WHIM) * (chance if accepted else 1 - chance)
        return likelihood if likelihood >= floor else 0.0
