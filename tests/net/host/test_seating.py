from random import Random

import pytest

from qianfen_desktop.net.host import seating
from qianfen_desktop.net.host.evening import ScoredRound, Spell, credit
from qianfen_desktop.net.host.lobby import Lobby
from qianfen_desktop.net.protocol.messages import Hello, Terms, Turns
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.record import RoundRecord


def party(names, changes="by_hand"):
    lobby = Lobby(Terms("qianfen"), turns=Turns(changes))
    for name in names:
        come(lobby, name)
    seating.change(lobby, None)
    return lobby


def come(lobby, name, token=None, playing=False, **fields):
    return lobby.admit(Hello(1, token or f"{ord(name):032x}", name, evening=True, **fields), playing)


def order(lobby):
    """The seats, then the queue."""
    seated = "".join(each.name if (each := lobby.member_at(seat)) else "-" for seat in range(4))
    return seated + " " + "".join(lobby.member(each).name for each in lobby.queue)


@pytest.mark.parametrize(
    ("names", "changes", "scores", "after"),
    [
        ("ABCDEF", "by_hand", (0, 60, 0, 60), ["ABCD EF"]),
        ("ABCDEF", "rotation", (0, 60, 0, 60), ["EFCD AB", "EFAB CD", "CDAB EF"]),
        ("ABCDE", "rotation", (0, 0, 0, 0), ["EBCD A", "EACD B"]),
        ("ABCDEF", "losers", (65, 35, 65, 35), ["AECF BD", "ABCD EF"]),
        ("ABCDE", "losers", (0, 60, 0, 60), ["EBCD A", "EBAD C"]),
        ("ABCDEF", "losers", (2, 2, -6, 2), ["ABED FC"]),
        ("ABCDEF", "losers", (50, 50, 50, 50), ["ABCD EF"]),
        ("ABC", "rotation", (0, 60, 0, 60), ["ABC- "]),
    ],
)
def test_taking_turns(names, changes, scores, after):
    lobby = party(names, changes)
    for expected in after:
        seating.change(lobby, scores)
        assert order(lobby) == expected


def test_a_latecomer_takes_the_ais_seat_and_nobody_makes_way_for_them():
    lobby = party("ABC", "rotation")
    come(lobby, "D", playing=True)
    assert order(lobby) == "ABC- D"
    seating.change(lobby, (0, 60, 0, 60))
    assert order(lobby) == "ABCD "


def test_someone_in_the_queue_who_is_away_is_passed_over():
    lobby = party("ABCDEF", "losers")
    lobby.member(5).away = True
    seating.change(lobby, (2, 2, -6, 2))
    assert order(lobby) == "ABFD EC"


@pytest.mark.parametrize("again", [{"name": "A", "token": "f" * 32}, {"name": "Z", "token": f"{65:032x}"}])
def test_whoever_has_seen_a_hand_waits_for_the_deal_even_if_they_leave_and_come_again(again):
    lobby = party("AB")
    lobby.drop(lobby.member_at(0))
    back = come(lobby, **again, playing=True, watch=True)
    seating.ask_to_look(lobby, back, 1)
    seating.take_free(lobby, back, 2)
    assert (back.asks_to_see, back.seat, back.wants) == (None, None, 2)
    seating.change(lobby, None)
    assert back.seat == 2


def test_a_hand_is_shown_only_if_both_wish_it_and_only_by_that_player():
    lobby = party("ABCDEF")
    a, b, _, _, e, f = lobby.members
    seating.show_hand(a, e, True)
    seating.ask_to_look(lobby, e, 0)
    seating.show_hand(b, e, True)
    assert e.looks_at is None
    seating.show_hand(a, e, True)
    assert e.looks_at == 0
    seating.put(lobby, f, 0, playing=True)
    assert (e.looks_at, e.seen) == (None, 0)


def test_lots_give_every_pairing():
    partners = set()
    for seed in range(20):
        seating.draw_lots(lobby := party("ABCDE"), Random(seed))
        seats = order(lobby)
        assert sorted(seats[:4]) == list("ABCD") and seats[5:] == "E"
        partners.add(seats[(seats.index("A") + 2) % 4])
    assert partners == set("BCD")


@pytest.mark.parametrize(
    ("spells", "last", "expected"),
    [
        ([(0, None, True), (4, 7, False)], "play", (7, True)),
        ([(0, None, True), (6, 7, False)], "play", (None, False)),
        ([(0, 7, False), (6, 8, False)], "play", (7, True)),
        ([(0, 7, False), (2, 7, True)], "play", (7, False)),
        ([(0, 7, False), (9, 8, True)], "leave", (8, True)),
    ],
)
def test_a_round_is_theirs_who_had_the_seat_for_most_of_it(spells, last, expected):
    recorded = RoundRecord(0, (), (*[Action(0, "play")] * 9, Action(0, last)))
    assert credit([Spell(0, (0, at), *rest) for at, *rest in spells], 0, 0, recorded) == expected


def test_a_host_who_shares_the_screen_keeps_their_name_and_score_on_a_phone_and_back():
    lobby = party("AB")
    host = lobby.members[0]
    lobby.book("m", [ScoredRound("m", "qianfen", {host.id: 65})])
    lobby.use_screen(host, True)
    phone = come(lobby, "A", "f" * 32)
    assert [(each.id, each.name) for each in lobby.standings] == [(phone.id, "A")] == [(1, phone.name)]
    lobby.drop(phone)
    lobby.use_screen(host, False)
    assert [(each.id, each.name) for each in lobby.standings] == [(host.id, "A")]


def test_a_host_who_takes_the_screen_back_at_a_full_table_joins_the_queue():
    lobby = party("ABCDE")
    lobby.use_screen(host := lobby.members[0], True)
    seating.fill(lobby)
    lobby.use_screen(host, False)
    assert order(lobby) == "EBCD A"
