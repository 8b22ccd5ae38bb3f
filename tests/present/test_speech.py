import re
from dataclasses import replace

import pytest

from qianfen_desktop.coach.lessons.lesson import course, with_names
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.i18n import speaking
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.speech import pronounceable
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record, RoundRecord
from qianfen_desktop.storage.settings import Settings
from tests.rules.dianzi.builders import holding
from tests.rules.qianfen.builders import playing


def screens(game, match, moves, language="zh"):
    """Seat 0's after each move, and after each step that it brings."""
    position, shown = Position(Record(game, rounds=(RoundRecord(0, ()),)), match), []
    player = Interaction(game, Settings(), language)

    def show():
        player.receive(Update(game, 0, position.match.view(0), position.events))
        shown.append(player.screen())

    for move in moves.split(", "):
        cards = () if move == "-" else parse_cards(move)
        position = position.apply(Action(position.match.turn, "play" if cards else "pass", cards))
        show()
        while position.match.in_round and position.match.turn is None:
            position = position.step()
            show()
    return shown


def heard(shown):
    return [speech.text for screen in shown for speech in screen.cue.speech]


def emblems(shown):
    return [screen.cue.flourish.emblem for screen in shown if screen.cue.flourish]


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("zh", "对K", "对凯"),
        ("zh", "压住这对 2。", "压住这对二。"),
        ("zh", "还牌，你还有 2 张", "环牌，你还有 2 张"),
        ("zh", "出 ♠A ♥10", "出黑桃尖红桃十"),
        ("zh", "连三 777 888，得 55 分", "连三七七七八八八，德 55 分"),
        ("zh", "**散家**要求重开，拿 100 分", "伞家要求虫开，拿 100 分"),
        ("zh", "黑桃为主，因为主多", "黑桃围主，因为主多"),
        ("zh", "庄家得分不够，杀得了就重新杀", "庄家德分不够，杀得了就虫新杀"),
        ("zh", "AI 的 5张炸是炸弹", "AI 的 5张诈是炸弹"),
        ("en", "A trump (主) beats the A, ♠K or JJ.", "A trump beats the ace, king of spades or jack jack."),
        ("en", "Play 33 44 for 55 points", "Play 3 3 4 4 for 55 points"),
    ],
)
def test_words_are_spelled_as_players_say_them(language, written, said):
    with speaking(language):
        assert pronounceable(written) == said


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_lesson_leaves_a_synthesiser_a_symbol_or_the_wrong_script(game):
    steps = [step for lesson in course(game) for scene in lesson.scenes for step in scene.steps]
    for language, unsayable in (("zh", "[♠♥♣♦*JQK]"), ("en", "[♠♥♣♦*一-鿿]")):
        with speaking(language):
            said = [
                pronounceable(with_names(text)) for step in steps for text in (step.say, step.task) if text
            ]
        assert [text for text in said if re.search(unsayable, text)] == []


def test_qianfen_calls_a_lead_a_ruff_and_the_deal_taken():
    match = playing("KD 4S | 10D 5S | 4C 10S | KS 6S", dealer=0)
    shown = screens("qianfen", match, "KD, 10D, 4C, KS, 6S, 4S, 5S, 10S")
    assert heard(shown)[:5] == ["方块凯", "垫牌", "杀！", "吊主", "大你"]
    assert emblems(shown)[0] == "ruff"
    assert next(screen.cue.flourish for screen in shown if screen.cue.flourish).place == 3


@pytest.mark.parametrize(
    ("hands", "moves", "emblem"),
    [
        ("4D 5D | KD 10D | 6D 10C | 7D KC", "4D, KD, 6D, 7D, 10D, 10C, KC, 5D", "takeover"),
        ("KD | 4D | 6D | 7D", "KD, 4D, 6D, 7D", "shut_out"),
    ],
)
def test_a_great_round_of_qianfen_has_its_moment_with_the_summary(hands, moves, emblem):
    last = screens("qianfen", playing(hands, dealer=0), moves)[-1]
    assert last.cue.flourish.emblem == emblem
    with speaking("zh"):
        assert heard([last]) == [pronounceable(last.summary.title)]


def test_a_dianzi_seat_tells_of_its_last_cards_and_stays_marked():
    others = " | ".join(["3C 3D 4C 4D 6C 6D 7C"] * 3)
    moves = ", -, -, -, ".join(["KS KH", "5S", "8S 8H", "9S", "JS"])
    shown = screens("dianzi", holding(f"KS KH 5S 8S 8H 9S JS | {others}"), moves)
    calls = [text for text in heard(shown) if text != "不出"]
    assert calls[:8] == ["对凯", "我只剩 5 张牌了", "一个五", "对八", "报双", "一个九", "报单", "一个勾"]
    alarms = [screen.plates[0].alarm for screen in shown]
    assert list(dict.fromkeys(alarms)) == ["剩 5 张", "剩 4 张", "报双", "报单", ""]
    assert not any(plate.alarm for screen in shown for plate in screen.plates[1:])
    assert emblems(shown) == ["full_cut"]


def test_each_seat_has_a_voice_of_its_own():
    shown = screens("dianzi", holding("3S 9S | 4S 9H | 5S 9C | 6S 9D"), "3S, 4S, 5S, 6S")
    voices = {replace(screen.cue.speech[0], text="", seat=None) for screen in shown}
    assert len(voices) == 4
