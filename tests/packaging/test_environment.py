import shutil
import sysconfig
import venv
from pathlib import Path

import pytest

from environment import Environment, State
from messages import StartError

PYPROJECT = '[project]\ndependencies = ["cards>=1"]\noptional-dependencies = {dev = ["checker"]}\n'


class Offline(Environment):
    """A real virtual environment with a pretend pip."""

    errors = None

    def package(self):
        return Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)})) / "cards"

    def _attempt(self, command):
        self.command = command
        if self.errors is None and "venv" in command:
            venv.create(self.folder, clear=True, symlinks=sysconfig.get_platform()[:3] != "win")
        elif self.errors is None:
            self.package().mkdir(exist_ok=True)
            (self.package() / "__init__.py").touch()
        return self.errors


@pytest.fixture
def environment(tmp_path):
    root = tmp_path / "我的 游戏"
    (root / "packaging").mkdir(parents=True)
    (root / "pyproject.toml").write_text(PYPROJECT)
    (root / "packaging/constraints.txt").write_text("cards==1\n")
    environment = Offline(root)
    environment.create()
    environment.install([])
    return environment


def test_a_finished_set_up_is_ready(environment):
    assert environment.state([]) is State.READY


def test_a_fresh_clone_needs_a_set_up(tmp_path):
    assert Environment(tmp_path).state([]) is State.UNUSABLE


def test_players_get_the_pinned_dependencies_and_no_more(environment):
    constraints = str(environment.root / "packaging/constraints.txt")
    assert environment.command[-3:] == ["--constraint", constraints, "cards>=1"]


def test_the_dev_extra_is_added_once_and_serves_for_play_too(environment):
    assert environment.state(["dev"]) is State.OUTDATED
    environment.install(["dev"])
    assert environment.command[-2:] == ["cards>=1", "checker"]
    assert environment.state(["dev"]) is environment.state([]) is State.READY


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_requirements_are_installed(environment, name):
    with (environment.root / name).open("a") as file:
        file.write("# changed\n")
    assert environment.state([]) is State.OUTDATED


def test_a_half_made_environment_is_made_again(environment):
    environment.create()
    assert environment.state([]) is State.UNUSABLE


def test_a_moved_environment_is_made_again(environment, tmp_path):
    assert Environment(environment.root.rename(tmp_path / "moved")).state([]) is State.UNUSABLE


def test_an_environment_without_its_python_is_made_again(environment):
    Path(environment.program("python")).unlink()
    assert environment.state([]) is State.UNUSABLE


def test_an_environment_that_lost_a_file_is_made_again(environment):
    (environment.package() / "__init__.py").unlink()
    assert environment.state([]) is State.UNUSABLE


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\xff"])
def test_a_damaged_receipt_counts_as_none(environment, content):
    (environment.folder / "receipt.json").write_bytes(content)
    assert environment.state([]) is State.UNUSABLE


def test_a_linked_environment_is_unlinked_rather_than_emptied(environment, tmp_path):
    elsewhere = Path(shutil.move(environment.folder, tmp_path / "elsewhere"))
    try:
        environment.folder.symlink_to(elsewhere)
    except OSError:
        pytest.skip("this user may not make links")
    environment.create()
    assert (elsewhere / "receipt.json").exists()
    assert not environment.folder.is_symlink()


@pytest.mark.parametrize(
    ("errors", "advice"),
    [
        ("Retrying after NewConnectionError\nNo matching distribution found", "The download failed."),
        ("OSError: [Errno 28] No space left on device", "The disk is full."),
        ("ERROR: No matching distribution found for cards", "A needed package was not found"),
        ("", "The installation failed."),
    ],
)
def test_a_failed_install_is_explained_and_keeps_what_worked(environment, errors, advice):
    environment.errors = errors
    with pytest.raises(StartError, match=f"^{advice}"):
        environment.install(["dev"])
    assert (environment.folder / "install.log").read_text() == errors
    assert (environment.state([]), environment.state(["dev"])) == (State.READY, State.OUTDATED)
