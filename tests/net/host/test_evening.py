"""People come and go at a real host, and the score goes on."""

from collections import Counter
from random import Random

import pytest

from qianfen_desktop.model.bot import Bot
from qianfen_desktop.net.guest import evening_screen
from qianfen_desktop.net.protocol.messages import Farewell, GiveSeat, Look, Show, Sit, Terms, Turns
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.storage.library import Library
from qianfen_desktop.storage.settings import Settings
from tests.net.builders import as_bot, hello
from tests.net.test_faults import dianzi_in_play
from tests.net.web.builders import Browser, web_host
from tools.lan_evenings import play_evening


def scores(guest):
    return {each.name: each.score for each in evening_screen.ranking(guest.room)}


def summary_of(guest):
    interaction = Interaction(guest.latest.game, Settings())
    interaction.receive(guest.latest)
    return interaction.screen().summary


def at_summary(lan, host, *guests):
    """The AI plays for them until the round has ended."""
    ended = len(host.match.table.position.match.results)
    with lan._qtbot.waitSignal(
        host.match.table.moved,
        check_params_cb=lambda position: len(position.match.results) > ended and not host.set_paused(True),
        timeout=90_000,
    ):
        for guest in guests:
            host.stand_in(guest.room.you)
    for member in host.lobby.members:
        member.autoplay = False
    host.set_paused(False)
    lan.until(lambda: all(each.latest.awaited and not each.latest.paused for each in guests))


def test_each_round_counts_for_the_person_who_played_it(lan):
    host = lan.host(remote=1, options={"target": 200})
    ann = lan.join(host, evening=True)
    lan.play(host, ann)
    bo = lan.join(host, "Bo", watch=True, evening=True)
    at_summary(lan, host, ann)
    assert evening_screen.waiting_text(ann.room) == "Waiting for Ann to go on."
    ann.send(GiveSeat(bo.room.you))
    as_bot(bo)
    lan.until(lambda: not host.playing and not host.owes_record)
    first, *rest = (each.scored[0] for each in host.match.table.position.match.results)
    assert rest and scores(ann) == {"Ann": first, "Bo": sum(rest)}
    team = next(each for each in summary_of(bo).ranking if each.own)
    assert {f"Bo {len(rest)}", "Ann 1"} < set(team.note.removeprefix("Rounds played: ").split(" · "))
    (library := Library()).add(*bo.history[-1])
    assert (library.lifetime_score("qianfen"), library.history()[0].absent_rounds) == (sum(rest), {0})
    entry, record = ann.history[-1]
    assert (entry.practice_rounds, entry.absent_rounds, entry.seat) == (
        {0},
        set(range(1, len(record.rounds))),
        0,
    )


@pytest.mark.parametrize(("who", "held"), [("plays", [0]), ("watches", [0, 1, 2, 3]), ("has gone", [])])
def test_the_ai_leaves_a_summary_up_for_whoever_is_reading(lan, monkeypatch, who, held):
    monkeypatch.setattr("qianfen_desktop.net.host.match.summary_time", lambda pace: 600_000)
    host = lan.host(remote=1, options={"target": 1000})
    ann = lan.join(host, watch=who == "watches")
    if who == "has gone":
        ann.leave()
        lan.until(lambda: ann.reasons)
    host.start()
    host.stand_in(ann.room.you)
    table = host.match.table
    lan.until(lambda: table.position.match.results)
    if held:
        lan.until(lambda: sorted(table.awaited()) == held)
        assert all(host.match.drivers[seat].bot._timer.remainingTime() > 500_000 for seat in held)
    if who == "plays":
        ann.seat.go_on(table.update_for(0).number)
    if who != "watches":
        lan.until(lambda: len(table.position.record.rounds) > 1)


def test_a_change_of_seats_is_announced_and_is_not_made_again_when_the_match_is_ended_early(lan):
    host = lan.host(options={"target": 1000})
    people = [lan.join(host, name, evening=True) for name in "ABCDE"]
    host.set_turns(Turns("rotation", each_round=True))
    host.start(Random(1))
    at_summary(lan, host, *people[:4])
    assert evening_screen.onward(people[1].room, people[1].latest).news == [
        "Sitting down next: E",
        "Making way: A",
    ]
    for each in people[:4]:
        each.seat.go_on(each.latest.number)
    lan.until(lambda: people[4].room.me.seat == 0)
    host.settle()
    assert [each.seat for each in host.lobby.members] == [None, 1, 2, 3, 0]


def test_stepping_out_costs_nothing_and_the_seat_waits_through_the_next_match(lan):
    host, ann, bo = dianzi_in_play(lan)
    ann.step_out()
    lan.until(lambda: ann.reasons == [Farewell.STEPPED_OUT] and bo.room.person_at(0).stepped_out)
    lan.until(lambda: bo.latest.view.results)
    host.settle()
    assert "abandoned" not in str([each.report() for each in bo.latest.view.results])
    host.set_terms(Terms("qianfen"))
    host.set_pace(100)
    host.start()
    again = lan.join(host, ticket=ann.ticket)
    lan.until(lambda: again.latest and again.history)
    assert [each.name for each in again.room.people] == ["Ann", "Bo"]
    assert (again.latest.game, again.latest.watching, again.history[0][0].game) == (
        "qianfen",
        False,
        "dianzi",
    )


