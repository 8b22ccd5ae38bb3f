from dataclasses import replace

import pytest

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model.replay import Replay
from qianfen_desktop.rules.replay import positions
from tests.rules.random_matches import random_match
from tests.storage.builders import played

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.parametrize("game", GAME_NAMES)]


def walk(replay, move, until):
    places = [(replay.round, replay.at)]
    while not until():
        move()
        places.append((replay.round, replay.at))
    return places


def test_playing_shows_every_position_with_its_events_and_then_stops(game, qtbot):
    record = played(game)[-1].record
    replay, shown = Replay(record, viewer=2), []
    replay.pace = 0
    replay.updated.connect(shown.append)
    replay.play()
    qtbot.waitUntil(lambda: not replay.playing)
    expected = list(positions(record))[2:]
    assert [(u.view, u.events) for u in shown] == [(p.match.view(2), p.events) for p in expected]
    assert all(update.watching for update in shown)


def test_stepping_back_retraces_the_steps_forward(game):
    replay = Replay(played(game)[-1].record)
    forward = walk(replay, replay.forward, lambda: replay.at_end)
    assert walk(replay, replay.back, lambda: replay.round == replay.at == 0) == forward[::-1]


def test_a_step_by_hand_passes_on_the_events_of_all_that_it_skips(game):
    record = played(game)[-1].record
    replay, events = Replay(record), []
    replay.updated.connect(lambda update: events.extend(update.events))
    walk(replay, replay.forward, lambda: replay.at_end)
    assert events == [event for position in positions(record) for event in position.events]


@pytest.mark.parametrize("seed", range(3))
def test_each_trick_is_reached_just_before_its_lead(game, seed):
    replay = Replay(random_match(game, seed)[-1].record)
    starts = [replay.positions[at].match.view(0) for at in replay.trick_starts]
    assert [(len(view.tricks), view.trick.cards) for view in starts] == [(n, ()) for n in range(len(starts))]
    assert len(starts) >= len(replay.positions[-1].match.view(0).tricks)
    last = len(replay.positions) - 1
    jumps = walk(replay, replay.next_trick, lambda: replay.at == last)
    assert [at for _, at in jumps] == [0, *replay.trick_starts, last]
    assert walk(replay, replay.previous_trick, lambda: replay.round == replay.at == 0) == jumps[::-1]


def test_one_seats_view_has_no_other_hand(game):
    replay = Replay(played(game)[-1].record)
    replay.go_to(0, 5)
    assert replay.latest.open_hands == replay.position.match.hands
    replay.watch(3, open_hands=False)
    assert (replay.latest.view, replay.latest.open_hands) == (replay.position.match.view(3), None)


def test_a_round_without_actions_can_be_watched(game):
    record = played(game)[-1].record
    replay = Replay(replace(record, rounds=(replace(record.rounds[0], actions=()),)))
    walk(replay, replay.next_trick, lambda: replay.at_end)
    assert (replay.trick, replay.position.match.in_round) == (0, True)
