"""Scarpe's four levels and its chances of winning, as their callers see them."""

import json
import subprocess
import sys
from itertools import product

import pytest

import game
from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.glance import GLANCE, Glance
from game.scarpe.bots.search import line_chances
from tools.monte_carlo import MonteCarlo

OPTIONS = [dict(zip(Scarpe.choices, v, strict=True)) for v in product(*Scarpe.choices.values())]
HOUSE_RULES = {"capture": "one", "hand": "short", "leftovers": "last"}


def choice_after(moves, players=2, seed=1, name="scarpe", **options):
    """A match played at random for so many moves, and then on until there is a choice."""
    match, chance = game.new(name, players, seed, **options), Chance(seed)
    while not match.is_over and (len(match.moves) < moves or len(match.legal_moves()) == 1):
        match.play(chance.choice(match.legal_moves()))
    return match


def movers_view(match):
    return match.view(match.to_move)


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: "-".join(options.values()))
@pytest.mark.parametrize("players", Scarpe.player_counts)
def test_every_level_plays_legally(players, options):
    match = game.new("scarpe", players, 2, **options)
    while not match.is_over:
        turn = len(match.moves)
        level = game.LEVELS[turn % 2]
        level = "expert" if turn in (33, 38, 43, 46) else "strong" if turn in (1, 30, 41) else level
        view = movers_view(match)
        move = game.bot(level, 1).choose(view)
        assert view == movers_view(match)
        assert move in view["legal"]
        match.play(move)


@pytest.mark.parametrize("level", game.LEVELS)
def test_a_move_depends_on_the_seed_and_the_view_alone(level):
    view, bot = movers_view(choice_after(32, 3)), game.bot(level, 5)
    move = bot.choose(view)
    bot.choose(movers_view(choice_after(36, 4, seed=2)))
    assert bot.choose(json.loads(json.dumps(view))) == move == game.bot(level, 5).choose(view)


@pytest.mark.parametrize(
    ("moves", "players", "options", "chosen"),
    [
        (4, 2, {}, ["play 41", "play 31", "play 41", "play 45"]),
        (26, 2, {}, ["play 4", "play 28", "play 15", "play 20"]),
        (12, 3, {}, ["play 6", "play 39", "play 39", "play 13"]),
        (8, 4, {}, ["play 1", "play 28", "play 15", "play 47"]),
        (
            16,
            3,
            HOUSE_RULES,
            ["play 34 take 35", "play 31 take 35", "play 34 take 35", "play 34 take 35"],
        ),
    ],
)
def test_pinned_choices(moves, players, options, chosen):
    """These hold on every Python. Retraining, or any change of play, shows here."""
    view = movers_view(choice_after(moves, players, **options))
    assert [game.bot(level, 1).choose(view) for level in game.LEVELS] == chosen


def test_the_quick_levels_leave_the_search_unloaded():
    script = (
        "import sys, game\n"
        "view = game.new('scarpe', 2, 1).view(0)\n"
        "for level in game.LEVELS[:2]: game.bot(level).choose(view)\n"
        "print([name for name in sys.modules if name.startswith('game.scarpe.bots.')])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.strip() == "['game.scarpe.bots.glance', 'game.scarpe.bots.rivals']"


def test_beginner_may_miss_the_largest_capture_but_never_picks_the_smallest():
    missed = 0
    for seed in range(200):
        view = game.new("scarpe", 2, seed).view(0)
        hauls = {move: len(Glance(view).taken(move)) for move in view["legal"]}
        haul = hauls[game.bot("beginner", seed).choose(view)]
        assert haul >= sorted(hauls.values())[:GLANCE][-1]
        missed += haul < max(hauls.values())
    assert 0 < missed < 200


def surely_wins(match, move, seat):
    """Whether `seat` wins after this move against any defence: plain minimax on the engine."""
    after = match.copy()
    after.play(move)
    if after.is_over:
        return after.winners() == [seat]
    enough = any if after.to_move == seat else all
    return enough(surely_wins(after, reply, seat) for reply in after.legal_moves())


@pytest.mark.parametrize("seed", [372, 653, 824, 1061, 1361, 1411])
def test_expert_never_lets_a_won_ending_slip(seed):
    """Few endings are still open. These are, and `casual` or `strong` loses each of them."""
    match = choice_after(35, seed=seed)
    winning = [move for move in match.legal_moves() if surely_wins(match, move, match.to_move)]
    assert 0 < len(winning) < len(match.legal_moves())
    assert game.bot("expert", seed).choose(movers_view(match)) in winning


def win_chances(view, chance, effort):
    return [estimate.chance for estimate in line_chances(view, chance, [[]], effort)[0]]


def move_chances(view, chance, effort):
    estimates = line_chances(view, chance, [[move] for move in view["legal"]], effort)
    return {move: seats[view["seat"]] for move, seats in zip(view["legal"], estimates, strict=True)}


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, HOUSE_RULES), (4, {})])
def test_chances_are_repeatable_and_add_up_from_any_seat(players, options):
    match = choice_after(30, players, **options)
    for seat in range(players):
        chances = win_chances(match.view(seat), Chance(1), 64)
        assert len(chances) == players
        assert sum(chances) == pytest.approx(1)
    assert chances == win_chances(match.view(players - 1), Chance(1), 64)


def test_more_effort_narrows_the_error():
    view = movers_view(choice_after(30, 3))
    rough, fine = (move_chances(view, Chance(1), effort) for effort in (1, 20_000))
    assert list(rough) == list(fine) == view["legal"]
    for move, (chance, error) in fine.items():
        assert 0 <= chance <= 1
        assert 0 < error < rough[move].error / 10


@pytest.mark.parametrize("players", Scarpe.player_counts)
def test_chances_are_certain_at_the_end(players):
    end = choice_after(48, players)
    shares = [(seat in end.winners()) / len(end.winners()) for seat in range(players)]
    view = movers_view(end.rewound(47))
    assert win_chances(view, Chance(), 8) == shares
    assert move_chances(view, Chance(), 8)[end.moves[-1]].chance == shares[-1]


@pytest.mark.parametrize(
    ("name", "moves", "options"),
    [
        ("scarpe", 20, {}),
        ("scarpe", 20, HOUSE_RULES),
        ("coloretto", 1, {"setup": "rulebook"}),
        ("coloretto", 90, {}),
    ],
)
def test_the_monte_carlo_rival_plays_legally(name, moves, options):
    view = movers_view(choice_after(moves, 2, name=name, **options))
    assert MonteCarlo(1, playouts=1).choose(view) in view["legal"]
