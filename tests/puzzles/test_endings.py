"""The endings, proved again by plain searches that share nothing with the miner's."""

from collections import Counter

import pytest

import game
from game.chance import Chance
from game.exact import TooLong
from game.puzzles.attempt import Attempt
from game.puzzles.endings import solve
from game.puzzles.puzzle import puzzles_of
from tools.yardstick import score


def endings(name, count):
    return Chance("sample").shuffled(p for p in puzzles_of(name) if p.ending)[:count]


def scarpe_wins(match, move, solver):
    """On the engine itself."""
    match = match.copy()
    match.play(move)
    if match.is_over:
        return match.winners() == [solver]
    outcomes = (scarpe_wins(match, reply, solver) for reply in match.legal_moves())
    return any(outcomes) if match.to_move == solver else all(outcomes)


def coloretto_wins(view, move):
    """Whatever card comes, and whatever the others do."""
    me = view["seat"]

    def turn(waiting, rows, pile, scores):
        if not waiting:
            return all(scores[me] > theirs for seat, theirs in scores.items() if seat != me)
        moves = [("take", n) for n, cards in rows.items() if cards]
        moves += [("draw", None)] * any(len(cards) < 3 for cards in rows.values())
        return choose(moves, waiting, rows, pile, scores)

    def choose(moves, waiting, *rest, card=None):
        outcomes = (make(*move, waiting, *rest, card) for move in moves)
        return any(outcomes) if waiting[0] == me else all(outcomes)

    def make(verb, n, waiting, rows, pile, scores, card):
        if verb == "place":
            return turn(waiting[1:] + waiting[:1], rows | {n: [*rows[n], card]}, pile, scores)
        if verb == "draw":
            places = [("place", n) for n, cards in rows.items() if len(cards) < 3]
            return all(
                choose(places, waiting, rows, pile - Counter([top]), scores, card=top)
                for top in pile
            )
        held, left = view["collections"][waiting[0]], {k: v for k, v in rows.items() if k != n}
        return all(
            turn(
                waiting[1:],
                left,
                pile - Counter(extra),
                scores | {waiting[0]: score(held, view["options"]["table"], rows[n] + extra)},
            )
            for extra in ([[top] for top in pile] if "golden" in rows[n] else [[]])
        )

    assert view["last_round"]
    out = [row["taken_by"] for row in view["rows"]]
    order = [(me + step) % view["players"] for step in range(view["players"])]
    rows = {str(n): r["cards"] for n, r in enumerate(view["rows"], 1) if r["taken_by"] is None}
    verb, _, row = move.partition(" ")
    waiting, scores = [s for s in order if s not in out], dict(enumerate(view["scores"]))
    return make(verb, row, waiting, rows, Counter(view["pile"]), scores, view["drawn"])


def test_only_the_answer_wins_a_scarpe_ending():
    for puzzle in endings("scarpe", 30):
        real = puzzle.match()
        match = game.imagine(real.view(real.to_move), seed=1)
        winning = [move for move in match.legal_moves() if scarpe_wins(match, move, real.to_move)]
        assert winning == puzzle.best, puzzle.id


def test_only_the_answer_is_sure_to_win_a_coloretto_ending():
    for puzzle in endings("coloretto", 999):
        view = Attempt(puzzle).question
        assert [move for move in view["legal"] if coloretto_wins(view, move)] == puzzle.best


@pytest.mark.parametrize("name", game.GAMES)
def test_right_moves_beat_the_defence_however_the_pile_lies(name):
    for seed, puzzle in enumerate(endings(name, 25)):
        attempt, chance = Attempt(puzzle), Chance(seed)
        attempt.match = match = game.imagine(attempt.question, seed)
        while not attempt.is_solved:
            if attempt.awaits_defence:
                match.play(attempt.best_move())
            else:
                match.play(chance.choice(list(filter(attempt.is_right, match.legal_moves()))))
        assert match.winners() == [attempt.solver], puzzle.id


def test_the_defence_punishes_every_wrong_card():
    for puzzle in endings("scarpe", 15):
        for wrong in set(puzzle.chances).difference(puzzle.best):
            attempt = Attempt(puzzle)
            assert not attempt.is_right(wrong)
            attempt.match.play(wrong)
            while not attempt.match.is_over:
                attempt.match.play(attempt.best_move())
            assert attempt.match.winners() == [1 - attempt.solver], puzzle.id


def test_the_odds_of_a_last_draw_are_those_of_the_pile():
    checked = 0
    for puzzle in endings("coloretto", 999):
        view = Attempt(puzzle).question
        (cards, *others) = [row["cards"] for row in view["rows"] if row["taken_by"] is None]
        if others or len(cards) != 2 or "golden" in [*cards, *view["pile"]]:
            continue
        me, table = view["seat"], view["options"]["table"]
        rival = max(theirs for seat, theirs in enumerate(view["scores"]) if seat != me)
        good = sum(
            copies
            for card, copies in view["pile"].items()
            if score(view["collections"][me], table, [*cards, card]) > rival
        )
        assert solve(view, me)["draw"].chance == pytest.approx(good / sum(view["pile"].values()))
        checked += 1
    assert checked


@pytest.mark.parametrize("name", game.GAMES)
def test_a_search_stops_at_its_limit(name):
    hardest = Attempt(max(endings(name, 999), key=lambda puzzle: puzzle.difficulty))
    with pytest.raises(TooLong):
        solve(hardest.question, hardest.solver, most=5)
