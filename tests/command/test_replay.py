import io
import json

import pytest

import game
from game.record import MAX_BYTES
from settecolori import cli


def played(name, moves=None):
    match = game.new(name, players=2, seed=7)
    while not match.is_over and len(match.history) != moves:
        match.play(match.legal_moves()[0])
    return match


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(data):
        (tmp_path / "record.json").write_bytes(data)
        status = cli.main(["replay", str(tmp_path / "record.json")])
        return status, *capsys.readouterr()

    return replay


@pytest.mark.parametrize("name", game.GAMES)
def test_prints_every_move_and_the_scores(replay, name):
    match = played(name)
    match.names = ["Niccolò", ""]
    status, out, _ = replay(match.record().encode())
    setup, moves, scores = (part.splitlines() for part in out.split("\n\n"))
    assert status == 0
    assert setup[0].startswith(f"{name}, 2 players, seed 7, ")
    assert all(move in line for move, line in zip(match.moves, moves, strict=True))
    assert scores[0] == "Final scores:"
    for seat, who in enumerate(["Niccolò", "Seat 1"]):
        wins = ["wins"] * (seat in match.winners())
        assert scores[seat + 1].split() == [*who.split(), str(match.scores()[seat]), *wins]


def test_an_unfinished_match_says_whose_turn_it_is(replay):
    match = played("coloretto", moves=5)
    _, out, _ = replay(match.record().encode())
    assert f"Not finished: Seat {match.to_move} is to move" in out
    assert "wins" not in out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_that_went_through_an_editor_reads_the_same(replay, encoding):
    match = played("coloretto")
    match.names = ["Niccolò", "Zoë"]
    edited = json.dumps(json.loads(match.record()), indent=4, sort_keys=True, ensure_ascii=False)
    assert replay(edited.replace("\n", "\r\n").encode(encoding)) == replay(match.record().encode())


def test_reads_standard_input(replay, monkeypatch, capsys):
    data = played("scarpe").record().encode()
    _, from_file, _ = replay(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert cli.main(["replay", "-"]) == 0
    assert capsys.readouterr().out == from_file


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "ga', "not valid JSON"),
        (b" " * (MAX_BYTES * 4), "too large"),
        (played("coloretto").record().replace('"draw"', '"cheat"', 1).encode(), "'cheat'"),
    ],
    ids=["empty", "cut", "huge", "illegal"],
)
def test_a_bad_record_gets_its_cause(replay, data, cause):
    status, out, err = replay(data)
    assert (status, out) == (1, "")
    assert "record.json: " in err
    assert cause in err


def test_a_missing_file_gets_a_message(tmp_path, capsys):
    assert cli.main(["replay", str(tmp_path / "none.json")]) == 1
    assert "none.json: No such file" in capsys.readouterr().err


def test_a_deck_is_named_unless_it_is_the_usual_one(replay):
    deck = game.scarpe.deck("arcobaleno")
    code = game.scarpe.deck_code(deck | {"characters": deck["characters"][::-1]})
    assert f", deck={code}\n" in replay(game.new("scarpe", deck=code).record().encode())[1]
    assert "deck" not in replay(game.new("scarpe").record().encode())[1]
