"""Puts the compiled searches into a wheel. Without a C compiler the wheel is pure Python, and works."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if (here := str(Path(__file__).parent)) not in sys.path:
            sys.path.append(here)
        import compiler

        if not compiler.has_c_compiler():
            self.app.display_warning("There is no C compiler, so the expert AI will search less.")
            return
        for game in compiler.wanted_builds():
            try:
                folder = compiler.build(game)
            except compiler.CompileError as error:
                self.app.display_warning(f"{error}\nThe expert AI of {game} will search less.")
                continue
            if version != "editable":
                build_data["force_include"][str(folder)] = folder.relative_to(compiler.ROOT).as_posix()
                build_data.update(pure_python=False, infer_tag=True)
