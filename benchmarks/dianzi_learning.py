"""Learn the Dianzi expert's playout policy by self-play, and rewrite its file of weights.

python -m benchmarks.dianzi_learning --steps 4000
"""

import argparse
from pathlib import Path

from librt.vecs import vec
from tqdm import trange

from qianfen_desktop.ai.dianzi.expert import weights
from qianfen_desktop.ai.dianzi.expert.encoding import new_round
from qianfen_desktop.ai.dianzi.expert.kernel_cards import Chance
from qianfen_desktop.ai.dianzi.expert.kernel_learning import Learner
from qianfen_desktop.ai.dianzi.expert.kernel_policy import WEIGHTS, Policy
from qianfen_desktop.rules.dianzi.house_rules import HouseRules

DEALS_A_STEP = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.03, help="the first step's size; it falls to a tenth")
    parser.add_argument("--variety", type=float, default=0.02, help="the reward for keeping moves likely")
    parser.add_argument("--start", type=Path, help="weights to go on from, instead of zeros")
    parser.add_argument("--to", type=Path, default=weights.FILE)
    given = parser.parse_args()
    policy = Policy(weights.learned(given.start) if given.start else vec[float]([0.0] * WEIGHTS))
    rules = HouseRules.chosen({})
    learner = Learner(policy, new_round(rules), new_round(rules), Chance(given.seed))
    for step in trange(given.steps, disable=None):
        learner.learn(DEALS_A_STEP, given.rate * (1 - 0.9 * step / given.steps), given.variety)
    weights.save(policy.weights, given.to)


if __name__ == "__main__":
    main()
