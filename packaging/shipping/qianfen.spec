# PyInstaller's recipe for every system. `start.py package` prepares what it needs, and runs it.
import sys

from shipping import CONTENTS, HERE, ROOT, WORK, contents, macos, windows

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.own_modules(),
    datas=contents.own_files(),
    excludes=contents.UNWANTED_MODULES,
)
files = contents.final_files(analysis.binaries + analysis.datas, [name for name, *_ in analysis.pure])
archive = PYZ(analysis.pure)
strip = sys.platform == "linux"


def program(name, *options, **more):
    parts = archive, analysis.scripts, list(options)
    return EXE(*parts, name=name, exclude_binaries=True, contents_directory=CONTENTS, upx=False, **more)


if sys.platform == "win32":
    look = {"icon": str(WORK / "qianfen.ico"), "version": str(windows.write_version_info())}
    # A program there has a console always or never, so the commands get one of their own.
    programs = [program("qianfen", console=False, **look), program("qianfen-cli", console=True, **look)]
else:
    # Paths are UTF-8 even where no locale is set.
    programs = [program("qianfen", ("X utf8", None, "OPTION"), console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="qianfen", strip=strip, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(WORK / "qianfen.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info(),
    )
