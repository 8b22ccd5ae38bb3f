"""Words for a synthesiser: whose voice says them, spelled so that it says them as players do."""

import re
from typing import Any

from qianfen_desktop.coach.words import spoken
from qianfen_desktop.i18n import language
from qianfen_desktop.present.moment import Moment
from qianfen_desktop.present.portraits import PORTRAITS
from qianfen_desktop.present.sounds import Speech

READ_ALOUD = "read_aloud"  # a switch in the settings, for lessons
_SAME_FACE_APART = 0.12  # in pitch, for each earlier seat with the same portrait

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_RANK_WORDS = {
    "zh": dict(zip(_RANKS, "二三四五六七八九十勾圈凯尖", strict=True)),
    "en": {"J": "jack", "Q": "queen", "K": "king", "A": "ace"},
}
_RANK = "10|[2-9JQKA]"
# Ranks: after a suit, in a set such as 777, or a letter that is no part of a word.
_SUITED = rf"(?<=[♠♥♣♦])(?:{_RANK})"
_SET = rf"(?<![0-9A-Za-z])(?:(?P<rank>{_RANK})(?P=rank)+)+(?![0-9A-Za-z]| ?(?:分|points))"
_CARDS = {
    "zh": re.compile(rf"{_SUITED}|{_SET}|(?<![A-Za-z])[JQKA](?![A-Za-z])|(?<=[对本边]) ?2(?!\d)"),
    # An A that begins a sentence is the article.
    "en": re.compile(rf"{_SUITED}|{_SET}|\b[JQK]\b|(?<=[\w,] )A\b"),
}
_RESPELLINGS = {
    # A character with two readings gives way to one that has only the right one.
    "zh": {
        r"还(?=牌|给|回|哪|[一两几]张)|(?<=不用)还(?!有|是)": "环",  # huán, not hái
        r"重(?=发|开|洗|新)": "虫",  # chóng, not zhòng
        r"(?<![因认])为(?=主)|(?<=同)为": "围",  # wéi, not wèi
        r"(?<![值打])得(?=分|了? ?\d)|(?<=[没先])得(?!过)": "德",  # dé, not de
        r"散(?=家)": "伞",  # sǎn, not sàn
        r"(?<![点张分])数数": "鼠鼠",  # shǔ, not shù
        r"长(?=套|的)|(?<=[更再])长": "常",  # cháng, not zhǎng
        r"炸(?!弹)": "诈",  # zhà, not zhá
        "−": "减",
        "×": "乘",
    },
    "en": {
        r"([♠♥♣♦])(\w+)": r"\2 of \1",
        # Chinese terms are for the eye.
        r" ?\([一-鿿\d]+\)|[一-鿿]+\d? ": "",
        "[Dd]ianzi": "dyen dzuh",
        "Qianfen": "chyen fun",
        "×": "times",
    },
}


def said_by(now: Moment[Any], seat: int, text: str, matters: bool = False) -> Speech:
    portraits = now.portraits
    male, pitch = PORTRAITS[portraits[seat]]
    pitch += _SAME_FACE_APART * portraits[:seat].count(portraits[seat])
    return Speech(pronounceable(text), male, min(pitch, 1), seat, matters)


def narrated(text: str) -> Speech:
    """In the voice of no seat."""
    return Speech(pronounceable(text), matters=True)


def rank_word(rank: str) -> str:
    return _RANK_WORDS[language()].get(rank, rank)


def pronounceable(text: str) -> str:
    gap = "" if language() == "zh" else " "
    text = _CARDS[language()].sub(lambda found: gap.join(map(rank_word, re.findall(_RANK, found[0]))), text)
    for pattern, instead in _RESPELLINGS[language()].items():
        text = re.sub(pattern, instead, text)
    text = spoken(re.sub(r"\*\*|†", "", text))
    # Spare spaces go: between Chinese words a synthesiser pauses at one.
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])| (?=[ ,.])", "", text).strip()