def test_a_leavers_seat_loses_their_name_and_their_score_goes_on_when_they_come_again(lan):
    host, ann, bo = dianzi_in_play(lan)
    fine = ann.latest.view.fine
    host.set_pace(100)
    ann.leave()
    lan.until(lambda: scores(bo) == {"Ann": -fine})
    assert bo.latest.names[0] == "Ann"  # on the summary
    for seat in range(4):
        host.match.table.go_on(seat, host.match.table.update_for(seat).number)
    again = lan.join(host, evening=True)
    again.send(Sit(2))
    lan.until(lambda: bo.latest.names[2] == "Ann" and again.latest.view.hand)
    assert bo.latest.names[0] != "Ann" and [each.own for each in evening_screen.ranking(again.room)] == [True]


def test_a_match_that_is_ended_early_ends_for_an_earlier_release_too(lan):
    host = lan.host(remote=1, options={"target": 1000})
    lan.play(host, ann := lan.join(host))
    earlier = lan.raw(host, hello(watch=True))
    at_summary(lan, host, ann)
    standing = ann.latest.view.scores
    ann.seat.go_on(ann.latest.number)
    lan.until(lambda: not ann.latest.view.round_over)
    host.settle()
    lan.until(lambda: ann.records and earlier.all("match_record"))
    assert (ann.latest.view.over, ann.latest.view.scores, len(ann.records[0].rounds)) == (True, standing, 1)
    assert earlier.all("update")[-1]["view"]["over"]


def test_the_clock_can_be_set_in_mid_turn(lan):
    host, ann, _ = dianzi_in_play(lan)
    host.set_clock(30)
    lan.until(lambda: ann.seat.clock)
    assert 20_000 < ann.seat.clock.remainingTime() <= 30_000
    host.set_clock(0)
    lan.until(lambda: ann.seat.clock is None)


def test_a_phone_looks_over_a_shoulder_with_the_coach_until_the_player_ends_it(lan):
    host = web_host(lan, "dianzi", remote=1)
    lan.play(host, ann := lan.join(host, evening=True))
    phone = Browser(lan, host).join("Bo", watch=True)
    phone.do("choose", offer="look:0")
    lan.until(lambda: evening_screen.request(ann.room))
    assert not phone.poll()["match"]["screen"]["hand"]
    assert phone.state["room"]["shoulders"] == ["Waiting for Ann to answer"]
    ann.send(Show(2, True))
    state = phone.until(lambda _: phone.screen["hand"])
    shown = Counter(face["card"] for group in phone.screen["hand"] for face in group["faces"])
    assert shown == Counter(card.name for card in ann.latest.view.hand)
    assert state["match"]["coach"] and not phone.screen["choices"]
    assert state["room"]["shoulders"] == ["Bo sees Ann's hand"]
    assert [offer["name"] for offer in state["room"]["prompt"]["offers"]] == ["queue"]
    ann.send(Show(2, False))
    state = phone.until(lambda _: not phone.screen["hand"])
    assert state["room"]["shoulders"] == ["Ann would rather not show the hand"]
    assert not evening_screen.shoulders(ann.room)
    ann.send(Look(1))
    assert phone.do("choose", offer="take:1")["match"]["screen"]["watching"]


def test_a_phone_comes_late_steps_out_and_returns(lan):
    host = web_host(lan, "dianzi", remote=1)
    lan.play(host, lan.join(host))
    phone = Browser(lan, host).join("Bo")
    assert phone.state["room"]["prompt"]["text"] == "You sit down at the next deal."
    phone.do("choose", offer="sit_now")
    hand = phone.until(lambda _: phone.screen["hand"])["match"]["screen"]["hand"]
    host.nudge(2)
    phone.until(lambda state: state["room"]["nudges"])
    phone.do("choose", offer="step_out")
    assert phone.until(lambda state: state["entrance"])["entrance"]["has_place"]
    assert phone.join("Bo").screen["hand"] == hand and len(host.lobby.members) == 2


@pytest.mark.parametrize("seed", range(2))
def test_a_random_evening_neither_hangs_nor_leaks_and_adds_up(lan, seed):
    play_evening(seed, tally := Counter())
    assert tally["start"]


def test_an_ai_guest_that_has_made_way_only_watches(lan):
    host = lan.host(remote=1)
    lan.play(host, ann := lan.join(host))
    lan.join(host, "Bo", watch=True)
    host.seat(2, 0)
    lan.until(lambda: ann.latest.watching and ann.latest.view.turn == 0)
    assert Bot(ann.seat, "easy", lambda: 0)._pending is None
