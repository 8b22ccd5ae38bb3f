"""`qianfen arena`: how much one player gains on another over duplicate deals."""

import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from statistics import fmean

from tqdm import tqdm

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.ai.arena import mean_and_margin
from qianfen_desktop.ai.worker import cores
from qianfen_desktop.coach.faults import one_line
from qianfen_desktop.coach.games import words_for
from qianfen_desktop.commands import CommandError, console
from qianfen_desktop.commands import arguments as flags
from qianfen_desktop.commands.contest import Contest, Outcome, outcomes
from qianfen_desktop.commands.outside import command_words
from qianfen_desktop.i18n import tr

_DEALS = range(2, 1_000_001)
_JOBS = range(1, 62)  # the most that Windows can wait for
_LONGEST_WAIT = 86400


def summary() -> str:
    return tr("Measure one player against another over duplicate deals.")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    who = tr("{levels}, or in quotes a program that answers as “advise” does", levels=" / ".join(LEVELS))
    flags.add_game(parser)
    add("a", type=_player, metavar="A", help=who)
    add("b", type=_player, metavar="B", help=tr("its opponent, named in the same way"))
    add(
        "--deals",
        type=flags.number_in(_DEALS),
        default=200,
        metavar="N",
        help=tr("how many deals, each played twice"),
    )
    flags.add_seed(parser)
    flags.add_effort(parser)
    flags.add_house_rules(parser)
    add("--partner", type=_player, metavar="C", help=tr("A takes one seat of its side, and C the others"))
    add("--solo", action="store_true", help=tr("A takes one seat among three of B, and does its own bidding"))
    add(
        "--jobs",
        type=flags.number_in(_JOBS),
        metavar="N",
        help=tr("how many processes (default: one for each core)"),
    )
    add(
        "--timeout",
        type=flags.positive_number,
        default=30.0,
        metavar="T",
        help=tr("the seconds that a program may take for a move"),
    )
    add("--json", action="store_true", help=tr("print the figures as one line of JSON"))


def run(arguments: Namespace) -> int:
    if arguments.solo and arguments.partner:
        raise CommandError(tr("Give --partner or --solo, not both."))
    contest = Contest(
        arguments.game,
        arguments.a,
        arguments.b,
        arguments.partner,
        arguments.solo,
        flags.checked_house_rules(arguments.game, arguments.option),
        arguments.seed,
        arguments.effort,
        min(arguments.timeout, _LONGEST_WAIT),
    )
    played = _play(contest, arguments.deals, min(arguments.jobs or cores(), arguments.deals, _JOBS[-1]))
    gain, margin = mean_and_margin([each.gain for each in played])
    times = {
        "a": _milliseconds([seconds for each in played for seconds in each.a_seconds]),
        "b": _milliseconds([seconds for each in played for seconds in each.b_seconds]),
    }
    if arguments.json:
        console.say_json({"deals": len(played), "gain": gain, "margin": margin, "milliseconds": times})
    else:
        _report(contest, len(played), gain, margin, times)
    return 0


def _play(contest: Contest, deals: int, jobs: int) -> list[Outcome]:
    played, total = [], 0.0
    with (
        closing(outcomes(contest, deals, jobs)) as coming,
        tqdm(total=deals, unit=tr("deal", context="unit"), disable=not sys.stderr, leave=False) as bar,
    ):
        for outcome in coming:
            played.append(outcome)
            total += outcome.gain
            bar.set_postfix_str(f"{total / len(played):+.2f}", refresh=False)
            bar.update()
    return played


def _report(
    contest: Contest, deals: int, gain: float, margin: float, times: dict[str, dict[str, float]]
) -> None:
    a, b = one_line(contest.a), one_line(contest.b)
    side = tr("{a} with {partner}", a=a, partner=one_line(contest.partner)) if contest.partner else a
    console.say(tr("{a} against {b}, {n} deals, seed {seed}", a=side, b=b, n=deals, seed=contest.seed))
    console.say(
        tr(
            "Gain a round, in {unit}: {gain:+.2f} ± {margin:.2f} (95% interval {low:+.2f} to {high:+.2f})",
            unit=words_for(contest.game).gain_unit(),
            gain=gain,
            margin=margin,
            low=gain - margin,
            high=gain + margin,
        )
    )
    for name, each in zip((a, b), times.values(), strict=True):
        console.say(
            tr(
                "{name}, ms a move: mean {mean:.1f}, median {median:.1f}, 95% {p95:.1f}, most {most:.1f}",
                None,
                name=name,
                **each,
            )
        )


def _milliseconds(seconds: list[float]) -> dict[str, float]:
    times = sorted(1000 * each for each in seconds) or [0.0]
    median, high = (times[int(share * len(times))] for share in (0.5, 0.95))
    return {"mean": fmean(times), "median": median, "p95": high, "most": times[-1]}


def _player(text: str) -> str:
    if (level := text.strip().lower()) in LEVELS:
        return level
    words = command_words(text)
    if not words or not shutil.which(words[0]):
        raise ArgumentTypeError(
            tr(
                "“{name}” is neither a level ({levels}) nor a program that can be run.",
                name=one_line(text),
                levels=" / ".join(LEVELS),
            )
        )
    return text
