"""What the policy in assets/ai/ gains on a former one, on duplicate deals, in what training plays for."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from qianfen_desktop.ai.arena import mean_and_margin
from qianfen_desktop.ai.network import Array, Network, read_network
from qianfen_desktop.ai.simulation import Tables, some
from qianfen_desktop.games import GAME_NAMES
from tools.training.games import GAMES
from tools.training.hall import Game

_AT_ONCE = 2000  # deals


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("former", type=Path, help="a file of a policy's weights")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    game = GAMES[given.game](np.random.default_rng(given.seed))
    new, old = game.simulator.network("policy"), read_network(given.former)
    critic = game.simulator.network("critic")
    game.opener.recall()
    gains: list[float] = []
    while len(gains) < given.deals:
        tables = game.deal(_AT_ONCE, critic, 0)
        gains.extend((_played(game, tables, new, old) - _played(game, tables, old, new)) / 2)
    print("{:+.3f} ± {:.3f}".format(*mean_and_margin(gains[: given.deals])))


def _played(game: Game, tables: Tables, one: Network, other: Network) -> Array:
    """What each round is worth to `one`, which has seat 0's side."""
    simulator, where = game.simulator, np.arange(len(tables.turn))
    results = np.zeros(len(where))
    while len(where):
        options = simulator.options(tables)
        scores, first = np.zeros(len(options.rows)), simulator.sides[tables.turn] > 0
        for policy, its in ((one, first), (other, ~first)):
            if its.any():
                scores[its[options.rows]] = simulator.policy(policy, some(tables, its), options.at(its))
        tables = simulator.play(tables, options.moves[options.best(scores)])
        over = np.flatnonzero(tables.over)
        results[where[over]] = game.worth(tables)[over, tables.outcome[over]]
        where, tables = where[~tables.over], some(tables, ~tables.over)
    return results


if __name__ == "__main__":
    main()
