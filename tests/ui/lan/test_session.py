"""Real windows over real sockets."""

import json
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model.bot import Bot
from qianfen_desktop.net.guest.tickets import Ticket, TicketStore
from qianfen_desktop.net.protocol.messages import encode
from qianfen_desktop.net.protocol.updates import UpdateWriter
from qianfen_desktop.net.trouble import Trouble, reason_text
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import Start
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Kind
from qianfen_desktop.storage.record_files import save_record
from qianfen_desktop.ui.history.records import open_file
from qianfen_desktop.ui.history.replay_page import ReplayPage
from qianfen_desktop.ui.lan.entrance import join_table, return_to_seat
from qianfen_desktop.ui.lan.lobby import LobbyPage
from qianfen_desktop.ui.lan.table import LanTablePage
from qianfen_desktop.ui.shell.crashes import CrashSheet
from qianfen_desktop.ui.shell.home import HomePage
from tests.net.builders import UNRULED, crash, hello, on_paper, windows_answers
from tests.net.protocol.mutations import changed
from tests.rules.random_matches import random_match

LAST_ROUND = {"qianfen": Start(0, (500, 0))}


def on(person, page):
    return isinstance(person.shell.page, page)


def session(person):
    return person.shell.page.session


def press(lan, person, name):
    lan.until(lambda: (button := person.button(name)) and button.isEnabled())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    person.press(name)


def type_in(person, name, text):
    field = next(each for each in person.shell.findChildren(QLineEdit, name) if each.isVisible())
    field.clear()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def host_table(lan, person, game):
    person.press("lan")
    person.press(f"host:{game}")
    lan.until(lambda: on(person, LobbyPage))
    return session(person).host


def join(lan, person, host, how="join"):
    person.press("lan")
    press(lan, person, f"{how}:{host.lobby.table}")
    lan.until(lambda: on(person, LobbyPage | LanTablePage) or person.shell.sheets)
    return person


def start(lan, host, *guests):
    for guest in guests:
        press(lan, guest, "ready")
    press(lan, host, "start")
    lan.until(lambda: all(on(each, LanTablePage) for each in (host, *guests)))


def play_until(lan, people, condition):
    bots = [Bot(each.board.seat, "easy", lambda: 0, Random(0)) for each in people]
    # Painting every card of every window would take most of the time.
    for each in people:
        each.shell.setUpdatesEnabled(False)
    lan.until(condition)
    for each, bot in zip(people, bots, strict=True):
        bot.stop()
        each.shell.setUpdatesEnabled(True)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_host_and_three_windows_play_a_match_through_split_packets_and_a_cut(
    lan, arrive, monkeypatch, game
):
    monkeypatch.setattr(
        "qianfen_desktop.net.host.matches.Record", partial(Record, start=LAST_ROUND.get(game))
    )
    ann = arrive("Ann")
    host = host_table(lan, ann, game)
    relay, guests = lan.relay(host), [arrive(name) for name in ("Bo", "Cai", "Dee")]
    for guest in guests:
        guest.press("lan")
        type_in(guest, "address", f" {relay.address.host} : {relay.address.port}")
        lan.until(lambda guest=guest: on(guest, LobbyPage))
    assert not ann.button("start").isEnabled()
    start(lan, ann, *guests)
    everyone = [ann, *guests]
    assert [each.update.view.seat for each in everyone] == [0, 1, 2, 3]

    play_until(lan, everyone, lambda: guests[0].update.view.tricks and guests[0].update.view.trick.plays)
    relay.silent = True
    relay.cut()
    lan.until(lambda: "The connection was lost" in guests[0].reads())
    relay.silent = False
    relay.cut()
    play_until(lan, everyone, lambda: all(each.update.view.over for each in everyone))

    scores = host.match.table.position.match.scores
    lan.until(lambda: not host.owes_record)
    for seat, each in enumerate(everyone):
        (entry,) = each.shell.library.history()
        assert (entry.over, entry.seat, entry.scores, each.update.view.scores) == (True, seat, scores, scores)
        assert entry.names == ("Ann", "Bo", "Cai", "Dee")
        assert not each.shell.sheets
    for each in guests:
        press(lan, each, "rematch")
    lan.until(lambda: "Everyone is ready." in ann.reads())
    press(lan, ann, "rematch")
    lan.until(lambda: all(on(each, LanTablePage) and not each.update.view.results for each in everyone))


