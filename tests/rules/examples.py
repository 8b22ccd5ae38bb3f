"""The example records in tests/fixtures/records, each with the result that `verify` must give."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fixtures" / "records"


def examples(game):
    """A fresh copy of each {"record": ..., "expected": ...}."""
    return [
        json.loads(line) for line in gzip.decompress((FOLDER / f"{game}.jsonl.gz").read_bytes()).splitlines()
    ]


def legal_record(game):
    """The shortest legal example whose first round is played to its end."""
    legal = [each for each in examples(game) if each["expected"]["ok"] and each["expected"]["rounds"]]
    finished = [each["record"] for each in legal if each["expected"]["rounds"][0]["state"] == "finished"]
    return min(finished, key=lambda record: len(json.dumps(record)))
