"""`qianfen advise`: for each record on standard input, what the AI would do next."""

from argparse import ArgumentParser, Namespace
from random import Random

from qianfen_desktop.ai import DEFAULT_LEVEL, LEVELS, player_for
from qianfen_desktop.coach.faults import fault_text
from qianfen_desktop.commands import console
from qianfen_desktop.commands.arguments import one_of, positive_number, whole_number
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.reader import read_record
from qianfen_desktop.rules.record import action_json
from qianfen_desktop.rules.record_text import MAX_BYTES
from qianfen_desktop.rules.replay import replay


def summary() -> str:
    return tr("Print the AI's next action for each record on standard input, one to a line.")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--level", type=one_of(LEVELS), default=DEFAULT_LEVEL, metavar="L", help=" / ".join(LEVELS))
    add("--seed", type=whole_number, default=0, metavar="S", help=tr("the same seed gives the same result"))
    add(
        "--effort",
        type=positive_number,
        default=1.0,
        metavar="X",
        help=tr("scales the search of a level that searches"),
    )


def run(arguments: Namespace) -> int:
    for line in console.input_lines(MAX_BYTES):
        console.say_json(answer(line, arguments.level, arguments.seed))
    return 0


def answer(line: bytes, level: str, seed: int) -> dict[str, object]:
    try:
        record = read_record(line)
        match = replay(record)
    except RecordError as error:
        return {"error": fault_text(error)}
    if match.over:
        return {"error": tr("The match has ended.")}
    if match.turn is None:
        return {"error": tr("No round is being played, so it is nobody's turn.")}
    view = match.view(match.turn)
    # Chance differs from position to position, but only by what the seat knows.
    rng = Random(f"{seed} {view.seat} {sorted(view.hand)} {view.counts}")
    advice = player_for(record.game, level)(view, rng)
    assert advice is not None  # only a race may be sat out
    return action_json(advice.action)
