"""Build this system's packages into dist/."""

import argparse
import os
import shutil
import subprocess
import sys

from messages import StartError, say
from shipping import DIST, HERE, WORK, debian, icons, linux_packages, macos, windows


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("start.py package", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    # Scripts written for release 1 may pass it.
    parser.add_argument("--interpreted", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    prepare, pack = {
        "win32": (windows.prepare, windows.pack),
        "darwin": (lambda: None, macos.pack),
    }.get(sys.platform, (debian.prepare, linux_packages.pack))
    try:
        prepare()
        _freeze()
        say("Compressing.")
        DIST.mkdir(exist_ok=True)
        for package in pack(options.quick):
            print(f"{package} ({package.stat().st_size / 1e6:.0f} MB)", flush=True)
    except (StartError, OSError) as error:
        say(str(error))
        return 1
    return 0


def _freeze() -> None:
    say("Collecting the program.")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    icons.write_all(WORK)
    places = [f"--distpath={WORK}", f"--workpath={WORK / 'analysis'}"]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, str(HERE / "qianfen.spec")]
    variables = dict(os.environ)
    if sys.platform == "win32":
        variables["PATH"] = windows.bare_path()
    if subprocess.call(command, cwd=HERE.parent, env=variables):
        raise StartError("PyInstaller failed.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
