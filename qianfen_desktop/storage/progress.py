"""How far the user has come in a game's lessons and its drill."""

from collections.abc import Mapping

from qianfen_desktop.storage.library import Library


def lessons_done(library: Library, game: str) -> set[str]:
    return library.note(f"lessons:{game}", set[str], set())


def finish_lesson(library: Library, game: str, name: str) -> None:
    library.set_note(f"lessons:{game}", sorted(lessons_done(library, game) | {name}))


def drill_owed(library: Library, game: str) -> dict[str, int]:
    """For each kind of question that was missed, how many right answers it still needs."""
    return library.note(f"drill:{game}", dict[str, int], {})


def save_drill_owed(library: Library, game: str, owed: Mapping[str, int]) -> None:
    library.set_note(f"drill:{game}", dict(owed))
