import json
import os

import pytest

from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.storage.settings import Settings, load_settings
from qianfen_desktop.storage.trouble import Problem


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_settings_come_back(path):
    Preferences().change(name="阿明", options={"dianzi": {"stake": 5}})
    assert load_settings() == (Settings(name="阿明", options={"dianzi": {"stake": 5}}), None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_saved_by_notepad_is_read(path, encoding):
    path.write_bytes('{\r\n"name": "阿明"\r\n}\r\n'.encode(encoding))
    assert load_settings() == (Settings(name="阿明"), None)


@pytest.mark.parametrize("content", [b"", b'{"name": "A', b"\0" * 90, b"[1]", b"\xff\xfe\xfd", b"[" * 99999])
def test_a_damaged_file_is_set_aside(path, content):
    path.write_bytes(content)
    settings, trouble = load_settings()
    assert (settings, trouble.problem, trouble.path.read_bytes()) == (Settings(), Problem.SET_ASIDE, content)
    assert load_settings() == (Settings(), None)


def test_one_wrong_value_costs_only_itself(path):
    path.write_text(text := '{"pace": 3, "name": "Ming"}')
    settings, trouble = load_settings()
    assert (settings, trouble.path.read_text()) == (Settings(name="Ming"), text)
    assert load_settings() == (Settings(name="Ming"), None)


def test_a_file_damaged_while_the_app_runs_is_set_aside_too(path, qtbot):
    preferences = Preferences()
    preferences.change(name="Ming")
    path.write_text("oops")
    with qtbot.waitSignal(preferences.troubled) as told:
        preferences.change(pace="fast")
    assert told.args[0].path.read_text() == "oops"
    assert load_settings()[0] == Settings(name="Ming", pace="fast")


def test_a_newer_versions_settings_are_kept(path):
    newer = {"version": 9, "language": "fr", "table": {"felt": "blue"}, "name": "Ming"}
    path.write_text(json.dumps(newer))
    preferences = Preferences()
    assert (preferences.settings.name, preferences.trouble_at_start) == ("Ming", None)
    preferences.change(pace="fast")
    assert json.loads(path.read_text()) == newer | {"pace": "fast"}


def test_two_copies_keep_each_others_changes(path):
    one, other = Preferences(), Preferences()
    one.change(name="Ming")
    one.switch("counter", True)
    other.change(pace="slow")
    other.switch("coach", True)
    assert load_settings()[0] == Settings(name="Ming", pace="slow", switches={"counter": True, "coach": True})


def test_house_rules_can_be_cleared(path):
    preferences = Preferences()
    preferences.change(options={"dianzi": {"stake": 5}})
    preferences.change(options={"dianzi": {}})
    assert load_settings()[0].options == {"dianzi": {}}


def test_a_failed_write_leaves_the_old_file_and_is_made_up_later(path, qtbot, monkeypatch):
    preferences = Preferences()
    preferences.change(name="Ming")

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, qtbot.waitSignal(preferences.not_saved):
        patch.setattr(os, "fsync", full)
        preferences.change(name="Hua")
    assert (list(path.parent.iterdir()), load_settings()[0].name) == ([path], "Ming")
    preferences.change(pace="fast")
    assert load_settings()[0] == Settings(name="Hua", pace="fast")


@pytest.mark.parametrize("typed", ["外婆 Li\0", " 外婆\nLi", "外婆\t\u202eLi"])
def test_a_name_edited_by_hand_is_read_as_one_plain_line(path, typed):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"name": typed}))
    assert load_settings() == (Settings(name="外婆 Li"), None)
