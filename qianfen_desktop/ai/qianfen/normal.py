"""A good club player."""

from random import Random

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.qianfen import easy
from qianfen_desktop.ai.qianfen.reasons import Reason
from qianfen_desktop.rules.cards import ACE, ALL_CARDS, SUITS, without
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.drawing import KITTY_SIZE
from qianfen_desktop.rules.qianfen.ranking import is_trump, of_class
from qianfen_desktop.rules.qianfen.tricks import spoilers
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView


def advise(view: QianfenView, rng: Random) -> Advice | None:
    trump = view.trump
    if trump is not None and view.phase is Phase.BURYING and view.rules.may_bury_points:
        if view.rules.kitty_factor == 0:
            order = sorted(view.hand, key=lambda c: (is_trump(c, trump), c.rank == ACE, -c.points, c))
            return Advice(Action(view.seat, "bury", tuple(order[:KITTY_SIZE])), Reason.BURY_POINTS)
    if trump is not None and view.phase is Phase.PLAYING and not view.trick.plays:
        played = [card for trick in view.tricks for card in trick.cards]
        unseen = without(ALL_CARDS, (*view.hand, *view.buried, *played))
        for suit in SUITS:
            held = of_class(sorted(view.hand), suit, trump)
            winners = tuple(card for card in held if not spoilers((card,), unseen, trump))
            if winners and suit is not trump:
                reason = Reason.THROW_WINNERS if len(winners) > 1 else Reason.LEAD_WINNER
                return Advice(Action(view.seat, "play", winners), reason)
    return easy.advise(view, rng)
