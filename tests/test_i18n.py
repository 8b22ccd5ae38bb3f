import ast
from collections import Counter
from pathlib import Path
from string import Formatter

import polib

import qianfen_desktop
from qianfen_desktop import i18n
from qianfen_desktop.resources import TRANSLATIONS

SOURCE = Path(qianfen_desktop.__file__).parent


def source_strings():
    """{(context, text): file} for every call of tr and trn."""
    found = {}
    for path in SOURCE.rglob("*.py"):
        if path.name == "i18n.py":
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("tr", "trn"):
                text = node.args[node.func.id == "trn"]
                assert isinstance(text, ast.Constant), f"{path}:{node.lineno} needs a string literal"
                context = next((each.value.value for each in node.keywords if each.arg == "context"), None)
                found[context, text.value] = path.relative_to(SOURCE).as_posix()
    return found


def entries():
    paths = (TRANSLATIONS / "zh_CN").glob("*.po")
    return [entry for path in paths for entry in polib.pofile(str(path), encoding="utf-8")]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_string_is_translated():
    translated = {(entry.msgctxt, entry.msgid) for entry in entries() if entry.msgstr}
    assert [(path, key) for key, path in source_strings().items() if key not in translated] == []


def test_no_translation_is_left_over():
    used = source_strings()
    assert [entry.msgid for entry in entries() if (entry.msgctxt, entry.msgid) not in used] == []


def test_no_string_is_translated_twice():
    times = Counter((entry.msgctxt, entry.msgid) for entry in entries())
    assert [key for key, count in times.items() if count > 1] == []


def test_translations_keep_their_fields():
    assert [entry.msgid for entry in entries() if fields(entry.msgid) != fields(entry.msgstr)] == []


def test_values_are_filled_in_as_plain_text():
    i18n.set_language("zh")
    assert i18n.tr("Not in this hand: {cards}.", cards="{x}") == "手里没有 {x}。"


def test_english_has_a_singular():
    assert [i18n.trn("{n} card", "{n} cards", n) for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
