from dataclasses import replace

import pytest
from msgspec.structs import replace as amended

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import Action, settled
from qianfen_desktop.storage import statistics
from qianfen_desktop.storage.claims import InUseError
from qianfen_desktop.storage.entry import PEOPLE, Entry, Kind
from qianfen_desktop.storage.library import DamagedMatchError, Library
from qianfen_desktop.storage.statistics import Tally
from tests.rules.random_matches import random_match
from tests.storage.builders import first, played, practice


@pytest.fixture
def library():
    return Library()


def test_nothing_is_made_before_the_first_use(library, home):
    assert not home.exists()
    assert library.history() == []
    assert (home / "qianfen.db").exists()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_kind_of_position_comes_back_exactly(library, game):
    kinds = {}
    for seed in range(6):
        for position in random_match(game, seed):
            match = position.match
            kinds.setdefault((match.view(0).phase, match.beat, position.steps > 0), position)
    assert len(kinds) > 8
    for position in kinds.values():
        assert Library().position(library.save(practice(game), position).id) == position


def test_a_result_is_stored_as_soon_as_it_is_decided_and_only_once(library):
    passed, entry = played("dianzi"), practice("dianzi")
    ended = next(at for at, position in enumerate(passed) if position.match.scores[0])
    library.save(entry, passed[ended - 2])
    assert library.lifetime_score("dianzi") == 0
    for position in (passed[ended - 1], passed[ended - 1], passed[ended]):
        library.save(entry, position)
        assert library.lifetime_score("dianzi") == passed[ended].match.scores[0]


def test_a_failed_save_leaves_neither_the_action_nor_its_result(library, monkeypatch):
    passed = played("dianzi")
    entry = library.save(practice("dianzi"), passed[5])
    monkeypatch.setattr("qianfen_desktop.storage.library._write_results", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        library.save(entry, passed[-1])
    assert (library.position(entry.id).record, library.lifetime_score("dianzi")) == (passed[5].record, 0)


def test_a_decided_match_can_be_continued_until_its_last_trick_is_seen(library):
    *_, decided, over = played("qianfen")
    entry = library.save(practice("qianfen"), decided)
    assert entry.over
    assert library.unfinished(Kind.PRACTICE) == [entry]
    library.save(entry, over)
    assert library.unfinished(Kind.PRACTICE) == []


def test_a_fine_counts(library):
    position = first("dianzi", lambda view: view.fine == 10 and not view.results)
    library.save(practice("dianzi"), position.apply(Action(0, "leave")))
    assert library.lifetime_score("dianzi") == -10


def test_a_practice_round_does_not_count(library):
    end = played("dianzi")[-1]
    numbers = [at for at, result in enumerate(end.match.results) if result.counts]
    library.save(practice("dianzi", practice_rounds=frozenset(numbers[:1])), end)
    assert library.lifetime_score("dianzi") == end.match.results[numbers[1]].scored[0]
    assert statistics.practice_rounds(library, "dianzi") == 1


@pytest.mark.parametrize(("kind", "seat"), [(Kind.PLAYED_ON, 0), (Kind.OPENED, None), (Kind.HOSTED, None)])
def test_a_match_that_was_not_fairly_the_users_counts_for_nothing(library, kind, seat):
    library.save(Entry("dianzi", kind, seat), played("dianzi")[-1])
    assert (library.lifetime_score("dianzi"), statistics.tallies(library, "dianzi")) == (0, {})
    assert len(library.history()) == 1


def test_adding_a_match_again_counts_only_its_new_rounds(library):
    end, entry = played("dianzi")[-1], Entry("dianzi", Kind.JOINED, 2)
    part = replace(end.record, rounds=end.record.rounds[:-1])
    for record in (part, end.record, end.record, part):
        library.add(entry, record)
    assert library.lifetime_score("dianzi") == end.match.scores[2]
    assert [(each.id, each.over, each.open) for each in library.history()] == [(entry.id, True, False)]


@pytest.mark.parametrize("entry", [practice("qianfen"), Entry("qianfen", Kind.HOSTED, None)])
def test_a_round_that_can_still_be_played_is_not_shown(library, entry):
    position = first("qianfen", lambda view: len(view.results) == 1 and len(view.tricks) == 2)
    library.save(entry, position)
    assert library.record_to_show(entry.id).rounds == position.record.rounds[:1]
    library.end(entry.id)
    assert library.record_to_show(entry.id) == position.record


def test_extras_last_only_while_the_match_can_be_reopened(library):
    entry = library.save(Entry("dianzi", Kind.HOSTED, extras={"tokens": ["a", None]}), played("dianzi")[3])
    assert Library().unfinished(Kind.HOSTED)[0].extras == {"tokens": ["a", None]}
    library.end(entry.id)
    assert library.entry(entry.id).extras == {}


def test_a_match_is_played_by_one_copy_at_a_time(library):
    entry, other = library.save(practice("dianzi"), played("dianzi")[3]), Library()
    claim = library.claim(entry.id)
    with pytest.raises(InUseError):
        other.claim(entry.id)
    assert other.unfinished(Kind.PRACTICE) == []
    claim.release()
    assert other.unfinished(Kind.PRACTICE) == [entry]


def test_the_history_comes_latest_first_in_pages(library):
    ids = [library.save(practice(game), played(game)[0]).id for game in GAME_NAMES * 3][::-1]
    assert [entry.id for entry in library.history(skip=1, limit=3)] == ids[1:4]
    assert [entry.id for entry in library.history(GAME_NAMES[-1])] == ids[::2]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rounds SET record = x'00'",
        "UPDATE rounds SET record = 7",
        "UPDATE matches SET heading = '[]'",
        "UPDATE matches SET steps = 'x'",
        "DELETE FROM matches",
    ],
)
def test_a_damaged_match_has_its_own_error(library, damage):
    entry = library.save(practice("dianzi"), played("dianzi")[9])
    library.database.write(entry.id, lambda connection: connection.execute(damage))
    with pytest.raises(DamagedMatchError):
        library.position(entry.id)


