from random import Random

import pytest

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model.pace import offer_time
from qianfen_desktop.model.table import Table
from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.host.match import HostedMatch
from qianfen_desktop.net.protocol.messages import Autoplay, Terms
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.qianfen.view import Phase
from qianfen_desktop.rules.record import Record, RoundRecord
from qianfen_desktop.storage import statistics
from qianfen_desktop.storage.library import Library
from tests.net.builders import as_bot, hello
from tests.rules.qianfen.builders import called, dealt, until

CLOCK = 60_000


def time_left(match, seat):
    return match.drivers[seat].time_left(match.table.update_for(seat).view)


def at_the_offer(lan, people, pace):
    offer = until(Phase.OFFER, called(dealt("KS KH KD KC 10S 10H 5S 2S |||"), 0, "2S"))
    table = Table(Position(Record("qianfen", rounds=(RoundRecord(0, ()),)), offer), pace=pace)
    lobby = Lobby(Terms("qianfen"), members=[Member(seat, "", "", seat) for seat in range(people)])
    match = HostedMatch("", table, lobby, {})
    match.turn_time = CLOCK
    match.setParent(lan)
    match.follow_players()
    match.start()
    return match, table.seats[0]


def test_a_dealer_who_declines_a_redeal_has_a_whole_turn_to_bury(lan):
    match, seat = at_the_offer(lan, 1, pace=0)
    lan.until(lambda: time_left(match, 0) < CLOCK - 300)
    before = time_left(match, 0)
    match.table.start()  # the same question again
    left = time_left(match, 0)
    assert left <= before
    seat.act(Action(0, "keep"), seat.latest.number)
    assert (seat.latest.view.phase, seat.latest.view.turn) == (Phase.BURYING, 0)
    assert time_left(match, 0) > left


def test_among_people_only_the_seat_with_an_offer_is_told_its_time_and_it_cannot_time_out(lan):
    match, _ = at_the_offer(lan, 2, pace=1)
    assert 0 < time_left(match, 0) <= offer_time(1)
    assert time_left(match, 1) is None and not match.drivers[0].clock.isActive()


def switch(lan, guest, on):
    guest.send(Autoplay(on))
    lan.until(lambda: guest.room.me.autoplay is on)


def test_switching_play_for_me_does_not_refill_the_clock(lan):
    host = lan.host("dianzi", 1, turn_seconds=60)
    lan.play(host, ann := lan.join(host))
    host.set_pace(100)
    lan.until(lambda: time_left(host.match, 0) < CLOCK - 500)
    switch(lan, ann, True)
    assert time_left(host.match, 0) is None
    switch(lan, ann, False)
    assert time_left(host.match, 0) < CLOCK - 500


def test_taking_over_after_the_time_is_up_leaves_that_move_to_the_ai(lan):
    host = lan.host("dianzi", 1, turn_seconds=60)
    lan.play(host, ann := lan.join(host))
    host.set_pace(100)
    host.match.drivers[0].clock.start(0)
    lan.until(lambda: ann.room.me.autoplay)
    bot, number = host.match.drivers[0].bot, ann.seat.latest.number
    switch(lan, ann, False)
    assert host.match.drivers[0].bot is bot
    host.set_pace(0)
    bot._timer.start(0)
    lan.until(lambda: ann.seat.latest.number > number)
    lan.until_waiting(host, ann)
    assert time_left(host.match, 0) > 0 and not ann.room.me.autoplay


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("ai_moves", ["none", "one", "all"])
@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_round_counts_unless_an_ai_made_most_of_the_moves(lan, game, ai_moves, who):
    library = Library()
    host = lan.host(game, 1, library=library if who == "host" else None)
    ann = lan.join(host)
    host.lobby.members[0].hosting = who == "host"
    lan.play(host, ann)
    if ai_moves != "none":
        host.set_pace(100)
        switch(lan, ann, True)
        number = ann.seat.latest.number
        host.match.drivers[0].bot._timer.start(0)
        lan.until(lambda: ann.seat.latest.number > number)
        switch(lan, ann, ai_moves == "all")
        host.set_pace(0)
        host.match.table.pause()
        host.match.table.start()
    if ai_moves != "all":
        as_bot(ann)
    lan.until(lambda: ann.records)
    if who == "guest":
        library.add(*ann.history[-1])
    score, rounds = ann.seat.latest.view.scores[0], library.history()[0].rounds
    assert score != 0
    expected = (0, rounds) if ai_moves == "all" else (score, 0)
    assert (library.lifetime_score(game), statistics.practice_rounds(library, game)) == expected


def test_number_rises_with_deals_actions_and_the_close_of_a_round_and_is_0_for_a_spectator(lan):
    host = lan.host(remote=0)
    watcher, numbers = lan.raw(host, hello(watch=True)), []
    lan.until(lambda: watcher.heard)
    host.start(Random(1))
    host.match.table.seats[0].updated.connect(lambda update: numbers.append(update.number))
    lan.until(lambda: watcher.all("match_record"))
    position = host.match.table.position
    marks = sum(1 + len(each.actions) for each in position.record.rounds)
    assert numbers[-1] == marks + len(position.match.results)
    assert {each["number"] for each in watcher.all("update")} == {0}
