"""Whether the coach's reasons are true: `python -m benchmarks.reasons GAME --rounds N`.

Any two legal moves are explained, under random house rules. Each English sentence is then read back, and held
against all four hands by a claim in `GAME_claims.py`, which uses the rules and none of the coach's counting.
"""

import re
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from qianfen_desktop.ai.games import measure_for, player_for
from qianfen_desktop.ai.selfplay import next_position
from qianfen_desktop.coach.problems import Move
from qianfen_desktop.coach.reasons import why
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import PLAY, Action, Match
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record

NAMES = ("North", "West", "South", "East")


class Decision(NamedTuple):
    match: Match
    better: Action
    worse: Action | None


def decisions(game: str, rounds: int, share: float = 1.0, plays: bool = True) -> Iterator[Decision]:
    """That share of the turns of some rounds, with a few random moves. Or only up to the first lead."""
    legal_move, usual = _claims(game).legal_move, player_for(game, "easy")
    for rng in map(Random, range(rounds)):
        options = {
            each.name: rng.choice([each.default, *each.allowed[:4]]) for each in game_named(game).options
        }
        position = Position.opening(Record(game, options))
        position = rng.choice(
            [position.deal(position.match.shuffle(rng)), measure_for(game).dealt(options, rng)]
        )
        while (match := position.match).in_round:
            view = match.view(rng.randrange(4) if match.turn is None else match.turn)
            if view.may_act and rng.random() < share:
                advice, one, other = usual(view, rng), legal_move(view, rng), legal_move(view, rng)
                if one.do == PLAY and not plays:
                    break
                better = advice.action if advice and rng.random() < 0.5 else one
                yield Decision(match, better, None if Move.of(other) == Move.of(better) else other)
            if match.turn is not None and rng.random() < 0.2:
                position = position.apply(legal_move(view, rng))
            else:
                position = next_position(position, [usual] * 4, rng)


def verdicts(game: str, decision: Decision) -> Iterator[tuple[str, str, bool]]:
    """For each sentence: it, its claim's wording, and whether it is true. An unknown sentence is not."""
    match, better, worse = decision
    facts = why(game, match.view(better.seat), better, worse, NAMES.__getitem__).facts
    for sentence in facts or ("",):
        wording, fields = next(
            ((each, found) for each in _claims(game).CLAIMS if (found := _pattern(each).fullmatch(sentence))),
            ("", None),
        )
        true = fields and _claims(game).CLAIMS[wording](_claims(game).Case(*decision, fields.groupdict()))
        yield sentence, wording, bool(true)


def _claims(game: str) -> Any:
    return import_module(f"benchmarks.{game}_claims")


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    """`{field}` is read, and `…` stands for advice that claims nothing."""
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(wording)).replace("…", ".*"))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--rounds", type=int, default=200)
    arguments = parser.parse_args()
    said, false, count, start = Counter[str](), 0, 0, time.process_time()
    openings = decisions(arguments.game, 10 * arguments.rounds, plays=False)  # a round has few of them
    for decision in chain(decisions(arguments.game, arguments.rounds), openings):
        count += 1
        for sentence, wording, true in verdicts(arguments.game, decision):
            said[wording] += 1
            if not true:
                false += 1
                print("FALSE:", repr(sentence), decision.better, decision.worse)
    print("never said:", [each for each in _claims(arguments.game).CLAIMS if each not in said])
    print(f"{count} positions, {said.total()} sentences of {len(said)} kinds, {false} false or missing")
    print(f"{time.process_time() - start:.0f} s")


if __name__ == "__main__":
    main()
