"""The detector knows each fault, and the AI avoids it."""

import gzip
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.dianzi_blunders import blunder
from qianfen_desktop.ai.dianzi.certainty import Certainty
from qianfen_desktop.ai.dianzi.normal import advise, favourites
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import play_match
from qianfen_desktop.rules.reader import read_record
from qianfen_desktop.rules.record import Record
from qianfen_desktop.rules.replay import replay
from tests.rules.dianzi.builders import action, after, cards, holding

LAST_CARD = Path(__file__).parents[2] / "fixtures/records/dianzi-last-card.jsonl.gz"
SCRAPS = "44 66 77 J Q"
FAULTS = [
    ("sure way out", "9 AAAAA | Q | 3 4 | 3 4", "", "9"),
    ("a sure way out", "3 Q TD TD TD TH TS | 444 | 5 6 | 5 6", "3, 4, -, -", "-"),
    ("misses a sure way", f"3 8C 8C 8C 8S 8S 8H 2H 2H 2H | 4 9H 9H 9H | {SCRAPS} | 5 6", "3, 4, -, -", "-"),
    ("sure way out", "TH TS KS KS KS 2D 2D 2D | 3 AS AS AS | 3 4 | 3 4", "", "TH TS"),
    ("sure way out", "3 2S 2S 2S 999 TTT JJJ QQQ KKK AAA | 4 5 | 5 6 | 5 66666", "3, 4, -, -", "A"),
    ("breaks a dianzi", f"3 7S 7S 7S 9 | {SCRAPS} | {SCRAPS} | {SCRAPS}", "", "7S"),
    ("leads a beatable single", "4 Q | 3 6 99 JJ 2 | 3344 A | 3344 A", "4, 2, -, -, -", "3"),
    ("last card follow", f"4 Q | 6 {SCRAPS} | {SCRAPS} | 33 7 9 2", "4, 6, -", "7"),
    ("gives the lead", f"KK 3 | {SCRAPS} | {SCRAPS} | 3 5 8 99999", "KK, -, -", "-"),
    ("gives the lead", "44 3 | 5 6 | 99999 33 77 TT KK | AA", "44, -, -, AA, -, -", "-"),
    ("before its last play", f"J KK | AA {SCRAPS} | 2 {SCRAPS} | Q", "", "J"),
    ("point bomb", f"22 8S 8S 8S 3 4 | 3 55 99999 KKKKK | {SCRAPS} | {SCRAPS}", "22", "KKKKK"),
    ("bombs a partner", f"3 {SCRAPS} | 3 5 8 T 99999 | {SCRAPS} | 2 {SCRAPS}", "3, -, -, 2, -", "99999"),
]


def position(hands, script):
    match = holding(hands)
    if "8S 8S 8S" in hands:
        match = replace(match, round=replace(match.round, asked=cards("8S"), givers=(1,)))
    return after(match, script) if script else match


@pytest.mark.parametrize(("fault", "hands", "script", "move"), FAULTS, ids=[each[0] for each in FAULTS])
def test_a_fault_is_named_and_normal_avoids_it(fault, hands, script, move):
    match = position(hands, script)
    view = match.view(match.turn)
    assert fault in blunder(view, action(match, move))
    assert blunder(view, advise(view, Random(0)).action) is None


@pytest.mark.parametrize(
    ("hand", "script", "suits", "first"),
    [
        ("3 2S 2S 2S", "", True, "2S 2S 2S"),
        ("3 2H 2H 2H", "", True, ""),
        ("3 2H 2H 2H", "", False, "2H 2H 2H"),
        ("3 2D 2D 2D 2S 2S 2S", "", True, ""),
        ("3 2H 2H 2H 2S 2S 2S", "", True, "2H 2H 2H"),
        ("3 556677 2S 2S 2S", "3, 6C 6C 6C, -, -", True, "2S 2S 2S"),
    ],
)
def test_a_way_out_counts_the_suit_of_a_dianzi_where_suits_rank(hand, script, suits, first):
    match = holding(f"{hand} | 4 6C 6C 6C | 4 8 | 4 8", dianzi_suits=suits)
    view = (after(match, script) if script else match).view(0)
    assert (Certainty(view).way_out() or ()) == cards(first)


def test_a_bomb_on_a_partner_that_starts_a_sure_way_out_is_no_fault():
    match = position("3 4 5 | 33333 888 999 TTT KK | 5 6 | 4 6 7", "3, -, -, 4, -")
    assert blunder(match.view(1), action(match, "33333")) is None


def test_a_partners_sure_play_is_left_alone_or_topped_by_the_way_out():
    hands = "3 4 K | QQQ TT 2 5 | 7S 7S 7S 2222 AAA 8 | 5 6 9"
    match = position(hands, "3, 2, -, -, -, QQQTT")
    view = match.view(2)
    assert "sure way out" in blunder(view, action(match, "222AA"))
    assert set(dict(favourites(view))) == {action(match, "-"), action(match, "7S 7S 7S")}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_no_beatable_single_is_led_to_the_last_card_where_the_first_release_led_one(level):
    for line in gzip.decompress(LAST_CARD.read_bytes()).splitlines():
        match = replay(read_record(line))
        view = match.view(match.turn)
        assert view.counts[view.banker] == 1
        assert blunder(view, player_for("dianzi", level, 0.02)(view, Random(0)).action) is None


@pytest.mark.parametrize("every_rule", [False, True])
def test_normal_commits_none_in_a_whole_match_with_beginners(every_rule):
    def checked(view, rng):
        advice = advise(view, rng)
        assert blunder(view, advice.action) is None
        return advice

    flags = dict.fromkeys(("two_in_runs", "give_back", "dianzi_suits"), every_rule)
    rules = {"rounds": 3, "lead_after_out": "partner" if every_rule else "next", **flags}
    players = [checked, checked, checked, player_for("dianzi", "easy")]
    assert replay(play_match(Record("dianzi", rules), players, Random(6)).record).over
