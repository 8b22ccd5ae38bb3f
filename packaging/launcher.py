"""The commands of start.py."""

import os
import subprocess
import sys
from pathlib import Path

import linux
import page_checks
from environment import Environment, State
from messages import StartError, say, words
from oldest import check_system

ROOT = Path(__file__).resolve().parent.parent
_ON_ALL_CORES = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        if arguments and arguments[0] in COMMANDS:
            return COMMANDS[arguments[0]](environment, arguments[1:])
        return open_app(environment, arguments)
    except StartError as error:
        say(str(error))
    except OSError as error:
        say(words(f"Could not start: {error}", f"无法启动：{error}"))
    except KeyboardInterrupt:
        say(words("\nStopped. You can start again at any time.", "\n已中止，随时可以重新启动。"))
        return 130
    return 1


def set_up(environment: Environment, extras: list[str]) -> None:
    state = environment.state(extras)
    if state is not State.READY:
        check_system()
        say(
            words(
                "Setting up Qianfen. This needs the internet and may take a few minutes, just this once.",
                "正在安装千分所需的组件，需要联网，可能要等几分钟。装好以后就能直接打开。",
            )
        )
    if sys.platform == "linux":
        linux.prepare(setting_up=state is State.UNUSABLE)
    if state is State.UNUSABLE:
        environment.create()
    if state is not State.READY:
        environment.install(extras)
        say(words("Set-up is complete.", "安装完成。"))


def open_app(environment: Environment, arguments: list[str]) -> int:
    set_up(environment, [])
    wants_window = not arguments or (len(arguments) == 1 and Path(arguments[0]).is_file())
    if sys.platform == "linux" and wants_window and not linux.has_display():
        raise StartError(
            words(
                "There is no screen to open the window on. Start Qianfen from a terminal on your desktop.",
                "找不到图形界面，无法打开窗口。请在桌面上打开终端，再启动千分。",
            )
        )
    # -P: files in the user's working directory must not stand in for modules.
    command = [environment.program("python"), "-P", "-m", "qianfen_desktop", *arguments]
    if sys.platform != "win32":
        os.execve(command[0], command, environment.variables())
    # On Windows, exec neither waits nor quotes arguments.
    return subprocess.call(command, env=environment.variables())


def run_checks(environment: Environment, arguments: list[str]) -> int:
    """Run every check, even after one fails, so that one run shows all that is wrong."""
    set_up(environment, ["dev"])
    if sys.platform == "linux":
        linux.add_test_fonts()
    checks = {
        "ruff check": [],
        "ruff format --check": [],
        # mypy passes over the code for other systems, and would start afresh in a cache made for another.
        **{
            f"mypy --platform={system}": [f"--cache-dir=.mypy_cache/{system}"]
            for system in ("linux", "win32", "darwin")
        },
        "lint-imports": [],
    }
    variables = environment.variables() | {"QT_QPA_PLATFORM": "offscreen", "PYTHONUTF8": "1"}
    failed = []
    commands = page_checks.commands()
    for check, options in checks.items():
        name, *rest = check.split()
        commands[check] = [environment.program(name), *rest, *options]
    # The other checks use one core, so the tests run beside them and report afterwards.
    tests = subprocess.Popen(
        [environment.program("pytest"), *_ON_ALL_CORES, *arguments],
        cwd=environment.root,
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    for check, command in commands.items():
        say(f"\n== {check}")
        if subprocess.call(command, cwd=environment.root, env=variables):
            failed.append(check)
    say("\n== pytest")
    for line in tests.stdout or ():
        say(line.rstrip())
    if tests.wait():
        failed.append("pytest")
    if failed:
        raise StartError(words("Failed: ", "未通过：") + ", ".join(failed))
    return 0


def build_packages(environment: Environment, arguments: list[str]) -> int:
    set_up(environment, ["package"])
    command = [environment.program("python"), "-m", "shipping", *arguments]
    return subprocess.call(command, cwd=ROOT / "packaging", env=environment.variables())


def only_set_up(environment: Environment, _arguments: list[str]) -> int:
    """Scripts written for release 1 call `compile`, though there is nothing to compile."""
    set_up(environment, [])
    return 0


COMMANDS = {"test": run_checks, "package": build_packages, "compile": only_set_up}
