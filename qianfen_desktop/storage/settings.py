"""Each person's settings, in one JSON file. The first person's file also holds those of the computer."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from qianfen_desktop.outside_text import one_line
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.storage.files import set_aside, write_whole
from qianfen_desktop.storage.folders import FIRST_PERSON, settings_folder
from qianfen_desktop.storage.trouble import Problem, Trouble

VERSION = 1
_COMPUTERS = ("geometry", "network", "shown_network", "last_person")  # the same for everyone
_NOT_JSON = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Settings(msgspec.Struct, frozen=True):
    version: int = VERSION
    language: Literal["system", "zh", "en"] = "system"
    pace: Literal["slow", "normal", "fast"] = "normal"
    four_colours: bool = False
    large: bool = False  # big print
    reduced_motion: bool = False
    double_click_plays: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    geometry: str = ""  # the window's place, as Qt saves it, in hex
    last_person: str = FIRST_PERSON  # for whom the window opens
    name: str = ""
    network: str = ""  # for LAN play: "loopback", the name of an interface, or empty for all
    shown_network: str = ""  # the interface whose address a host gives out, or empty for the likeliest
    turn_seconds: int = 0  # the turn clock at a table that this user hosts; 0 for none
    # By game: what the new-game page was last set to. With "mixed", `levels` also has "GAME 1" to "GAME 3".
    levels: dict[str, str] = {}
    options: dict[str, dict[str, OptionValue]] = {}
    # On-off choices, by a name that their owner gives: a game's table, the coach or LAN play.
    switches: dict[str, bool] = {}
    portrait: str = ""  # of present/portraits.py; an unknown one gives the default
    cloth: str = ""  # this and the card back are of present/drawings.py, likewise
    back: str = ""
    # Linux's usual synthesiser takes seconds to load, and sounds like a machine.
    speech: bool = sys.platform != "linux"
    # How the player has arranged their hand: by game, or by game and deal.
    arrangements: dict[str, str] = {}


def settings_path(person: str = FIRST_PERSON) -> Path:
    return settings_folder(person) / "settings.json"


def load_settings(person: str = FIRST_PERSON) -> tuple[Settings, Trouble | None]:
    """Every setting that can be read. A damaged file is set aside."""
    found: dict[str, Any] = {}
    troubles = []
    for path, names in _places(person):
        with suppress(OSError):
            fields, trouble = _read_fields(path)
            found |= _only(names, _usable(fields))
            troubles.append(trouble)
    found["name"] = one_line(found.get("name", ""))
    return msgspec.convert(found, Settings), next(filter(None, troubles), None)


def save_changes(before: Settings, after: Settings, person: str = FIRST_PERSON) -> Trouble | None:
    """Write only what differs, and keep what another copy or version of the app put there. Raises OSError."""
    troubles = []
    for path, names in _places(person):
        usual, old, new = (_only(names, _fields_of(each)) for each in (Settings(), before, after))
        if old != new:
            fields, trouble = _read_fields(path)
            # What this copy knows stands in for a file that was lost meanwhile.
            known = _merged({}, usual, old) if trouble or not fields else {}
            _write_fields(path, _merged({"version": VERSION} | known | fields, old, new))
            troubles.append(trouble)
    return next(filter(None, troubles), None)


def forget_first_person() -> None:
    """Leave only the computer's settings in their file. Raises OSError."""
    path = settings_path()
    _write_fields(path, _only({"version", *_COMPUTERS}, _read_fields(path)[0]))


def _places(person: str) -> list[tuple[Path, set[str]]]:
    """Each file, with the settings that this person has from it."""
    names = set(Settings.__struct_fields__)
    if person == FIRST_PERSON:
        return [(settings_path(), names)]
    return [(settings_path(person), names.difference(_COMPUTERS)), (settings_path(), set(_COMPUTERS))]


def _only(names: set[str], fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in names}


def _read_fields(path: Path) -> tuple[dict[str, Any], Trouble | None]:
    try:
        fields = _parsed(path.read_bytes())
    except FileNotFoundError:
        return {}, None
    usable = _usable(fields or {})
    # A later version may have values that this one lacks.
    if fields is not None and (len(usable) == len(fields) or usable.get("version", VERSION) > VERSION):
        return fields, None
    trouble = Trouble(Problem.SET_ASIDE, set_aside(path))
    with suppress(OSError):
        _write_fields(path, usable)
    return usable, trouble


def _write_fields(path: Path, fields: dict[str, Any]) -> None:
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")


def _parsed(data: bytes) -> dict[str, Any] | None:
    with suppress(*_NOT_JSON):
        return msgspec.json.decode(data, type=dict[str, Any])
    # It may have been through Notepad.
    from qianfen_desktop.rules.faults import RecordError
    from qianfen_desktop.rules.record_text import json_in

    with suppress(RecordError, *_NOT_JSON):
        return msgspec.json.decode(json_in(data), type=dict[str, Any])
    return None


def _usable(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the settings whose value is wrong. Unknown ones stay."""
    usable = {}
    for name, value in fields.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            usable[name] = value
    return usable


def _fields_of(settings: Settings) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(settings)
    return fields


def _merged(stored: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    merged = {name: value for name, value in stored.items() if name in after or name not in before}
    for name, value in after.items():
        if name in before and value == before[name]:
            continue
        sides = stored.get(name), before.get(name, {}), value
        merged[name] = _merged(*sides) if all(isinstance(side, dict) for side in sides) else value  # type: ignore[arg-type]
    return merged
