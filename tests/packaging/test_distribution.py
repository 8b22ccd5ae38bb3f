import os
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher import ROOT

# What the script that pip writes for a command does.
COMMAND = """
import sys
from importlib.metadata import Distribution
from pathlib import Path
import qianfen_desktop
assert Path(qianfen_desktop.__file__).is_relative_to(Path.cwd())
info = Distribution.at(next(Path.cwd().glob("*.dist-info")))
sys.exit(info.entry_points.select(group="console_scripts")["qianfen"].load()())
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel of this tree, unpacked away from it."""
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}


def run(installed, code, *arguments):
    variables = os.environ | {"PYTHONPATH": str(installed), "PYTHONUTF8": "1", "LANGUAGE": "zh"}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, cwd=installed, env=variables, encoding="utf-8")


@pytest.mark.parametrize("name", ["assets", "translations"])
def test_the_installed_app_finds_all_its_files(installed, name):
    found = Path(
        run(installed, f"from qianfen_desktop import resources as r; print(r.{name.upper()})").strip()
    )
    assert found.is_relative_to(installed)
    assert files(found) == files(ROOT / name) != set()


def test_the_installed_command_runs_and_speaks_chinese(installed):
    assert "牌谱" in run(installed, COMMAND, "--help")


def test_every_package_is_pinned_to_a_version_that_suits():
    lines = (ROOT / "packaging/constraints.txt").read_text(encoding="ascii").splitlines()
    pairs = [line.split("==") for line in lines if not line.startswith("#")]
    pins = {canonicalize_name(name): version for name, version in pairs}
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = pyproject["project"]
    wanted = pyproject["build-system"]["requires"] + project["dependencies"]
    wanted += [each for extra in project["optional-dependencies"].values() for each in extra]
    seen = set()
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        assert name in pins
        assert pins[name] in requirement.specifier
        # The tests do not install these two.
        if name not in seen and name not in ("pyinstaller", "torch"):
            seen.add(name)
            wanted += metadata.requires(name) or []
