"""What is done differently on Windows and macOS, as far as any system can check it."""

import json
import sqlite3
from pathlib import PureWindowsPath
from types import SimpleNamespace

from qianfen_desktop.cli import main
from qianfen_desktop.commands import verify
from qianfen_desktop.net import trouble
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage import claims, copying
from qianfen_desktop.storage.record_files import save_record

WINDOWS, MACOS = SimpleNamespace(platform="win32"), SimpleNamespace(platform="darwin")


def test_verify_expands_wildcards_where_the_shell_does_not(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(verify, "sys", WINDOWS)
    for name in ("[1].json", "2.json"):
        save_record(Record("qianfen"), tmp_path / name)
    main(["verify", "--json", *(str(tmp_path / name) for name in ("*.json", "[1].json", "*.txt"))])
    assert [json.loads(line)["ok"] for line in capsys.readouterr().out.splitlines()] == [*[True] * 3, False]


def test_a_released_claim_leaves_no_file_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(claims, "sys", WINDOWS)
    claim, unlink = claims.Claim(tmp_path, "match"), type(tmp_path).unlink
    monkeypatch.setattr(type(tmp_path), "unlink", lambda path: claim._lock or unlink(path))
    claim.release()
    assert list(tmp_path.iterdir()) == []


def test_a_database_on_a_windows_share_is_named_as_sqlite_wants(monkeypatch):
    share = PureWindowsPath("//server/share/matches.db")
    asked = []
    monkeypatch.setattr(sqlite3, "connect", lambda name, **_: asked.append(name))
    copying.reader(SimpleNamespace(absolute=lambda: share))
    assert asked == ["file:////server/share/matches.db?immutable=1"]


def test_a_mac_that_reaches_nobody_is_told_of_the_permission(monkeypatch):
    monkeypatch.setattr(trouble, "sys", MACOS)
    assert "Local Network" in trouble.reason_text(trouble.Trouble.UNREACHABLE)
    monkeypatch.setattr(trouble, "sys", WINDOWS)
    assert "Local Network" not in trouble.reason_text(trouble.Trouble.UNREACHABLE)
