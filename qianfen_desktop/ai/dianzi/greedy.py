"""The yardstick: it leads its lowest rank whole and always beats the table as cheaply as it can."""

from random import Random

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.dianzi.reasons import Reason
from qianfen_desktop.rules.dianzi.bidding import Word
from qianfen_desktop.rules.dianzi.combinations import Combination, Kind, in_order, strength
from qianfen_desktop.rules.dianzi.holdings import bombs_in, by_strength, completed_by, dianzi_in
from qianfen_desktop.rules.dianzi.moves import legal_plays
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import Action


def greedy(view: DianziView, rng: Random) -> Advice:
    seat, hand = view.seat, view.hand
    if view.phase is Phase.BIDDING:
        if view.bidding.offer is Word.CLAIM and len(bombs_in(hand) + dianzi_in(hand)) >= 3:
            return Advice(Action(seat, "claim"), Reason.STRONG_HAND)
        return Advice(Action(seat, "pass"), Reason.WEAK_HAND)
    if view.phase is Phase.ASKING:
        wanted = in_order(card for card in set(hand) if Kind.DIANZI in completed_by(card, hand))
        return Advice(Action(seat, "ask", wanted[-view.ask_limit :]), Reason.COMPLETE_DIANZI)
    if view.phase is Phase.GIVING:
        return Advice(Action(seat, "give", in_order(hand)[: len(view.asked)]), Reason.GIVE_LOOSE)
    if view.to_beat is None:
        return Advice(Action(seat, "play", next(iter(by_strength(hand).values()))), Reason.LEAD_LOW)
    if plays := legal_plays(hand, view.to_beat, view.rules.two_in_runs):
        return Advice(Action(seat, "play", min(plays, key=price).cards), Reason.CHEAPEST)
    return Advice(Action(seat, "pass"), Reason.CANNOT_BEAT)


def price(play: Combination) -> tuple[int, ...]:
    """Orders the plays that beat one table: ordinary ones, then bombs, then dianzi, each from the lowest."""
    tier = {Kind.BOMB: 1, Kind.DIANZI: 2}.get(play.kind, 0)
    return tier, play.size, play.strength, sum(map(strength, play.cards))
