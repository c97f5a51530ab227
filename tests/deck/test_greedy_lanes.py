"""The workshop's many-at-once matches, held to the engine and to the yardstick's greedy player."""

from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from game.chance import Chance
from game.scarpe import DECKS, Scarpe, deck, deck_code
from game.scarpe.cards import deck_named
from game.scarpe.workshop import jobs
from game.scarpe.workshop.greedy import Deals, GreedyMatches
from game.scarpe.workshop.verdict import Trial, verdict
from tools.deck.faces import random_deck
from tools.deck.players import GREEDY
from tools.deck.simulator import rules_for
from tools.deck.tally import self_play
from tools.yardstick import Greedy

LANES = 8
RANDOM_DECK = deck_code(random_deck(Chance("random deck")))


@pytest.mark.parametrize("name", [*DECKS, pytest.param(RANDOM_DECK, id="random")])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_move_is_the_yardsticks_and_every_score_the_engines(name, players):
    deals, judge = Deals(LANES, Chance(players)), Greedy()
    together = GreedyMatches(deck_named(name), players, deals)
    turns = [together.play(turn % players) for turn in range(48)]
    for lane in range(LANES):
        cards = sorted(range(52), key=lambda card: deals.places[card][lane])
        match = Scarpe(players, Scarpe.checked_options({}), {"deck": name, "cards": cards}, None)
        for played in turns:
            (move,) = (f"play {n}" for n, at in enumerate(played) if at >> LANES - 1 - lane & 1)
            view = match.view(match.to_move)
            judge.rng = SimpleNamespace(random=chain([0.5], repeat(0)).__next__)  # it wins ties
            assert judge.choose(view | {"legal": [move, *view["legal"]]}) == move
            match.play(move)
        assert match.scores() == [together.scores(seat)[lane] for seat in range(players)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [*((name, "fair") for name in DECKS), pytest.param(RANDOM_DECK, "unfair", id="random")],
)
def test_a_judgement_agrees_with_the_simulator(name, expected):
    trials = jobs.judge(deck(name))
    assert verdict(trials) == expected
    for players, trial in enumerate(trials, 2):
        exact = self_play(rules_for(deck_named(name), players), GREEDY, range(20_000))
        assert trial.seats == pytest.approx(exact.seats, abs=3)
        assert trial.gap == pytest.approx(exact.median_gap, abs=2)
        assert trial.characters == pytest.approx(exact.characters, abs=0.07)


@pytest.mark.parametrize(
    ("first_seat", "gap", "expected"),
    [(55, 35, "fair"), (55, 36, "lopsided"), (44, 20, "uneven"), (61, 20, "unfair")],
)
def test_verdicts(first_seat, gap, expected):
    trials = [Trial([first_seat, 100 - first_seat], gap, 2), Trial([25] * 4, 50, 1)]
    assert verdict(trials) == expected
