import io
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import qianfen_desktop
from qianfen_desktop.cli import main


@pytest.fixture
def qianfen(capsys, monkeypatch):
    """Runs a command in this process."""

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        lines = out.splitlines()
        objects = [json.loads(line) for line in lines if line.startswith("{")]
        return SimpleNamespace(status=status, lines=lines, objects=objects, err=err)

    return run


@pytest.fixture
def spawn():
    """Starts a command in a process of its own, with three pipes."""

    def start(*words, **variables):
        return subprocess.Popen(
            [sys.executable, "-m", "qianfen_desktop", *map(str, words)],
            cwd=Path(qianfen_desktop.__file__).parents[1],
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    return start


@pytest.fixture
def file_of(tmp_path):
    def write(fields, name="牌 谱.json"):
        (tmp_path / name).write_text(json.dumps(fields), encoding="utf-8")
        return tmp_path / name

    return write
