"""Trying the candidates of one decision on the same sampled deals.

Each function gives the mean result for `seat` of every candidate, in stakes, over one walk of the sampler.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from qianfen_desktop.ai.dianzi.expert.kernel_cards import Chance, Hand
from qianfen_desktop.ai.dianzi.expert.kernel_round import CLAIM, ROB, TAKE_BACK, Round, chance_to_bid
from qianfen_desktop.ai.dianzi.expert.kernel_sampler import Sampler
from qianfen_desktop.ai.dianzi.expert.kernel_table import Table

NOBODY: Final = -1


def try_plays(
    sampler: Sampler,
    now: Round,
    seat: i64,
    robbed: bool,
    tables: list[Table],
    hands: list[Hand],
    deals: i64,
    steps: i64,
) -> list[float]:
    """A candidate is the table and the seat's hand as they are after it."""
    totals, loose, dianzi = vec[i64]([0] * len(tables)), vec[i64]([0] * 4), vec[i64]([0] * 4)
    for _ in range(deals):
        sampler.walk(steps)
        for each in range(i64(4)):
            loose[each], dianzi[each] = sampler.hands[each].loose(), sampler.hands[each].dianzi()
        for index in range(i64(len(tables))):
            now.table.become(tables[index])
            for each in range(i64(4)):
                now.loose[each], now.dianzi[each] = loose[each], dianzi[each]
            now.loose[seat], now.dianzi[seat] = hands[index].loose(), hands[index].dianzi()
            now.play_out(sampler.styles)
            totals[index] += now.result_for(seat, robbed)
    return _means(totals, deals)


def try_asks(
    sampler: Sampler, now: Round, seat: i64, robbed: bool, asks: list[tuple[int, int]], deals: i64, steps: i64
) -> list[float]:
    """A candidate is a count and the cards named, as `Round.ask` takes them."""
    totals = vec[i64]([0] * len(asks))
    for _ in range(deals):
        sampler.walk(steps)
        for index, (count, named) in enumerate(asks):
            now.take(sampler.hands)
            now.ask(seat, count, named)
            now.play_out(sampler.styles)
            totals[index] += now.result_for(seat, robbed)
    return _means(totals, deals)


def try_bids(
    sampler: Sampler,
    now: Round,
    seat: i64,
    bidding: tuple[int, int, int],
    bids: list[bool],
    deals: i64,
    steps: i64,
) -> list[float]:
    """`bidding` is the opener, the claimer and the robber, with −1 for nobody. A candidate bids or passes."""
    totals = vec[i64]([0] * len(bids))
    for _ in range(deals):
        sampler.walk(steps)
        luck = sampler.chance.below(1 << 30)
        for index, bid in enumerate(bids):
            banker, robbed = _finish_bidding(sampler.hands, seat, bid, bidding, Chance(luck))
            if banker != NOBODY:
                now.take(sampler.hands)
                now.ask(banker, 3 - i64(robbed), 0)
                now.play_out(sampler.styles)
                totals[index] += now.result_for(seat, robbed)
    return _means(totals, deals)


def _finish_bidding(
    hands: list[Hand], seat: i64, bid: bool, bidding: tuple[int, int, int], chance: Chance
) -> tuple[int, bool]:
    """The banker, and whether the bank was robbed (D9 to D11)."""
    opener, claimer, robber = bidding
    if robber != NOBODY:
        return claimer if bid else robber, True
    for speaker in [(seat + places) % 4 for places in range(4 - (seat - opener) % 4)]:
        offer = CLAIM if claimer == NOBODY else ROB
        if bid if speaker == seat else chance.fraction() < chance_to_bid(hands[speaker], offer):
            if offer == ROB:
                takes_back = chance.fraction() < chance_to_bid(hands[claimer], TAKE_BACK)
                return claimer if takes_back else int(speaker), True
            claimer = speaker
    return claimer, False


def _means(totals: vec[i64], deals: i64) -> list[float]:
    return [float(total) / float(deals) for total in totals]
