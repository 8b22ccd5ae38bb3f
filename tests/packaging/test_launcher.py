import ast
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import launcher
from environment import Environment, State

START = launcher.ROOT / "packaging" / "start.py"


@pytest.fixture
def machine(monkeypatch):
    """Records each step in place of taking it. Programs are started the Windows way, which returns."""
    machine = Mock()
    machine.state.return_value = State.READY
    machine.call.return_value = 0
    machine.Popen.return_value = SimpleNamespace(stdout=["3 passed\n"], wait=lambda: 0)
    for step in ("state", "create", "install"):
        monkeypatch.setattr(Environment, step, getattr(machine, step))
    monkeypatch.setattr(launcher, "check_system", machine.check_system)
    monkeypatch.setattr(launcher, "linux", machine)
    monkeypatch.setattr(launcher.page_checks, "commands", lambda: {"tsc": ["node"]})
    monkeypatch.setattr(launcher, "subprocess", machine)
    monkeypatch.setattr(launcher, "os", machine)
    monkeypatch.setattr(launcher, "sys", SimpleNamespace(platform="win32"))
    return machine


@pytest.mark.parametrize(
    ("platform", "state", "steps"),
    [
        ("win32", State.READY, ["call"]),
        ("win32", State.OUTDATED, ["check_system", "install", "call"]),
        ("win32", State.UNUSABLE, ["check_system", "create", "install", "call"]),
        ("darwin", State.UNUSABLE, ["check_system", "create", "install", "execve"]),
        ("linux", State.UNUSABLE, ["check_system", "prepare", "create", "install", "has_display", "execve"]),
    ],
)
def test_a_start_takes_only_the_steps_it_needs(machine, platform, state, steps):
    launcher.sys.platform = platform
    machine.state.return_value = state
    machine.execve.side_effect = machine.call.side_effect = SystemExit
    with pytest.raises(SystemExit):
        launcher.main([])
    assert [name for name, _, _ in machine.mock_calls] == ["state", *steps]


def test_the_app_gets_the_arguments_and_gives_the_exit_code(machine, capsys):
    machine.call.return_value = 3
    assert launcher.main(["verify", "牌 谱.jsonl"]) == 3
    assert machine.call.call_args.args[0][-4:] == ["-m", "qianfen_desktop", "verify", "牌 谱.jsonl"]
    assert machine.call.call_args.kwargs["env"]["PYTHONPATH"] == str(launcher.ROOT)
    assert capsys.readouterr() == ("", "")


def test_the_released_compile_command_still_succeeds(machine):
    assert launcher.main(["compile", "dianzi"]) == 0
    machine.call.assert_not_called()


def test_only_the_window_needs_a_display(machine, capsys):
    launcher.sys.platform = "linux"
    machine.has_display.return_value = False
    assert launcher.main([]) == launcher.main([__file__]) == 1
    assert capsys.readouterr().err.count("no screen") == 2
    machine.execve.assert_not_called()
    launcher.main(["simulate"])
    machine.execve.assert_called_once()


def test_the_checks_get_the_dev_extra_and_pytest_the_arguments(machine):
    machine.state.return_value = State.OUTDATED
    assert launcher.main(["test", "-k", "ruff"]) == 0
    machine.install.assert_called_once_with(["dev"])
    commands = [call.args[0] for call in (*machine.call.call_args_list, machine.Popen.call_args)]
    programs = [Path(each[0]).stem for each in commands]
    assert programs == ["node", "ruff", "ruff", *["mypy"] * 3, "lint-imports", "pytest"]
    assert [each[1].removeprefix("--platform=") for each in commands[3:6]] == ["linux", "win32", "darwin"]
    assert commands[-1][-2:] == ["-k", "ruff"]


def test_on_linux_the_checks_get_their_fonts_even_where_the_app_is_set_up(machine):
    launcher.sys.platform = "linux"
    launcher.main(["test"])
    machine.add_test_fonts.assert_called_once()


def test_one_failed_check_fails_the_run_but_the_others_still_run(machine, capsys):
    machine.call.side_effect = [0, 0, 1, *[0] * 4]
    assert launcher.main(["test"]) == 1
    assert machine.call.call_count == 7
    assert capsys.readouterr().err.endswith("3 passed\nFailed: ruff format --check\n")


def test_a_failed_test_fails_the_run(machine, capsys):
    machine.Popen.return_value = SimpleNamespace(stdout=["1 failed\n"], wait=lambda: 1)
    assert launcher.main(["test"]) == 1
    assert capsys.readouterr().err.endswith("1 failed\nFailed: pytest\n")


@pytest.mark.parametrize(
    ("trouble", "code", "line"),
    [(KeyboardInterrupt(), 130, "Stopped."), (PermissionError("locked"), 1, "Could not start: locked")],
)
def test_trouble_in_the_set_up_gets_a_line_and_no_traceback(machine, capsys, trouble, code, line):
    machine.state.return_value = State.UNUSABLE
    machine.create.side_effect = trouble
    assert launcher.main([]) == code
    assert line in capsys.readouterr().err


def test_an_old_python_is_told_which_one_to_get(machine, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(START), run_name="__main__")
    assert "3.11 or newer, and this is 3.10" in stop.value.code


def test_an_old_python_can_read_the_script():
    tree = ast.parse(START.read_bytes(), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
