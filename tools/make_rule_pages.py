"""Writes docs/rules-*.md from the rule books in assets/rules/: `python -m tools.make_rule_pages`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from qianfen_desktop import i18n
from qianfen_desktop.coach.rule_book import Example, rule_book, table_rows
from qianfen_desktop.coach.texts import Text
from qianfen_desktop.coach.words import card_names
from qianfen_desktop.games import GAME_NAMES

DOCS = Path(__file__).resolve().parents[1] / "docs"
_SUFFIXES = {"en": ".md", "zh": ".zh.md"}


def pages() -> dict[Path, str]:
    before, made = i18n.language(), {}
    for language, suffix in _SUFFIXES.items():
        i18n.set_language(language)
        for game in GAME_NAMES:
            made[DOCS / f"rules-{game}{suffix}"] = "\n\n".join(_blocks(game)) + "\n"
    i18n.set_language(before)
    return made


def _blocks(game: str) -> Iterator[str]:
    book = rule_book(game)
    yield f"<!-- Made from assets/rules/{game}.toml by `python -m tools.make_rule_pages`. Edit that file. -->"
    yield f"# {book.title}"
    yield str(Text(f"[中文](rules-{game}.zh.md)", f"[English](rules-{game}.md)"))
    for chapter in book.chapters:
        yield f"## {chapter.title}"
        for passage in chapter.passages:
            if passage.text is not None:
                yield str(passage.text)
            if passage.table is not None:
                yield _table(table_rows(passage.table))
            if passage.examples:
                yield _table(
                    [*table_rows(Text("Cards | Note", "牌 | 说明")), *map(_example, passage.examples)]
                )
    yield f"## {Text('House rules', '可选规则')}"
    yield _table(table_rows(book.options))
    yield f"## {Text('Glossary', '术语')}"
    terms = ([str(Text(f"{t.english} ({t.term}, {t.pinyin})", t.term)), str(t)] for t in book.glossary)
    yield _table([*table_rows(Text("Term | Meaning", "术语 | 含义")), *terms])


def _example(example: Example) -> list[str]:
    return [str(Text(", then ", "，然后 ")).join(map(card_names, example.plays)), str(example)]


def _table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
