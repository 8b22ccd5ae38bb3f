import pytest
from PySide6.QtCore import Qt

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.storage.entry import Kind
from qianfen_desktop.storage.library import Library
from qianfen_desktop.ui.practice.page import PracticePage
from qianfen_desktop.ui.shell.home import HomePage
from tests.storage.builders import first, played, practice


def mid_round(game):
    return first(
        game, lambda view: view.turn == 0 and len(view.tricks) == 2 and not view.results and view.hand
    )


def stored(shell, position, **fields):
    entry = shell.library.save(practice(position.record.game, **fields), position)
    shell.go_home()
    return entry


@pytest.mark.parametrize("game", GAME_NAMES)
def test_continue_is_offered_for_that_game_and_leads_to_the_same_position(person, shell, game):
    assert person.button(f"continue:{game}") is None
    stored(shell, position := mid_round(game))
    assert [name for name in GAME_NAMES if person.button(f"continue:{name}")] == [game]
    person.press(f"continue:{game}")
    assert person.update.view == position.match.view(0)
    assert shell.page.autosave.entry.opponents == "easy"


def test_leaving_keeps_the_match_without_asking(person, shell):
    person.press("new:qianfen")
    person.press("start")
    record = shell.page.table.position.record
    person.press("leave")
    assert isinstance(shell.page, HomePage)
    person.press("continue:qianfen")
    assert shell.page.table.position.record.rounds[0].deck == record.rounds[0].deck


@pytest.mark.parametrize(
    ("choice", "score", "at_table"), [("stay", 0, True), ("keep", 0, False), ("pay", -10, False)]
)
def test_leaving_a_dianzi_round_costs_the_stated_fine_only_if_chosen(person, shell, choice, score, at_table):
    stored(
        shell,
        first("dianzi", lambda view: view.turn == 0 and view.fine == 10 and view.tricks and not view.results),
    )
    person.press("continue:dianzi")
    person.press("leave")
    assert "fined 10" in person.reads()
    person.press(choice)
    assert (shell.library.lifetime_score("dianzi"), isinstance(shell.page, PracticePage)) == (score, at_table)
    assert at_table or person.button("continue:dianzi")


def test_closing_the_window_costs_nothing(person, shell):
    entry = stored(shell, mid_round("dianzi"))
    person.press("continue:dianzi")
    assert shell.close()
    assert [each.id for each in Library().unfinished(Kind.PRACTICE)] == [entry.id]
    assert Library().lifetime_score("dianzi") == 0


def test_a_new_match_asks_before_it_discards_and_states_the_fine(person, shell):
    old = stored(shell, position := mid_round("dianzi"))
    fine = position.match.view(0).fine
    person.press("new:dianzi")
    person.press("start")
    assert f"fined {fine}" in person.reads()
    person.press("cancel")
    assert shell.library.entry(old.id) == old
    person.press("start")
    person.press("confirm")
    assert isinstance(shell.page, PracticePage)
    assert (shell.library.entry(old.id).open, shell.library.lifetime_score("dianzi")) == (False, -fine)


def test_a_match_in_play_in_another_window_is_neither_taken_nor_discarded(person, shell):
    entry = stored(shell, mid_round("dianzi"))
    claim = Library().claim(entry.id)
    person.press("continue:dianzi")
    assert "being played in another window" in person.reads()
    person.press("close")
    person.press("new:dianzi")
    person.press("start")
    assert isinstance(shell.page, PracticePage)
    assert shell.library.entry(entry.id) == entry
    claim.release()


def test_a_damaged_match_is_explained_and_not_offered_again(person, shell):
    entry = stored(shell, mid_round("qianfen"))
    shell.library.database.write(entry.id, lambda db: db.execute("UPDATE rounds SET record = x'00'"))
    person.press("continue:qianfen")
    assert "is damaged" in person.reads()
    assert person.button("continue:qianfen") is None


def test_a_take_back_is_stored_as_practice(person, shell):
    entry = stored(shell, mid_round("qianfen"))
    person.press("continue:qianfen")
    person.key(Qt.Key.Key_Backspace)
    assert shell.library.entry(entry.id).practice_rounds == {0}


def test_the_summary_says_when_a_round_was_only_practice(person, shell):
    stored(shell, played("dianzi")[-2], practice_rounds=frozenset(range(9)))
    person.press("continue:dianzi")
    person.wait_for(lambda update: update.view.over)
    assert "only practice" in person.reads()


def test_a_promotion_is_celebrated_once(person, shell, qtbot):
    won = first("dianzi", lambda view: len(view.results) == 1 and view.scores[0] >= 40, stake=20)
    stored(shell, won)
    person.press("continue:dianzi")
    qtbot.waitUntil(lambda: "A new level!" in person.reads())
    person.press("close")
    person.press("leave")
    person.press("continue:dianzi")
    qtbot.wait(1)
    assert shell.sheets == []
    assert f"Lifetime score {won.match.scores[0]}" in person.reads()


@pytest.mark.parametrize(
    ("presses", "on"), [("", True), ("dianzi_suits:False", False), ("dianzi_suits:False usual_rules", True)]
)
def test_a_new_dianzi_table_ranks_suits_unless_that_is_turned_off(person, shell, presses, on):
    for name in ("new:dianzi", *presses.split(), "start"):
        person.press(name)
    assert shell.page.table.position.record.options == ({"dianzi_suits": True} if on else {})


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_ai_seat_keeps_its_own_level_through_continue_and_a_rematch(person, shell, game, monkeypatch):
    seated = {}
    monkeypatch.setattr(
        "qianfen_desktop.model.practice.Bot", lambda seat, level, *_: seated.update({seat.index: level})
    )
    for name in (f"new:{game}", "level:mixed", "level2:expert", "level1:easy", "start"):
        person.press(name)
    chosen = {1: "easy", 2: "expert", 3: "normal"}
    assert seated == chosen and shell.page.autosave.entry.opponents == "mixed"
    shell.go_home()
    seated.clear()
    shell.preferences.change(levels={game: "easy"})
    person.press(f"continue:{game}")
    assert seated == chosen
    assert [each.level for each in shell.page.board.controller.screen.plates] == [
        "",
        "Easy",
        "Expert",
        "Normal",
    ]
    seated.clear()
    shell.library.end(shell.page.autosave.entry.id)
    shell.page.rematch()
    assert seated == chosen