def test_big_print_puts_the_chat_column_away_until_it_is_asked_for(lan, arrive):
    ann = arrive("Ann")
    ann.shell.preferences.change(large=True)
    host_table(lan, ann, "qianfen")
    start(lan, ann, join(lan, arrive("Bo"), session(ann).host))
    for put_away in (True, False, True):
        lan.until(lambda put_away=put_away: (ann.board.size().width() == ann.shell.width()) == put_away)
        press(lan, ann, "toggle_chat")


def test_the_lobby_shows_the_hosts_choices_to_all(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "qianfen")
    bo = join(lan, arrive("Bo"), host)
    press(lan, bo, "sit:2")
    lan.until(lambda: "Partner · Not ready" in ann.reads())
    for name in (
        "ai:1",
        "pick:easy",
        "house_rules",
        "kitty:last_trick",
        "close",
        "table_options",
        "no_hints:True",
        "pin:True",
        "close",
    ):
        press(lan, ann, name)
    lan.until(lambda: "Not allowed" in bo.reads())
    assert "AI · Easy" in bo.reads() and session(bo).room.terms.options["kitty"] == "last_trick"
    assert host.lobby.pin in ann.reads() and "PIN" not in bo.reads()

    cai = join(lan, arrive("Cai"), host)
    type_in(cai, "typed", "x")
    lan.until(lambda: "That PIN is wrong" in cai.reads())
    type_in(cai, "typed", f" {host.lobby.pin} ")
    press(lan, cai, "rename")
    type_in(cai, "typed", "Bo")
    lan.until(lambda: "Bo (2)" in ann.reads())
    press(lan, ann, f"remove:{session(cai).room.you}")
    press(lan, ann, "confirm")
    lan.until(lambda: on(cai, HomePage) and "removed you" in cai.reads())

    type_in(bo, "chat", "<b>hi</b>")
    press(lan, bo, "phrases")
    press(lan, bo, "phrase:thanks")
    lan.until(lambda: "<b>hi</b>\nThank you!" in ann.reads())
    assert not session(bo).room.me.ready
    ann.shell.preferences.change(language="zh")
    assert "谢谢！" in ann.reads() or "font" in ann.reads()
    start(lan, ann, bo)
    assert not bo.update.may_hint and bo.button("coach") is None


