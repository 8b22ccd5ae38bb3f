"""The checkout's .venv. It holds the dependencies only: the app itself runs from the checkout."""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass
from enum import Enum, auto
from pathlib import Path

from messages import StartError, say, words

_ABOUT = "import sys, sysconfig; print(ascii((sys.version_info[:2], sysconfig.get_platform(), sys.prefix)))"
_NETWORK_SIGNS = ("connection", "timed out", "proxyerror", "sslerror", "http error", "incomplete-download")


class State(Enum):
    READY = auto()
    OUTDATED = auto()  # sound, but other packages are wanted
    UNUSABLE = auto()  # absent, half-made, damaged or moved


@dataclass(frozen=True)
class Receipt:
    """What a finished set-up left behind. It is written last."""

    interpreter: str
    recipe: str
    extras: list[str]
    contents: list[str]


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self._pyproject = root / "pyproject.toml"
        self._constraints = root / "packaging" / "constraints.txt"
        self._receipt = self.folder / "receipt.json"

    def program(self, name: str) -> str:
        return str(self.folder / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}"))

    def variables(self) -> dict[str, str]:
        """The environment variables for its programs.

        An editable install would put the checkout's path in a .pth file, which Python 3.11 misreads
        on Windows when the path has Chinese in it.
        """
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONHOME"}
        return inherited | {"PYTHONPATH": str(self.root)}

    def state(self, extras: list[str]) -> State:
        try:
            receipt = Receipt(**json.loads(self._receipt.read_bytes()))
            sound = receipt.interpreter == self._interpreter() and set(receipt.contents) <= self._contents()
        except (OSError, ValueError, TypeError, subprocess.CalledProcessError):
            sound = False
        if not sound:
            return State.UNUSABLE
        current = receipt.recipe == self._recipe() and set(extras) <= set(receipt.extras)
        return State.READY if current else State.OUTDATED

    def create(self) -> None:
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        self._receipt.unlink(missing_ok=True)
        errors = self._attempt([sys.executable, "-m", "venv", "--clear", str(self.folder)])
        if errors is not None:
            say(errors)
            raise StartError(
                words(
                    f"Could not create {self.folder}. Check that you may write there and the disk has room.",
                    f"无法创建 {self.folder}。请确认这个位置可以写入，并且磁盘还有空间。",
                )
            )

    def install(self, extras: list[str]) -> None:
        pip = [self.program("python"), "-I", "-m", "pip", "--disable-pip-version-check", "--no-input"]
        options = ["--only-binary=:all:", "--constraint", str(self._constraints)]
        errors = self._attempt([*pip, "install", *options, *self._requirements(extras)])
        if errors is not None:
            log = self.folder / "install.log"
            log.write_text(errors, encoding="utf-8")
            raise StartError(_explain(errors) + words(f"\nDetails: {log}", f"\n详细信息：{log}"))
        receipt = Receipt(self._interpreter(), self._recipe(), extras, sorted(self._contents()))
        self._receipt.write_text(json.dumps(asdict(receipt)), encoding="utf-8")

    def _attempt(self, command: list[str]) -> str | None:
        """Run it with its progress on show. If it fails, give what it complained of."""
        result = subprocess.run(
            command,
            env=self.variables(),
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            stderr=subprocess.PIPE,
            errors="replace",
            check=False,
        )
        return result.stderr.strip() if result.returncode else None

    def _requirements(self, extras: list[str]) -> list[str]:
        import tomllib  # only a set-up pays for the import

        project = tomllib.loads(self._pyproject.read_text(encoding="utf-8"))["project"]
        optional = [each for extra in extras for each in project["optional-dependencies"][extra]]
        return [*project["dependencies"], *optional]

    def _recipe(self) -> str:
        return hashlib.sha256(self._pyproject.read_bytes() + self._constraints.read_bytes()).hexdigest()

    def _interpreter(self) -> str:
        """Its version, platform and place, asked of the interpreter to prove that it still runs."""
        command = [self.program("python"), "-I", "-c", _ABOUT]
        return subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL).decode()

    def _contents(self) -> set[str]:
        """The top two levels of the installed packages: quick to list at every start."""
        site = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
        return {
            f"{package.name}/{name}"
            for package in self.folder.glob(f"{site}/*")
            for name in (os.listdir(package) if package.is_dir() else [""])  # noqa: PTH208 (much quicker)
            if "__pycache__" not in (package.name, name)
        }


def _explain(errors: str) -> str:
    errors = errors.lower()
    if "errno 28" in errors:
        return words(
            "The disk is full. Free about 1 GB, then start again.",
            "磁盘已满。请腾出大约 1 GB 空间，再重新启动。",
        )
    if any(sign in errors for sign in _NETWORK_SIGNS):
        return words(
            "The download failed. Check your internet connection, then start again.",
            "下载失败。请检查网络连接，再重新启动。",
        )
    if "no matching distribution" in errors or "resolutionimpossible" in errors:
        return words(
            "A needed package was not found for this system and this Python."
            " Check your internet connection, and that Python is a 64-bit 3.11, 3.12 or 3.13.",
            "找不到适合这个系统和这个 Python 的软件包。"
            "请检查网络连接，并确认 Python 是 64 位的 3.11、3.12 或 3.13。",
        )
    return words("The installation failed.", "安装失败。")
