"""Random rounds for testing the search."""

from random import Random

import numpy as np

from qianfen_desktop.ai.qianfen.masks import mask_of
from qianfen_desktop.rules.game import SEATS, Start
from qianfen_desktop.rules.qianfen import GAME
from qianfen_desktop.rules.qianfen.house_rules import OPTIONS
from qianfen_desktop.rules.qianfen.view import Phase
from tests.rules.qianfen.random_play import random_action


def random_round(seed, **chosen):
    """Each position where a seat acts, with its action, and the match at the end. House rules are random."""
    rng = Random(seed)
    options = {option.name: rng.choice(option.allowed) for option in OPTIONS if option.name != "target"}
    match = GAME.new_match(options | chosen, rng.choice([None, Start(rng.choice(SEATS), (50, 50))]))
    match, moves = match.deal(match.shuffle(rng)).match, []
    while match.in_round:
        view = match.view(rng.choice(SEATS) if match.turn is None else match.turn)
        action = random_action(view, rng) if view.may_act and view.phase is not Phase.OFFER else None
        if action:
            moves.append((match, action))
        match = (match.apply(action) if action else match.step()).match
    return moves, match


def places_of(match):
    """The true deal as the simulator has it: a column of the hands from the dealer's on, and the kitty."""
    now = match.round
    places = [*(now.hands[(now.dealer + after) % 4] for after in SEATS), now.buried]
    return np.array([[mask_of(cards, now.trump)] for cards in places])
