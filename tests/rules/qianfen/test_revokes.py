"""Hiding a card: Q22 and Q23."""

from qianfen_desktop.rules.cards import parse_cards
from tests.rules.qianfen.builders import play, playing


def settle(hands, *tricks, **setting):
    return play(playing(hands, revokes="penalised", **setting), *tricks).results[-1]


def voids(result):
    return [(void.trick, void.seat) for void in result.void_plays]


def test_q22_a_revoke_is_void_and_so_is_the_later_play_of_the_card_kept_back():
    result = settle(
        "AD 3C 3H | 4S 4C 4D | 5D 5C 5H | 6D 6C 6H",
        "AD | 4S | 5D | 6D",
        "4C | 5C | 6C | 3C",
        "6H | 3H | 4D | 5H",
    )
    assert voids(result) == [(0, 1), (2, 1)]
    assert result.void_plays[0].kept_back == parse_cards("4D")


def test_q22_every_card_of_the_class_that_was_kept_back_is_tainted():
    result = settle(
        "AD 3C 3H | 4S 4D 7D | 5D 5C 5H | 6D 6C 6H",
        "AD | 4S | 5D | 6D",
        "4D | 5C | 6C | 3C",
        "7D | 5H | 6H | 3H",
    )
    assert voids(result) == [(0, 1), (1, 1), (2, 1)]


def test_q22_following_a_throw_with_too_few_of_its_class_is_a_revoke():
    result = settle(
        "AD KD 3C | 3D 4D 4C | 5D 6D 5C | 7D 8D 6C", "AD KD | 3D 4C | 5D 6D | 7D 8D", "3C | 4D | 5C | 6C"
    )
    assert voids(result) == [(0, 1), (1, 1)]


def test_q22_a_player_without_the_class_cannot_revoke():
    assert voids(settle("AD 3C | 2D 4C | 5D 5C | 6D 6C", "AD | 2D | 5D | 6D", "4C | 5C | 6C | 3C")) == []


def test_q22_of_a_failed_throw_only_the_card_led_is_looked_at():
    # Seat 1 hides the king, then throws it with the 4, which alone is led.
    result = settle(
        "3D AD 3C | 4S KD 4D | 5D 5C 5H | 6D 6C 6H",
        "3D | 4S | 5D | 6D",
        "KD 4D | 5C | 6C | AD",
        "3C | KD | 5H | 6H",
    )
    assert [void.cards for void in result.void_plays] == [parse_cards(card) for card in ("4S", "4D", "KD")]


def test_q22_one_card_follows_a_failed_throw_without_a_revoke():
    result = settle("AD QD | KD 3D | 5D 6D | 7D 8D", "AD QD | KD | 5D | 7D", "3D | 6D | 8D | AD")
    assert voids(result) == []


def test_q23_play_goes_on_as_if_nothing_had_happened():
    match = play(playing("AD 3C | 4S 4D | KD 5C | 6D 6C", revokes="penalised"), "AD | 4S | KD | 6D")
    assert (match.turn, match.view(0).captured, match.results) == (1, parse_cards("KD"), ())


def test_q23_a_trick_with_one_teams_void_play_goes_to_the_other_team():
    result = settle("AD 3C | 4S 4D | KD 5C | 6D 6C", "AD | 4S | KD | 6D", "4D | 5C | 6C | 3C")
    assert (result.points_as_played, result.points, result.scored) == (15, 0, (200, 0))


def test_q23_the_partners_win_is_lost_with_the_void_play():
    result = settle("AD 3C | 3D AC | 10C KD | 6D 6C", "AD | 3D | 10C | 6D", "3C | AC | KD | 6C")
    assert (result.points_as_played, result.points) == (10, 20)


def test_q23_a_trick_with_void_plays_by_both_teams_stays_as_played():
    result = settle("AD 3C | 4S 4D | KC 5D | 6D 6C", "AD | 4S | KC | 6D", "4D | 5D | 6C | 3C")
    assert voids(result) == [(0, 1), (0, 2), (1, 1), (1, 2)]
    assert (result.points_as_played, result.points) == (10, 10)


def test_q23_the_last_trick_as_settled_decides_the_kitty():
    kitty = {"kitty": "last_trick", "buried": "KH 10H"}
    lost = settle("AD 3C | 4S 4D | 7D 7C | 6D 6C", "AD | 4S | 7D | 6D", "4D | 7C | 6C | 3C", **kitty)
    gained = settle("AD AC | 3D 3C | 7C 7D | 6D 6C", "AD | 3D | 7C | 6D", "AC | 3C | 7D | 6C", **kitty)
    assert (lost.points, gained.points) == (0, 20)
