"""The host's side of a party with phones: the code, a seat handed back, and the shared table."""

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.ui.lan.lobby import LobbyPage
from qianfen_desktop.ui.lan.shared import SharedPage
from qianfen_desktop.ui.widgets.qr_code import QrCode
from tests.net.builders import as_bot, crash
from tests.net.web.builders import Browser
from tests.ui.lan.test_session import host_table, join, on, press, start


def code_on_show(person, text):
    """Whether the window's pixels, at the middle of each module, are this text's code."""
    person.look()
    code = [each for each in person.shell.findChildren(QrCode) if each.isVisible()][-1]
    image, corner = person.shell.grab().toImage(), code.mapTo(person.shell, code.rect().topLeft())
    rows = list(segno.make(text, micro=False).matrix_iter(border=3))
    middles = [int((at + 0.5) * code.width() / len(rows)) for at in range(len(rows))]
    seen = [
        tuple(image.pixelColor(corner.x() + x, corner.y() + y).value() < 9 for x in middles) for y in middles
    ]
    return seen == [tuple(map(bool, row)) for row in rows]


@pytest.mark.parametrize("large", [False, True])
def test_the_code_is_in_the_lobby_and_one_click_away_in_play(lan, arrive, large):
    (ann := arrive("Ann")).shell.preferences.change(large=large)
    host = host_table(lan, ann, "qianfen")
    url = host.listener.address.url
    assert code_on_show(ann, url) and "在浏览器打开" in ann.reads() and url[7:-1] in ann.reads()
    start(lan, ann)
    press(lan, ann, "invite")
    assert code_on_show(ann, url)
    ann.press("reach")
    assert "Only this computer can reach the table" in ann.reads()


def test_a_seat_is_handed_back_with_one_click_and_the_cards_keep_their_place_and_the_keys(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    bo = lan.join(host, "Bo")
    host.start()
    lan.until(lambda: not on(ann, LobbyPage))
    bo.stop()
    lan.until(lambda: host.lobby.members[1].away)
    ann.look()
    before = ann.board.geometry(), ann.shell.page.geometry(), QApplication.focusWidget()
    phone = Browser(lan, host).join("Bo")
    lan.until(lambda: "asks for the seat of Bo" in ann.reads())
    assert (ann.board.geometry(), ann.shell.page.geometry(), QApplication.focusWidget()) == before
    press(lan, ann, "grant")
    phone.until(lambda _: phone.screen and phone.screen["hand"])
    assert ann.button("grant") is None


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_shared_table_shows_no_hand_pauses_and_survives_a_crash(lan, arrive, game):
    host = host_table(lan, ann := arrive("Ann"), game)
    press(lan, ann, "share")
    lan.until(lambda: ann.shell.isFullScreen())
    bo = join(lan, arrive("Bo"), host)
    press(lan, bo, "ready")
    press(lan, ann, "start")
    lan.until(lambda: on(ann, SharedPage) and not on(bo, LobbyPage) and bo.screen.my_turn)
    assert bo.update.view.seat == 0 and "Watching" not in bo.reads()
    assert not ann.update.view.hand and code_on_show(ann, host.listener.address.url)
    press(lan, ann, "pause")
    lan.until(lambda: bo.status == ann.status == "The host has paused the game.")
    assert not any(each.enabled for each in bo.screen.choices)

    crash(host)
    ann.shell.go_home()
    assert not ann.shell.isFullScreen()
    ann.press("lan")
    press(lan, ann, "reopen")
    lan.until(lambda: on(ann, SharedPage) and bo.shell.page.session.guest.online)
    assert ann.shell.isFullScreen() and ann.status == "The host has paused the game."
    QTest.keyClick(ann.board.view, Qt.Key.Key_Space)
    lan.until(lambda: bo.screen.my_turn)
    bo.shell.setUpdatesEnabled(False)
    as_bot(bo.shell.page.session.guest)
    press(lan, ann, "lobby")
    assert on(ann, LobbyPage) and ann.shell.isFullScreen()
    press(lan, ann, "unshare")
    lan.until(lambda: ann.shell.page.session.room.me.seat == 1 and not ann.shell.isFullScreen())
