"""Random Dianzi rounds under random house rules."""

from random import Random

from qianfen_desktop.ai.dianzi.easy import advise
from qianfen_desktop.rules.dianzi import GAME
from qianfen_desktop.rules.dianzi.view import Phase
from qianfen_desktop.rules.game import settled
from tests.rules.dianzi.random_play import random_action


def positions(seed, wild=0.7, **options):
    """Each position of a round with the action taken there, and at last the end with None."""
    rng = Random(seed)
    rules = {
        "stake": rng.choice((1, 5)),
        "two_in_runs": rng.random() < 0.5,
        "give_back": rng.random() < 0.5,
        "dianzi_suits": rng.random() < 0.5,
        "lead_after_out": rng.choice(("next", "partner")),
    }
    match = GAME.new_match(rules | options)
    match = match.deal(match.shuffle(rng)).match
    while match.in_round:
        view = match.view(match.turn)
        action = random_action(view, rng) if rng.random() < wild else advise(view, rng).action
        if view.phase is Phase.GIVING and rng.random() < 0.5:
            action = type(action)(view.seat, "give", tuple(rng.sample(view.asked, len(view.asked))))
        if action.do != "leave":
            yield match, action
            match = settled(match.apply(action).match)
    yield match, None


def decisions(seed, every, **options):
    """The positions before the play, and some of those in it."""
    for number, (match, action) in enumerate(positions(seed, **options)):
        if action and (match.round.phase is not Phase.PLAYING or number % every == 0):
            yield match, action
