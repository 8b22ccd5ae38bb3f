"""Talking to the user before anything is installed, and so without the app's catalogues."""

import locale
import os
import sys


class StartError(Exception):
    """Why the app cannot start, and what to do about it, in the user's language."""


def words(english: str, chinese: str) -> str:
    return chinese if _locale_name().lower().startswith(("zh", "chinese")) else english


def say(text: str) -> None:
    # Standard output is kept for the app's commands.
    print(text, file=sys.stderr, flush=True)


def _locale_name() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
