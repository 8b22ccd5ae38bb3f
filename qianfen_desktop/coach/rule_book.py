"""The rule books in assets/rules/. The app shows them, and docs/rules-*.md are made from them."""

from functools import cache

import msgspec

from qianfen_desktop.coach.texts import Data, Text, read_data
from qianfen_desktop.resources import ASSETS
from qianfen_desktop.rules.cards import Cards, Suit, parse_cards


class Example(Text, frozen=True):
    """Cards with a caption. The tests put `winner`, `descending` and `kind` to the rules."""

    cards: str  # plays, with | between them
    trump: Suit | None = None
    winner: int | None = None
    descending: bool = False
    kind: str = ""  # of combination, or the flaw that makes it none

    @property
    def plays(self) -> tuple[Cards, ...]:
        return tuple(map(parse_cards, self.cards.split("|")))


class Passage(Data, frozen=True):
    text: Text | None = None  # **key words** are marked so, and † is our own reading
    table: Text | None = None  # a line for each row, with | between the cells
    examples: tuple[Example, ...] = ()
    option: str = ""  # the house rule that changes it


class Chapter(Data, frozen=True):
    title: Text
    passages: tuple[Passage, ...] = msgspec.field(name="passage")


class Term(Text, frozen=True):
    """`en` and `zh` say what it means."""

    term: str
    english: str
    pinyin: str


class RuleBook(Data, frozen=True):
    title: Text
    chapters: tuple[Chapter, ...] = msgspec.field(name="chapter")
    options: Text  # a table of the house rules as a record names them, for the docs
    glossary: tuple[Term, ...]


@cache
def rule_book(game: str) -> RuleBook:
    return read_data(ASSETS / "rules" / f"{game}.toml", RuleBook)


def table_rows(table: Text) -> list[list[str]]:
    """The headings first."""
    return [[cell.strip() for cell in line.split("|")] for line in str(table).strip().splitlines()]
