import pytest

from qianfen_desktop.games import GAME_NAMES
from tests.rules.examples import examples, legal_record


@pytest.mark.parametrize("game", GAME_NAMES)
def test_there_is_a_line_of_json_for_every_play(qianfen, file_of, game):
    legal = [case["record"] for case in examples(game) if case["expected"]["ok"]]
    for record in legal[::3]:
        result = qianfen("explain", file_of(record), "--json")
        assert (result.status, len(result.lines)) == (0, len(result.objects))
        assert [(line["round"], line["action"], line["seat"]) for line in result.objects] == [
            (index, number, action["seat"])
            for index, each in enumerate(record["rounds"])
            for number, action in enumerate(each["actions"])
            if action["do"] == "play"
        ]
        assert all(line["text"] and line["ahead"] in range(4) for line in result.objects)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_commentary_uses_the_players_names_and_the_chosen_language(qianfen, file_of, game):
    path = file_of(legal_record(game) | {"players": ["阿兰", "Bo\nb", "C", "D"]})
    english, chinese = ("\n".join(qianfen("explain", path, "--lang", code).lines) for code in ("en", "zh"))
    assert all(words in english for words in ("Round 1", "Trick 1", "Round over", "阿兰 · ", "Bo b · "))
    assert "You" not in english
    assert all(words in chinese for words in ("第 1 局", "第 1 轮", "本局结束"))


def test_an_illegal_record_gets_one_line_and_no_commentary(qianfen, file_of):
    record = legal_record("qianfen")
    record["rounds"][0]["actions"][-1]["cards"] = []
    result = qianfen("explain", file_of(record))
    assert (result.status, result.lines, result.err.count("\n")) == (1, [], 1)
    assert "Round 1, action" in result.err


def test_a_record_without_rounds_says_so(qianfen, file_of):
    path = file_of({"format": 1, "game": "dianzi", "rounds": []})
    assert qianfen("explain", path).lines == ["No cards have been dealt in this record."]
    assert qianfen("explain", path, "--json").lines == []


def test_it_loads_no_qt(spawn, file_of):
    out, imports = spawn(
        "explain", file_of(legal_record("qianfen")), PYTHONPROFILEIMPORTTIME="1"
    ).communicate()
    assert b"Trick 1" in out
    assert b"coach.commentary" in imports
    assert b"PySide6" not in imports
