"""Your record: its sums, and its export."""

import json

import pytest

from game import RecordError, new
from game.code import to_code
from ui.features.record import archive, tally
from ui.model.results import Result

CODE = to_code(new("scarpe", players=2, seed=1))


def result(mine, rival="casual", assisted=False):
    return Result("id", "scarpe", 0, [rival, "human"], [20, mine], assisted, "", CODE)


def test_wins_and_streaks_pass_over_assisted_matches_and_shared_devices():
    oldest_first = [result(30), result(20), result(99, assisted=True), result(25), result(5)]
    oldest_first += [result(21), result(0, rival="human")]
    assert tally.tally(oldest_first[::-1]) == tally.Tally(
        played=6, won=4, assisted=1, best=30, streak=1, longest_streak=3
    )


def test_a_match_counts_under_its_strongest_computer():
    mixed = result(0)._replace(seats=["expert", "human", "beginner"], scores=[1, 2, 3])
    played = {level: t.played for level, t in tally.by_level([mixed, result(1)]).items()}
    assert played == {"beginner": 0, "casual": 1, "strong": 0, "expert": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_long_export_comes_back_whole_through_an_editor(encoding):
    results = [result(n)._replace(id=str(n)) for n in range(2000)]
    edited = json.dumps(json.loads(archive.write(results)), indent=2).replace("\n", "\r\n")
    assert archive.read(edited.encode(encoding)) == results


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "game": "scarpe"}', "not an export"),
        ('{"format": 2, "results": []}', "newer version"),
        (archive.write([result(1), result(2)._replace(scores=[1])]), 'Result 2: Its "scores"'),
        (archive.write([result(1)._replace(code=CODE[:-9])]), 'Result 1: Its "code"'),
        (archive.write([result(1)])[:-9], "not valid JSON"),
    ],
    ids=range(5),
)
def test_a_bad_export_names_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        archive.read(text.encode())
