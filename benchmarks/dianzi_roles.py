"""What a Dianzi level gains on another player as the banker, and as the three defenders.

The arena gives only the mean of the two. Here each deal is also played by the other player in all four seats.
"""

from argparse import ArgumentParser
from contextlib import ExitStack, closing
from random import Random

from qianfen_desktop.ai import DEFAULT_LEVEL, LEVELS
from qianfen_desktop.ai.arena import Entrant, entrant, mean_and_margin, result_of
from qianfen_desktop.ai.games import measure_for, player_for
from qianfen_desktop.commands.outside import Program
from qianfen_desktop.rules.game import SEATS

_DEFENDERS = 3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("other", help="a level, or a program that answers as `qianfen advise` does")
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
        banking, defending = list[float](), list[float]()
        for number in range(1, given.deals + 1):
            rng = Random(f"roles {given.seed} {number}")
            position, (banker,) = measure_for("dianzi").with_sides({}, rng)
            usual, as_banker, as_defenders = (
                result_of(position, [one if seat == banker else three for seat in SEATS], banker, rng)
                / _DEFENDERS
                for one, three in ((other, other), (own, other), (other, own))
            )
            banking.append(as_banker - usual)
            defending.append(usual - as_defenders)
            if number % 10 == 0 or number == given.deals:
                both = [(a + b) / 2 for a, b in zip(banking, defending, strict=True)]
                figures = (
                    "{:+.2f} ± {:.2f}".format(*mean_and_margin(each)) for each in (banking, defending, both)
                )
                print(
                    "{} deals, stakes for each defender: banker {}, defenders {}, mean {}".format(
                        number, *figures
                    ),
                    flush=True,
                )


if __name__ == "__main__":
    main()
