"""Dealing the unseen cards so that the other seats' bids are likely ones.

A fair deal is improved by a Metropolis walk: two hidden hands swap a card, and the swap is kept by the ratio
of the chances that those seats would then have bid as they did.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from qianfen_desktop.ai.dianzi.expert.kernel_cards import Chance, Hand
from qianfen_desktop.ai.dianzi.expert.kernel_round import chance_to_bid

_WHIM: Final = 0.03  # no bid rules a hand out


@final
class Conduct:
    """What one seat has bid, and how its hand has changed since."""

    def __init__(self, bids: list[tuple[int, bool]], gone: Hand, got: Hand) -> None:
        self.bids = bids  # what it was offered, and whether it accepted
        self.gone, self.got = gone, got


@final
class Sampler:
    def __init__(self, chance: Chance, conduct: list[Conduct]) -> None:
        self.chance, self.conduct = chance, conduct
        self.hands = [Hand() for _ in range(4)]
        self.likelihoods = vec[float]([1.0] * 4)
        self.cards = vec[i64]()  # those that may move, each as the bit of its face
        self.owners = vec[i64]()
        self.dealt = Hand()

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
        for seat in range(i64(4)):
            self.likelihoods[seat] = self._likelihood(seat)

    def walk(self, steps: i64) -> None:
        deck, owners, chance, likelihoods = self.cards, self.owners, self.chance, self.likelihoods
        if len(deck) == 0:
            return
        for _ in range(steps):
            i, j = chance.below(len(deck)), chance.below(len(deck))
            a, b = owners[i], owners[j]
            if a == b or deck[i] == deck[j]:
                continue
            self._swap(i, j)
            first, second = self._likelihood(a), self._likelihood(b)
            if first * second >= likelihoods[a] * likelihoods[b] * chance.fraction():
                likelihoods[a], likelihoods[b] = first, second
            else:
                self._swap(i, j)

    def _swap(self, i: i64, j: i64) -> None:
        deck, first, second = self.cards, self.hands[self.owners[i]], self.hands[self.owners[j]]
        first.remove(deck[i])
        second.remove(deck[j])
        deck[i], deck[j] = deck[j], deck[i]
        first.add(deck[i])
        second.add(deck[j])

    def _likelihood(self, seat: i64) -> float:
        """The chance of the seat's bids, if it now has this hand."""
        conduct, hand, likelihood = self.conduct[seat], self.dealt, 1.0
        hand.become(self.hands[seat])
        hand.add_all(conduct.gone)
        hand.remove_all(conduct.got)
        for offer, accepted in conduct.bids:
            chance = chance_to_bid(hand, offer)
            likelihood *= _WHIM + (1 - _WHIM) * (chance if accepted else 1 - chance)
        return likelihood
