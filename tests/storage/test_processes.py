import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import settled
from qianfen_desktop.storage import statistics
from qianfen_desktop.storage.entry import Kind
from tests.storage.builders import watched_library
from tests.storage.player import fingerprint

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the players are forked")


@contextmanager
def players():
    command, root = [sys.executable, "-m", "tests.storage.player"], Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, cwd=root, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def reports(process):
    """Up to and including the one that the player has ended."""
    for line in process.stdout:
        yield (words := line.split())
        if words[0] == "ended":
            return


def assert_each_result_counts_once(library):
    assert library.database.read("PRAGMA integrity_check") == [("ok",)]
    for game in GAME_NAMES:
        matches = [settled(library.position(entry.id).match) for entry in library.history(game)]
        tally = statistics.tallies(library, game).get("easy", statistics.Tally())
        assert library.lifetime_score(game) == sum(match.scores[0] for match in matches)
        assert tally.rounds == sum(result.counts for match in matches for result in match.results)
        assert tally.matches == sum(match.over for match in matches)


def test_a_hundred_kills_lose_no_action_and_count_no_result_twice(home, tmp_path, monkeypatch):
    rng, last, phases = Random(4), {}, set()
    with players() as process:
        for kill in range(100):
            game = GAME_NAMES[kill % 2]
            print(game, kill, 1000, file=process.stdin)
            said = reports(process)
            pid = int(next(said)[1])
            # Some die while opening or making the database.
            heard = list(islice(said, rng.randrange(30) if kill > 3 and kill % 7 else 0))
            time.sleep(rng.uniform(0, 0.012))
            os.kill(pid, signal.SIGKILL)
            *heard, ended = *heard, *said
            assert ended == ["ended", str(-signal.SIGKILL)]
            assert all(words[0] == "stored" for words in heard)
            if heard:
                last[game] = heard[-1][1:]
            if game not in last:
                continue
            # A copy is examined, so that the next player finds the files just as the kill left them.
            monkeypatch.setenv("QIANFEN_HOME", str(shutil.copytree(home, tmp_path / "copy")))
            library, problems = watched_library()
            match_id, (round_index, actions, steps, told) = last[game][0], map(int, last[game][1:])
            position = library.position(match_id)
            rounds = position.record.rounds
            assert fingerprint(position.record.before(round_index, actions)) == told
            assert (len(rounds) - 1, len(rounds[-1].actions), position.steps) >= (round_index, actions, steps)
            assert position.match.over or library.unfinished(Kind.PRACTICE, game=game)[0].id == match_id
            phases.add((game, position.match.view(0).phase))
            if kill % 50 == 49:
                assert_each_result_counts_once(library)
            assert problems == []
            library.close()
            shutil.rmtree(tmp_path / "copy")
    assert len(phases) >= 5


def test_two_copies_that_start_and_play_at_once_keep_all_their_matches():
    with players() as one, players() as other:
        for process, game in zip((one, other), GAME_NAMES, strict=True):
            print(game, 0, 1, file=process.stdin)
        for process in (one, other):
            said = list(reports(process))
            assert {words[0] for words in said} == {"started", "stored", "ended"}
            assert said[-1] == ["ended", "0"]
    library, problems = watched_library()
    assert sorted(entry.game for entry in library.history() if entry.over) == sorted(GAME_NAMES)
    assert_each_result_counts_once(library)
    assert problems == []


def test_a_match_is_free_again_when_the_process_that_played_it_dies():
    library, _ = watched_library()
    with players() as process:
        print("qianfen", 0, 1000, file=process.stdin)
        said = reports(process)
        pid, match_id = int(next(said)[1]), next(said)[1]
        os.kill(pid, signal.SIGSTOP)
        assert library.in_use(match_id)
        os.kill(pid, signal.SIGKILL)
        list(said)
        assert not library.in_use(match_id)
