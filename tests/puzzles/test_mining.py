import json

import pytest

import game
from game.chance import Chance
from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import Puzzle, puzzles_of
from tools.puzzles import proofs
from tools.puzzles.__main__ import SIZE, written
from tools.puzzles.mined_game import Estimate
from tools.puzzles.mining import MINED_GAMES, Miner

each_game = pytest.mark.parametrize("name", game.GAMES)


def clearest(name, count):
    def gap(puzzle):
        second, first = sorted(set(puzzle.chances.values()))[-2:]
        return first - second

    return sorted((p for p in puzzles_of(name) if not p.ending), key=gap)[-count:]


@each_game
def test_mining_finds_the_first_puzzle_again(name):
    first, miner = puzzles_of(name)[0], Miner(name, SIZE)
    miner.search(first.seed)
    (found,) = (Puzzle(**fields) for fields in json.loads(written(miner.puzzles)))
    assert found._replace(chances={}) == first._replace(chances={})


@each_game
def test_answers_hold_in_fresh_playouts(name):
    mined = MINED_GAMES[name]
    for puzzle in Chance("sample").shuffled(p for p in puzzles_of(name) if not p.ending)[:12]:
        view = Attempt(puzzle).question
        chances = {m: mined.wins(view, m, 1500, seed=2024).mean() for m in view["legal"]}
        rest = max(chance for move, chance in chances.items() if move not in puzzle.best)
        assert min(chances[move] for move in puzzle.best) > rest + 0.03, puzzle.id


@each_game
def test_the_master_agrees_with_the_answers(name):
    for puzzle in Chance("master").shuffled(p for p in puzzles_of(name) if not p.ending)[:20]:
        assert proofs.master_agrees(MINED_GAMES[name], Attempt(puzzle).question, puzzle.best), (
            puzzle.id
        )


@each_game
def test_a_wrong_answer_is_not_proved(name):
    (puzzle,) = clearest(name, 1)
    mined, view = MINED_GAMES[name], Attempt(puzzle).question
    proved = [choice for choice in mined.choices(view) if proofs.judged(mined, view, choice)]
    assert proved == [puzzle.best]


def test_casual_players_on_the_real_engine_agree_with_the_fast_playouts():
    bot = game.bot("casual")
    for puzzle in clearest("scarpe", 3):
        view = Attempt(puzzle).question
        wins = dict.fromkeys(view["legal"], 0)
        for seed in range(30):
            deal = game.imagine(view, seed)
            for move in wins:
                match = deal.copy()
                match.play(move)
                while not match.is_over:
                    match.play(bot.choose(match.view(match.to_move)))
                wins[move] += view["seat"] in match.winners()
        assert max(wins, key=wins.get) in puzzle.best


@pytest.mark.parametrize(
    ("other", "clear"),
    [(Estimate(0.45, 0.01), True), (Estimate(0.55, 0.001), False), (Estimate(0.45, 0.06), False)],
)
def test_a_gap_must_be_wide_and_beyond_the_noise(other, clear):
    estimates = [Estimate(0.1, 0.01), Estimate(0.6, 0.01), other]
    assert proofs.stands_out(1, estimates, gap=0.1, noises=3) is clear
