"""Names and other text from outside: which characters may be shown, and which show nothing."""

import unicodedata

# Invisible, but part of the spelling of Persian, Indic and Mongolian words, and of some emoji.
JOINERS = "\u200c\u200d\u180e"
# Letters and symbols by category, but drawn as gaps: Hangul fillers, the empty Braille cell and the like.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159"
# Set aside by Unicode for more invisible characters. Other unassigned ones may be new emoji.
_RESERVED = (range(0x2065, 0x2066), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE0100), range(0xE01F0, 0xE1000))


def is_gap(character: str) -> bool:
    return character.isspace() or character in _FILLERS


def is_control(character: str) -> bool:
    """Such as an escape, or a mark that reorders the text around it."""
    if unicodedata.category(character) in ("Cc", "Cf", "Cs"):
        return character not in JOINERS
    return any(ord(character) in codes for codes in _RESERVED)


def is_blank(text: str) -> bool:
    """Joiners, accents and variation selectors show nothing without a letter to go with."""
    return all(
        is_gap(each) or is_control(each) or unicodedata.category(each) in ("Cf", "Mn", "Me") for each in text
    )


def one_line(text: str) -> str:
    """Without control characters, and with single spaces for its gaps."""
    kept = (" " if is_gap(each) else "" if is_control(each) else each for each in text)
    return " ".join("".join(kept).split())
