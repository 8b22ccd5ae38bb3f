"""Tune the Dianzi AI by self-play, and rewrite the numbers in its weights.py.

python -m benchmarks.dianzi_tuning play --deals 10000 --seed 1
python -m benchmarks.dianzi_tuning bidding --deals 5000 --seed 2
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from tqdm import trange

from qianfen_desktop.ai.dianzi import weights
from qianfen_desktop.ai.dianzi.bank import cards_to_ask, chance_to_win, hand_terms
from qianfen_desktop.ai.dianzi.planner import Planner, Weights
from qianfen_desktop.ai.dianzi.simulator import play_out
from qianfen_desktop.ai.dianzi.situation import Situation
from qianfen_desktop.ai.dianzi.stock import Move, Stock
from qianfen_desktop.ai.dianzi.tactics import options
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.dianzi.bidding import ask_limit
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.rules.dianzi.scoring import stakes_won
from qianfen_desktop.rules.game import SEATS, dealt_to, shuffled

# These two set the scale of all the others.
FIXED = ("shape", "spend")
# Terms that a banker never meets.
DEFENDERS_ONLY = ("lets_partner_out", *list(weights.PLAY)[list(weights.PLAY).index("over_partner") :])


def hands_after_asking(deck: Cards, limit: int, planner: Planner) -> list[Cards]:
    """Seat 0 is the banker."""
    hands = [dealt_to(seat, 0, deck) for seat in SEATS]
    for card in cards_to_ask(hands[0], limit, planner):
        giver = next(seat for seat in SEATS[1:] if card in hands[seat])
        hands[0], hands[giver] = (*hands[0], card), without(hands[giver], (card,))
    return hands


def banker_stakes(hands: Sequence[Cards], banker: Planner, defender: Planner) -> int:
    def choose(now: Situation) -> Move | None:
        return options(now, defender if now.seat else banker)[0].move

    return stakes_won(*play_out(hands, 0, choose), robbed=False)


def tune_play(deals: int, spread: float, rate: float, rng: Random) -> list[Weights]:
    """An evolution strategy: play each deal with the weights nudged at random, then nudged the opposite way.

    Each side moves towards the nudge that served it better. The result is the mean of the second half.
    """
    sides = [dict(weights.BANKER), dict(weights.DEFENDER)]
    free = [[name for name in weights.PLAY if name not in fixed] for fixed in (FIXED + DEFENDERS_ONLY, FIXED)]
    means = [dict.fromkeys(side, 0.0) for side in sides]
    averaged = range(deals // 2, deals)
    for number in trange(deals, disable=None):
        deck = shuffled(DECK, rng)
        nudges = [{name: rng.gauss(0, _reach(name) * spread) for name in names} for names in free]
        lead = 0
        for sign in (1, -1):
            banker, defender = (
                Planner({name: value + sign * nudge.get(name, 0) for name, value in side.items()}, False)
                for side, nudge in zip(sides, nudges, strict=True)
            )
            lead += sign * banker_stakes(hands_after_asking(deck, ask_limit(False), banker), banker, defender)
        for side, nudge, mean, gain in zip(sides, nudges, means, (lead, -lead), strict=True):
            for name, amount in nudge.items():
                side[name] += rate * gain * amount
            for name in side if number in averaged else ():
                mean[name] += side[name] / len(averaged)
    return list(means)


def _reach(name: str) -> float:
    """Costs count once for every play in a hand, so they take smaller nudges than the terms of one turn."""
    if name.startswith("each_"):
        return 0.25
    return 0.5 if list(weights.PLAY).index(name) < list(weights.PLAY).index("shape") else 1.0


def fit_bidding(deals: int, rng: Random) -> list[Weights]:
    """Logistic regression of a forced banker's wins on the hand after asking."""
    banker, defender = Planner(weights.BANKER, False), Planner(weights.DEFENDER, False)
    samples = []
    for number in trange(deals, disable=None):
        hands = hands_after_asking(shuffled(DECK, rng), ask_limit(robbed=number % 2 == 1), banker)
        samples.append((hand_terms(Stock.of(hands[0]), banker), banker_stakes(hands, banker, defender) > 0))
    odds = dict.fromkeys(weights.BIDDING, 0.0)
    for sweep in range(200):
        for terms, won in rng.sample(samples, len(samples)):
            error = won - chance_to_win(terms, odds)
            for name, value in terms.items():
                odds[name] += error * value * 0.02 / (1 + sweep)
    return [odds]


def save(columns: Sequence[Weights]) -> None:
    path = Path(weights.__file__)
    text = path.read_text(encoding="utf-8")
    for name in columns[0]:
        numbers = ", ".join(f"{column[name]:.2f}" for column in columns) + "," * (len(columns) == 1)
        text, found = re.subn(rf'"{name}": \(.*?\)', f'"{name}": ({numbers})', text)
        assert found == 1, f"{name} must stand once in {path.name}"
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("play", "bidding"))
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--spread", type=float, default=0.35, help="the size of a nudge")
    parser.add_argument(
        "--rate", type=float, default=0.005, help="how much of a nudge is kept for each stake"
    )
    given = parser.parse_args()
    rng = Random(f"tuning {given.seed}")
    if given.part == "play":
        save(tune_play(given.deals, given.spread, given.rate, rng))
    else:
        save(fit_bidding(given.deals, rng))


if __name__ == "__main__":
    main()
