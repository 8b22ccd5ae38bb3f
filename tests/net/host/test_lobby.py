from qianfen_desktop.net.host.lobby import Lobby
from qianfen_desktop.net.host.seating import sit
from qianfen_desktop.net.protocol import limits
from qianfen_desktop.net.protocol.messages import Farewell, Hello, Terms


def seated(*names, levels=(None,) * 4):
    lobby = Lobby(Terms("qianfen"), list(levels))
    return lobby, *(lobby.admit(Hello(1, f"{at:032x}", name), False) for at, name in enumerate(names))


def test_guests_take_the_open_seats_in_order_until_the_table_is_full():
    _, ann, bo, cai = seated("Ann", "Bo", "Cai", levels=("easy", None, "easy", None))
    assert (ann.seat, bo.seat, cai) == (1, 3, Farewell.FULL)


def test_two_guests_with_one_name_are_told_apart():
    lobby, first, second, third = seated("小李", "小李", "Bo")
    lobby.rename(third, " 小李\n")
    lobby.rename(first, "小李")
    assert [each.name for each in (first, second, third)] == ["小李", "小李 (2)", "小李 (3)"]


def test_a_name_is_one_plain_line():
    assert [each.name for each in seated("A\u202e\x00nn\r\n <b>", "\t")[1:]] == ["Ann <b>", "?"]


def test_a_swap_between_guests_takes_both():
    lobby, ann, bo = seated("Ann", "Bo")
    sit(lobby, ann, 1)
    assert (ann.seat, ann.wants, bo.seat) == (0, 1, 1)
    sit(lobby, bo, 0)
    assert (ann.seat, bo.seat, ann.wants, bo.wants) == (1, 0, None, None)


def test_a_wish_to_swap_lapses_when_the_other_moves():
    lobby, ann, bo, cai = seated("Ann", "Bo", "Cai")
    sit(lobby, ann, 1)
    sit(lobby, bo, 3)
    sit(lobby, cai, 1)
    sit(lobby, cai, 0)
    assert (ann.seat, cai.seat) == (0, 1)


def test_the_host_and_an_ai_need_not_be_asked():
    lobby, ann, bo = seated("Ann", "Bo", levels=(None, None, None, "easy"))
    ann.hosting = True
    sit(lobby, ann, 1)
    sit(lobby, bo, 3)
    assert (ann.seat, bo.seat, lobby.levels) == (1, 3, ["easy", None, None, None])


def test_a_spectator_may_take_a_seat_that_no_person_has():
    lobby, ann, bo = seated("Ann", "Bo", levels=(None, None, "easy", None))
    sit(lobby, bo, None)
    sit(lobby, bo, ann.seat)
    assert bo.seat is None
    sit(lobby, bo, 2)
    assert bo.seat == 2


def test_there_is_room_for_only_so_many_spectators():
    (lobby,) = seated()
    answers = [lobby.admit(Hello(1, f"{at:032x}", watch=True), True) for at in range(limits.WATCHERS + 1)]
    assert [answer is Farewell.FULL for answer in answers] == [False] * limits.WATCHERS + [True]