def test_a_host_can_forbid_the_counter_and_with_it_the_ladder(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    bo = join(lan, arrive("Bo"), host)
    bo.shell.preferences.change(switches={"dianzi.counter": True, "coach": True})
    for name in ("table_options", "no_counter:True", "close"):
        press(lan, ann, name)
    lan.until(lambda: "Counter\nNot allowed" in bo.reads())
    start(lan, ann, bo)
    assert bo.screen.tracker is None and bo.button("dianzi.counter") is None
    assert bo.shell.page.coach.panel.isVisible() and bo.button("coach_ladder") is None


def test_a_latecomer_may_watch_and_a_leaver_is_told_the_fine(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    bo = join(lan, arrive("Bo"), host)
    start(lan, ann, bo)
    cai = arrive("Cai")
    cai.press("lan")
    type_in(cai, "address", "no address!")
    assert reason_text(Trouble.BAD_ADDRESS) in cai.reads()
    press(lan, cai, f"watch:{host.lobby.table}")
    lan.until(lambda: on(cai, LanTablePage))
    assert cai.update.view.hand == () and not any(each.card for each in cai.picture.cards)

    press(lan, ann, "autoplay")
    lan.until(lambda: "AI plays for them" in cai.reads())
    play_until(lan, [bo], lambda: bo.update.view.fine)
    lan.until_waiting(host, session(bo).guest)
    fine = bo.update.view.fine
    bo.press("leave")
    assert f"fined {fine}" in bo.reads()
    bo.press("confirm")
    lan.until(lambda: on(bo, HomePage) and cai.update.view.over)
    assert bo.shell.library.lifetime_score("dianzi") == cai.update.view.scores[1] == -fine

    press(lan, ann, "leave")
    press(lan, ann, "confirm")
    lan.until(lambda: "The host has closed the table" in cai.reads())
    assert cai.button("rematch") is None and f"−{fine}" in cai.reads()
    press(lan, cai, "close")
    press(lan, cai, "home")
    assert on(cai, HomePage)


@pytest.mark.parametrize("way", ["record", "crash"])
def test_no_other_way_from_the_table_is_fined_unannounced(lan, arrive, tmp_path, way):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    start(lan, ann)
    play_until(lan, [ann], lambda: ann.update.view.fine)
    lan.until_waiting(host, session(ann).guest)
    fine = ann.update.view.fine
    if way == "record":
        save_record(random_match("qianfen", 0)[-1].record, path := tmp_path / "record.json")
        open_file(ann.shell, path)
        press(lan, ann, "confirm")
    else:
        ann.shell.open_sheet(CrashSheet(ann.shell, "", None))
        press(lan, ann, "home")
    assert f"fined {fine}" in ann.reads() and ann.shell.library.lifetime_score("dianzi") == 0
    press(lan, ann, "confirm")
    assert on(ann, ReplayPage if way == "record" else HomePage)
    assert ann.shell.library.lifetime_score("dianzi") == -fine


def test_host_and_guest_both_come_back_after_a_crash(lan, arrive):
    host = host_table(lan, ann := arrive("Ann"), "dianzi")
    bo = join(lan, arrive("Bo"), host)
    start(lan, ann, bo)
    hand = bo.update.view.hand
    session(bo).guest.stop()
    session(bo).is_over = True
    lan.until(lambda: "Connection lost" in ann.reads())
    play_until(lan, [ann], lambda: ann.update.view.turn == bo.update.view.seat)
    assert ann.status.startswith("Bo lost the connection")
    return_to_seat((bo := arrive("Bo")).shell)
    lan.until(lambda: on(bo, LanTablePage))
    assert bo.update.view.hand == hand
    lan.until(lambda: "lost the connection" not in ann.status)

    session(ann).guest.stop()  # or the dead window would come back for its seat
    crash(host)
    lan.until(lambda: bo.shell.sheets)
    ann = arrive("Ann")
    assert len(ann.shell.library.unfinished(Kind.HOSTED)) == 1
    ann.press("lan")
    ann.press("reopen")
    lan.until(lambda: on(ann, LanTablePage) and not bo.shell.sheets)
    assert (ann.update.view.seat, bo.update.view.hand) == (0, hand)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_view_that_fits_the_schema_but_makes_no_sense_does_not_break_the_window(lan, arrive, game):
    bo, outcomes = arrive("Bo"), set()
    room = json.loads(encode(lan.join(lan.host(game)).room)) | {"playing": True}
    view = random_match(game, 1)[-1].match.view(0)
    update = json.loads(encode(UpdateWriter().write("0" * 32, Update(game, 1, view))))
    for field, value in update["results"][-1].items():
        if isinstance(value, int | list) and not isinstance(value, bool):
            senseless = changed(update, ("results", -1, field), 77 if isinstance(value, int) else [])
            reasons = []
            visit = join_table(
                bo.shell, Ticket(lan.impostor(room, senseless), "Bo"), TicketStore(), reasons.append
            )
            lan.until(lambda visit=visit: visit.guest.seat or visit.is_over)
            outcomes.add(reasons[0] if reasons else type(bo.shell.page))
            bo.shell.go_home()
    assert outcomes == {LanTablePage, Trouble.SENSELESS}


def test_the_host_chooses_an_address_and_is_told_of_the_firewall(lan, arrive, monkeypatch, tmp_path):
    answer = windows_answers(monkeypatch, tmp_path, UNRULED)
    host = host_table(lan, ann := arrive("Ann"), "qianfen")
    press(lan, ann, "reach")
    assert "Only this computer" in ann.reads() and ann.button("choose_address") is None
    press(lan, ann, "close")
    on_paper(monkeypatch, host.listener)
    host.listener.check_firewall()
    lan.until(lambda: "The firewall keeps guests out" in ann.button("reach").text())
    press(lan, ann, "choose_address")
    press(lan, ann, "pick:198.51.100.5")
    assert "198.51.100.5" in ann.reads() and "192.0.2.5" not in ann.reads()
    assert ann.shell.preferences.settings.shown_network == "Ethernet"
    press(lan, ann, "reach")
    press(lan, ann, "copy_path")
    assert "wf.msc" in ann.reads() and QApplication.clipboard().text() in ann.reads()

    def comes_back_to_the_window():
        QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
        return "Windows Firewall lets guests in" in ann.reads()

    answer.write_text(json.dumps(UNRULED | {"profiles": []}))
    lan.until(comes_back_to_the_window)


def test_each_window_is_told_why_an_earlier_release_turns_the_suits_off(lan, arrive):
    ann, bo = arrive("Ann"), arrive("Bo")
    host = host_table(lan, ann, "dianzi")
    join(lan, bo, host)
    assert session(bo).room.terms.options["dianzi_suits"]
    earlier = lan.raw(host, hello())
    lan.until(lambda: all("an older version of the app" in each.reads() for each in (ann, bo)))
    bo.shell.preferences.change(language="zh")
    lan.until(lambda: "Raw 用的是旧版本" in bo.reads())
    earlier.send({"type": "leave"})
    lan.until(lambda: not any(each.button("notice:withheld") for each in (ann, bo)))
