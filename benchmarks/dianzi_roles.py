"""What a Dianzi level gains on another player as the banker, and as the three defenders.

The arena gives only the mean of the two. Here each deal is also played by the other player in all four seats.
"""

from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random

from qianfen_desktop.ai import DEFAULT_LEVEL, LEVELS
from qianfen_desktop.ai.arena import Entrant, entrant, mean_and_margin, result_of
from qianfen_desktop.ai.games import measure_for, player_for
from qianfen_desktop.commands.outside import Program
from qianfen_desktop.rules.game import SEATS, seat_after


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("other", help="a level, or a program that answers as `qianfen advise` does")
    parser.add_argument("--alone", action="store_true", help="as one defender, with the other for partners")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    def level(name: str) -> Entrant:
        return entrant(player_for("dianzi", name, given.effort), given.seed)

    with ExitStack() as stack:
        own = level(given.level)
        other = (
            level(given.other)
            if given.other in LEVELS
            else stack.enter_context(closing(Program(given.other, 60, level(DEFAULT_LEVEL))))
        )
        gains = defaultdict[str, list[float]](list)
        for number in range(1, given.deals + 1):
            for role, gain in _gains(own, other, given.alone, Random(f"roles {given.seed} {number}")).items():
                gains[role].append(gain)
            if number % 10 == 0 or number == given.deals:
                figures = (
                    "{} {:+.2f} ± {:.2f}".format(role, *mean_and_margin(gains[role])) for role in gains
                )
                print(f"{number} deals, stakes for each defender:", ", ".join(figures), flush=True)


def _gains(own: Entrant, other: Entrant, alone: bool, rng: Random) -> dict[str, float]:
    position, (banker,) = measure_for("dianzi").with_sides({}, rng)
    defenders = [seat_after(banker, places) for places in (1, 2, 3)]

    def bankers(*seats: int) -> float:
        """What the banker wins from each defender, with `own` in these seats."""
        table = [own if seat in seats else other for seat in SEATS]
        return result_of(position, table, banker, rng) / len(defenders)

    usual = bankers()
    if alone:
        return {"one defender": usual - bankers(rng.choice(defenders))}
    banking, defending = bankers(banker) - usual, usual - bankers(*defenders)
    return {"banker": banking, "defenders": defending, "mean": (banking + defending) / 2}


if __name__ == "__main__":
    main()
