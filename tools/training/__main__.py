"""Train a game's networks, and write them to assets/ai/. Run it again to go on from the checkpoint."""

import pickle
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np
import torch

from qianfen_desktop.games import GAME_NAMES
from tools.training.belief import BeliefStudy
from tools.training.games import GAMES
from tools.training.hall import Game
from tools.training.selfplay import SelfPlay

_STAGES: dict[str, Callable[[Game, np.random.Generator], SelfPlay | BeliefStudy]] = {
    "play": SelfPlay,
    "again": partial(SelfPlay, again=True),
    "belief": BeliefStudy,
}
_LAPS_BETWEEN_CHECKPOINTS = 25


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("stage", choices=_STAGES, help="again and belief need the networks that play makes")
    parser.add_argument(
        "--laps", type=int, required=True, help="in all; the rates fall to nothing by the last"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, required=True)
    given = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    recipe = given.game, given.stage, given.seed
    if given.checkpoint.exists():
        begun, done, trainer = pickle.loads(given.checkpoint.read_bytes())
        if begun != recipe:
            parser.error("the checkpoint is of {} {} --seed {}".format(*begun))
    else:
        rng = np.random.default_rng(given.seed)
        done, trainer = 0, _STAGES[given.stage](GAMES[given.game](rng), rng)
    reports = []
    for lap in range(done + 1, given.laps + 1):
        reports.append(trainer.lap((lap - 1) / given.laps))
        if lap % _LAPS_BETWEEN_CHECKPOINTS == 0 or lap == given.laps:
            trainer.ship()
            draft = given.checkpoint.with_suffix(".new")
            draft.write_bytes(pickle.dumps((recipe, lap, trainer)))
            draft.replace(given.checkpoint)
            means = (f"{name} {np.mean([each[name] for each in reports]):.4g}" for name in reports[0])
            print(f"lap {lap}, {process_time():.0f} s:", *means, flush=True)
            reports.clear()


if __name__ == "__main__":
    main()
