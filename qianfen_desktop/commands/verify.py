"""`qianfen verify`: replay records under the rules."""

import sys
from argparse import ArgumentParser, Namespace
from glob import glob
from pathlib import Path

from qianfen_desktop.coach.faults import fault_text
from qianfen_desktop.commands import console
from qianfen_desktop.commands.files import about_file
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.game import Match
from qianfen_desktop.rules.replay import replay
from qianfen_desktop.storage.record_files import load_record


def summary() -> str:
    return tr("Check that records follow the rules.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=tr("a record file"))
    parser.add_argument("--json", action="store_true", help=tr("print a line of JSON for each file"))


def run(arguments: Namespace) -> int:
    status = 0
    report: dict[str, object]
    for path in _expanded(arguments.files):
        try:
            match = replay(load_record(path))
        except RecordError as error:
            status, text = 1, fault_text(error)
            report = {"ok": False, "round": error.round, "action": error.action, "message": text}
        else:
            text, report = _legal_text(match), _legal_report(match)
        if arguments.json:
            console.say_json(report)
        else:
            console.say(about_file(path, text))
    return status


def _expanded(paths: list[Path]) -> list[Path]:
    """Windows shells leave * and ? to the program. No name there has either, but one may have [."""
    if sys.platform != "win32":
        return paths
    found = (sorted(glob(str(path).replace("[", "[[]"))) or [str(path)] for path in paths)  # noqa: PTH207
    return [Path(name) for names in found for name in names]


def _legal_report(match: Match) -> dict[str, object]:
    rounds = [result.report() for result in match.results]
    if match.in_round:
        rounds.append({"state": "unfinished"})
    return {"ok": True, "scores": list(match.scores), "over": match.over, "rounds": rounds}


def _legal_text(match: Match) -> str:
    played = sum(result.counts for result in match.results)
    return trn(
        "Legal. Scores after {n} round: {scores}. {ending}",
        "Legal. Scores after {n} rounds: {scores}. {ending}",
        played,
        scores=" / ".join(map(str, match.scores)),
        ending=tr("The match has ended.") if match.over else tr("The match has not ended."),
    )
