import json
from dataclasses import replace
from random import Random

import pytest

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import chance_for
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.cards import parse_card
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.game import Action, Deal
from qianfen_desktop.rules.record import Record, action_json, write_record
from qianfen_desktop.rules.record_text import MAX_BYTES
from qianfen_desktop.rules.replay import replay
from tests.rules.qianfen.builders import deck_with
from tests.rules.random_matches import random_match

JUST_DEALT = Record("qianfen", players=("上", "B", "C", "D")).with_deal(Deal(2, deck_with(first=2)))


def turns(game, count=12):
    """Records that stop where a seat has to act."""
    waiting = [
        position.record
        for seed in range(3)
        for position in random_match(game, seed)
        if position.match.in_round and position.match.beat is None
    ]
    return Random(0).sample(waiting, count)


def lines(records):
    return b"".join(map(write_record, records))


def with_hidden_cards_swapped(record, rng):
    """Another legal record that looks the same to the seat whose turn it is, if one turns up."""
    match, last = replay(record), record.rounds[-1]
    unseen = [card for seat, hand in enumerate(match.hands) if seat != match.turn for card in hand]
    places = [place for place, card in enumerate(last.deck) if card in unseen]
    for _ in range(10 if len(places) > 1 else 0):
        deck, (one, other) = list(last.deck), rng.sample(places, 2)
        deck[one], deck[other] = deck[other], deck[one]
        twin = replace(record, rounds=(*record.rounds[:-1], replace(last, deck=tuple(deck))))
        try:
            after = replay(twin)
        except RecordError:
            continue
        if after.hands != match.hands and after.view(match.turn) == match.view(match.turn):
            return twin
    return record


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_answer_is_a_legal_action_of_the_seat_in_turn(qianfen, game, level):
    records = turns(game)
    result = qianfen("advise", "--level", level, "--effort", "0.01", stdin=lines(records))
    for record, answer in zip(records, result.objects, strict=True):
        action = Action(answer["seat"], answer["do"], tuple(map(parse_card, answer.get("cards", ()))))
        match = replay(record)
        assert (action.seat, match.view(action.seat).check(action)) == (match.turn, None)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_answer_depends_on_neither_hidden_cards_nor_other_lines(qianfen, game, level):
    records, rng = turns(game), Random(0)
    twins = [with_hidden_cards_swapped(record, rng) for record in records]
    assert sum(twin != record for twin, record in zip(twins, records, strict=True)) > len(records) / 2
    command = ("advise", "--level", level, "--seed", 5, "--effort", 0.01)
    assert (
        qianfen(*command, stdin=lines(twins[::-1])).lines[::-1]
        == qianfen(*command, stdin=lines(records)).lines
    )


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_effort_decides_the_experts_answer_in_any_process(qianfen, spawn, game):
    records, command = turns(game, 3), ("advise", "--level", "expert", "--effort", 0.01)
    views = [(match := replay(record)).view(match.turn) for record in records]
    expert = player_for(game, "expert", 0.01)
    answers = qianfen(*command, stdin=lines(records))
    assert answers.objects == [action_json(game, expert(view, chance_for(view, 0)).action) for view in views]
    again, _ = spawn(*command).communicate(lines(records))
    assert again.decode().splitlines() == answers.lines


def test_in_qianfen_the_drawing_counts_as_over(qianfen):
    [answer] = qianfen("advise", stdin=lines([JUST_DEALT])).objects
    assert (answer["seat"], answer["do"], len(answer["cards"])) == (2, "bury", 6)


def test_each_bad_line_gets_an_error_and_the_next_line_its_answer(qianfen):
    ended = [position for seed in range(4) for position in random_match("qianfen", seed)]
    between_rounds = next(each for each in ended if not each.match.in_round and not each.match.over)
    bad = {
        b"\xff\xfe\x00\x81\x01\n": "not a",
        b"\n": "empty",
        b'{"format": 1\n': "cut short",
        b"[" * (2 * MAX_BYTES + 10) + b"\n": "16 MB",
        lines([Record("qianfen")]): "nobody's turn",
        lines([between_rounds.record]): "nobody's turn",
        lines([ended[-1].record]): "has ended",
    }
    result = qianfen("advise", stdin=b"".join(bad) + write_record(JUST_DEALT).rstrip())
    *errors, answer = result.objects
    assert all(told in error["error"] for told, error in zip(bad.values(), errors, strict=True))
    assert (result.status, answer["do"]) == (0, "bury")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_input_may_be_in_any_encoding_of_a_record(qianfen, encoding):
    data = lines([JUST_DEALT] * 2)
    windows = data.decode().replace("\n", "\r\n").encode(encoding)
    assert qianfen("advise", stdin=windows).lines == qianfen("advise", stdin=data).lines


def test_each_answer_comes_before_the_next_line_is_read(spawn):
    with spawn("advise", PYTHONUNBUFFERED="") as process:
        for _ in range(2):
            process.stdin.write(write_record(JUST_DEALT))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["do"] == "bury"
        assert process.communicate() == (b"", b"")
