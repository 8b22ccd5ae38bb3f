"""Count the moves of an AI level that are plainly wrong from what its seat can see."""

from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from random import Random

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.ai.games import measure_for, player_for
from qianfen_desktop.ai.selfplay import next_position
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.options import Options
from qianfen_desktop.rules.record import write_record


def _house_rules(game: str, rng: Random) -> Options:
    """Half of the rounds have any. Qianfen's lowest target puts the end of the match in reach."""
    if rng.random() < 0.5:
        return {}
    return {
        each.name: rng.choice(
            each.allowed if isinstance(each.allowed, tuple) else (each.default, each.allowed[0])
        )
        for each in game_named(game).options
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--among", choices=LEVELS, help="in the other three seats, whose moves do not count")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=2050)
    parser.add_argument("--show", type=int, default=0, help="records of each kind, for `qianfen advise`")
    given = parser.parse_args()
    blunder = import_module(f"benchmarks.{given.game}_blunders").blunder
    found, moves = Counter[str](), 0
    for number in range(given.rounds):
        rng = Random(f"blunders {given.seed} {number}")
        levels = [given.level if seat == number % 4 else given.among or given.level for seat in range(4)]
        players = [player_for(given.game, level, given.effort) for level in levels]
        position = measure_for(given.game).dealt(_house_rules(given.game, rng), rng)
        while position.match.in_round:
            before, position = position, next_position(position, players, rng)
            if position.record is before.record:
                continue
            action = position.record.rounds[-1].actions[-1]
            if levels[action.seat] == given.level:
                moves += 1
                if fault := blunder(before.match.view(action.seat), action):
                    found[fault] += 1
                    if found[fault] <= given.show:
                        print(f"{fault}: {action.cards}\n{write_record(before.record).decode().strip()}")
    print(f"{given.level}: {found.total()} blunders in {moves:,} moves of {given.rounds:,} rounds")
    for fault, times in found.most_common():
        print(f"{times:7}  {fault}")


if __name__ == "__main__":
    main()