def test_a_damaged_entry_does_not_hide_the_others(library):
    good, bad = (library.save(practice("dianzi"), played("dianzi")[9]) for _ in range(2))
    library.save(amended(bad, levels=("one",)), played("dianzi")[9])
    assert library.history() == [good]


def test_a_note_of_another_shape_gives_the_default(library):
    library.set_note("lessons", {"done": ["吊主"]})
    assert Library().note("lessons", dict[str, list[str]], {}) == {"done": ["吊主"]}
    assert (library.note("lessons", int, 5), library.note("other", int, 6)) == (5, 6)


def test_statistics_are_by_game_and_opponents(library):
    end = played("qianfen")[-1]
    library.save(practice("qianfen", "easy"), end)
    library.save(Entry("qianfen", Kind.JOINED, 1), end)
    library.save(practice("dianzi", "normal"), played("dianzi")[-1])
    scores, rounds = end.match.scores, [result.scored for result in end.match.results if result.counts]
    won = sum(ours > theirs for ours, theirs in rounds)
    assert statistics.tallies(library, "qianfen") == {
        "easy": Tally(1, scores[0] > scores[1], len(rounds), won, scores[0], scores[0] - scores[1]),
        PEOPLE: Tally(
            1, scores[1] > scores[0], len(rounds), len(rounds) - won, scores[1], scores[1] - scores[0]
        ),
    }


def test_a_thinned_chart_still_ends_at_the_lifetime_score(library, monkeypatch):
    monkeypatch.setattr(statistics, "_MOST_POINTS", 4)
    ends = [played("dianzi", seed % 2)[-1] for seed in range(5)]
    for end in ends:
        library.save(practice("dianzi"), end)
    points = statistics.progress(library, "dianzi")
    assert [point.round for point in points] == [1, 4, 7, 10]
    assert points[-1].score == sum(settled(end.match).scores[0] for end in ends)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_latecomer_shares_a_teams_result_but_not_a_seats(library, game):
    record = played(game)[-1].record
    for name, absent in (
        ("whole", []),
        ("late", range(len(record.rounds) - 1)),
        ("gone", [len(record.rounds) - 1]),
    ):
        library.add(Entry(game, Kind.JOINED, 0, id=name, absent_rounds=frozenset(absent)), record)
    decided = {each.id for each in library.history() if each.won is not None}
    assert decided == ({"whole", "late"} if game == "qianfen" else {"whole"})
