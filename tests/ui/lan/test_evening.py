"""An evening, run from real windows."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from qianfen_desktop.ui.lan.entrance import return_to_seat
from qianfen_desktop.ui.lan.lobby import LobbyPage
from qianfen_desktop.ui.lan.table import LanTablePage
from tests.net.builders import crash
from tests.net.web.builders import Browser
from tests.ui.lan.test_session import host_table, join, on, play_until, press, session, start


def test_a_latecomer_looks_on_takes_the_seat_closes_the_window_and_is_back(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    start(lan, ann)
    lan.until_waiting(host, session(ann).guest)
    bo, hand = join(lan, arrive("Bo"), host), ann.update.view.hand
    assert "You sit down at the next deal." in bo.reads()
    for person, name in ((bo, "people"), (bo, "look:0"), (ann, "deny:2"), (bo, "close")):
        press(lan, person, name)
    lan.until(lambda: "Ann would rather not show the hand" in bo.reads())
    for person, name in ((bo, "people"), (bo, "look:0"), (ann, "show:2")):
        press(lan, person, name)
    lan.until(lambda: bo.update.view.hand == hand and "Bo sees Ann's hand" in ann.reads())
    assert "rather not" not in bo.reads() + ann.reads()
    assert bo.button("coach") and not bo.button("sit_now") and not bo.picture.slots
    for name in ("people", "give:2"):
        press(lan, ann, name)
    lan.until(lambda: bo.screen.my_turn and not ann.update.view.hand)
    for name in ("people", "nudge:2"):
        press(lan, ann, name)
    lan.until(lambda: "The table is waiting for you." in bo.reads())

    host.set_pace(100)
    bo.shell.close()
    lan.until(lambda: bo.shell.isHidden() and "Stepped out" in ann.reads())
    return_to_seat((bo := arrive("Bo")).shell)
    lan.until(lambda: on(bo, LanTablePage))
    assert (bo.update.view.hand, len(host.lobby.members)) == (hand, 2)

    for name in ("close", "manage", "settle", "confirm"):
        press(lan, ann, name)
    lan.until(lambda: on(ann, LobbyPage) and on(bo, LobbyPage))
    for name in ("manage", "game:qianfen", "changes:losers", "close"):
        press(lan, ann, name)
    lan.until(lambda: "Qianfen · LAN party" in bo.reads() and "Losers step out" in bo.reads())
    press(lan, ann, "start_anyway")
    lan.until(lambda: on(bo, LanTablePage))


def test_the_score_outlives_a_crash_between_matches_and_ends_as_a_picture(lan, arrive, monkeypatch, tmp_path):
    monkeypatch.setattr("qianfen_desktop.ui.lan.evening.pictures_folder", lambda: tmp_path)
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    bo = lan.join(host, "Bo")
    host.start()
    host.stand_in(bo.room.you)
    lan.until(lambda: on(ann, LanTablePage))
    play_until(lan, [ann], lambda: ann.update.view.fine)
    host.match.fine(host.lobby.member(1))
    lan.until(lambda: "Not ready yet: Bo" in ann.reads())
    before = bo.room.standings
    session(ann).guest.stop()
    crash(host)
    ann = arrive("Ann")
    ann.press("lan")
    ann.press("reopen")
    lan.until(lambda: on(ann, LanTablePage) and ann.button("rematch"))
    assert session(ann).room.standings == before and len(before) == 2
    assert [each.scores[0] for each in ann.shell.library.history()] == [
        ann.shell.library.lifetime_score("dianzi")
    ]
    for name in ("leave", "confirm", "save_picture"):
        press(lan, ann, name)
    (path,) = tmp_path.glob("*.png")
    assert QImage(str(path)).width() == QApplication.clipboard().image().width() == 1200
    QApplication.clipboard().clear()


def test_a_switch_of_game_is_announced_on_the_result_and_the_host_starts_it_from_there(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    start(lan, ann, bo := join(lan, arrive("Bo"), host))
    phone = Browser(lan, host, language="zh").join("Cai", watch=True)
    play_until(lan, [ann, bo], lambda: ann.update.view.fine)
    host.match.fine(host.lobby.own)
    lan.until(lambda: ann.button("rematch"))
    for name in ("manage", "game:qianfen", "close"):
        press(lan, ann, name)
    lan.until(lambda: all("The next match is Qianfen." in each.reads() for each in (ann, bo)))
    assert "Not ready yet: Bo" in bo.reads()
    assert (ann.button("rematch").text(), bo.button("rematch").text()) == ("Start Qianfen", "Play Qianfen")
    onward = phone.until(lambda state: "千分" in str(state["match"]["onward"]))["match"]["onward"]
    assert (onward["news"], onward["rematch"]) == (["下一场改打千分。"], "来打千分")
    press(lan, ann, "rematch")
    assert "Start without waiting?" in ann.reads() and not host.playing
    press(lan, ann, "accept")
    lan.until(lambda: bo.update.game == "qianfen")
