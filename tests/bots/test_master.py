"""`master` in both games: the same contract as the other players, and what sets it apart."""

import json
import zlib
from itertools import product

import pytest

import game
from game.chance import Chance
from game.coloretto.bots import master
from game.coloretto.bots.search.hasty import hasty_rivals
from game.scarpe.bots.search.knowledge import Knowledge


def choice_after(name, players, moves, level="casual", **options):
    match, bot = game.new(name, players, moves, **options), game.bot(level)
    while len(match.moves) < moves or len(match.legal_moves()) < 2:
        match.play(bot.choose(match.view(match.to_move)))
    return match.view(match.to_move)


def every_table(name):
    choices = game.GAMES[name].choices
    for players, *values in product(game.GAMES[name].player_counts, *choices.values()):
        yield name, players, dict(zip(choices, values, strict=True))


@pytest.mark.parametrize(
    ("name", "players", "options"), [table for name in game.GAMES for table in every_table(name)]
)
def test_it_moves_legally_under_every_option_and_leaves_the_view_alone(
    name, players, options, monkeypatch
):
    monkeypatch.setattr(master, "PASSES", master.PASSES[:1])  # the later ones only take longer
    view = choice_after(name, players, 33, "beginner", **options)
    copy = json.loads(json.dumps(view))
    assert game.bot("master").choose(view) in view["legal"]
    assert view == copy


PINNED = [
    ("coloretto", 2, {}),
    ("coloretto", 4, {}),
    ("scarpe", 2, {}),
    ("scarpe", 3, {"deck": "conta"}),
    ("scarpe", 4, {}),
]
CHECKSUMS = [1166113884, 3252736062, 539420075, 3435394245, 51371062]


def checksum(name, players, options):
    views = [choice_after(name, players, moves, "strong", **options) for moves in (0, 17, 26, 35)]
    return zlib.crc32(" ".join(game.bot("master", 3).choose(view) for view in views).encode())


@pytest.mark.parametrize(("table", "pinned"), list(zip(PINNED, CHECKSUMS, strict=True)))
def test_it_keeps_its_moves(table, pinned):
    assert checksum(*table) == pinned


def test_in_coloretto_a_rival_is_taken_for_hasty_only_with_proof():
    early, late = (choice_after("coloretto", 2, moves) for moves in (8, 60))
    assert hasty_rivals(early) != hasty_rivals(early, master.PROOF_OF_HASTE) == ()
    assert hasty_rivals(late, master.PROOF_OF_HASTE) == (1 - late["seat"],)


def test_in_scarpe_it_takes_a_win_that_plain_minimax_finds():
    def wins(match, move, seat):
        after = match.copy()
        after.play(move)
        if after.is_over:
            return after.winners() == [seat]
        agree = any if after.to_move == seat else all
        return agree(wins(after, reply, seat) for reply in after.legal_moves())

    decisive = 0
    for seed in range(500):
        match, chance = game.new("scarpe", 2, seed), Chance("ending", seed)
        while len(match.moves) < 40:
            match.play(chance.choice(match.legal_moves()))
        view = match.view(0)
        if abs(view["scores"][0] - view["scores"][1]) > 12:
            continue
        winning = [move for move in view["legal"] if wins(match, move, 0)]
        if 0 < len(winning) < len(view["legal"]):
            assert Knowledge(view).is_complete
            assert game.bot("master").choose(view) in winning
            decisive += 1
    assert decisive >= 3
