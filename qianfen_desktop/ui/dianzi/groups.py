"""The hand's two sort orders, as groups of cards from left to right."""

from dataclasses import dataclass
from functools import lru_cache

from qianfen_desktop.ai.dianzi import arrange
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, Combination, Kind, classify, in_order
from qianfen_desktop.rules.dianzi.holdings import by_strength, dianzi_in
from qianfen_desktop.rules.dianzi.house_rules import HouseRules

TALLEST = 6


@dataclass(frozen=True, slots=True)
class Group:
    cards: Cards
    kind: Kind | None = None  # None for cards that only share a rank

    @property
    def columns(self) -> list[Cards]:
        """As even as they can be, and none too tall for the table."""
        count = -(-len(self.cards) // TALLEST)
        height = -(-len(self.cards) // count)
        return [self.cards[at : at + height] for at in range(0, len(self.cards), height)]


def by_rank(hand: Cards) -> list[Group]:
    """Dianzi, then bombs, then a column for each rank, all from the highest."""
    dianzi = [Group(each.cards, Kind.DIANZI) for each in reversed(dianzi_in(hand))]
    rest = without(hand, (card for group in dianzi for card in group.cards))
    ranks = list(by_strength(rest).values())[::-1]
    bombs = [Group(cards, Kind.BOMB) for cards in ranks if len(cards) >= SHORTEST_BOMB]
    bombs.sort(key=lambda group: -len(group.cards))
    return dianzi + bombs + [Group(cards) for cards in ranks if len(cards) < SHORTEST_BOMB]


@lru_cache(maxsize=4)
def by_combination(hand: Cards, rules: HouseRules) -> list[Group]:
    """The AI's split into few plays. Single cards share one group, to save room."""
    groups: list[Group] = []
    singles: Cards = ()
    for cards in reversed(arrange(hand, rules)):
        combination = classify(cards, rules.two_in_runs)
        assert isinstance(combination, Combination)
        if combination.kind is Kind.SINGLE:
            singles += cards
        else:
            groups.append(Group(combination.cards, combination.kind))
    return [*groups, Group(in_order(singles)[::-1], Kind.SINGLE)] if singles else groups
