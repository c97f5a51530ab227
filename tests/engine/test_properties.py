"""What holds in every match: both games, every player count and every option, played at random."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game

SET_UPS = [
    pytest.param(name, players, dict(zip(rules.choices, values, strict=True)))
    for name, rules in game.GAMES.items()
    for players in rules.player_counts
    for values in product(*rules.choices.values())
]
MOST_MOVES = 250  # 76 cards, each drawn, placed and taken alone
EARLY = 9  # moves, after which plenty is still hidden
NEAR_MISSES = ["", "draw", "Draw", "draw ", "take 0", "take 6", "place 01", "play 52", "play -1"]
bad_moves = st.sampled_from(NEAR_MISSES) | st.text() | st.integers() | st.none() | st.just(["draw"])


class Coloretto:
    @staticmethod
    def cards(match):
        view = match.view(0)
        places = [*view["collections"], view["pile"], view["discarded"]]
        places += [row["cards"] for row in view["rows"]] + [[view["drawn"]] * bool(view["drawn"])]
        return sum(map(Counter, places), Counter())

    @staticmethod
    def secrets(match, seat):
        """What this seat can't see, in the order in which it lies."""
        started = Counter(move.split()[1] for move in match.moves if move.startswith("start"))
        lifted = {f"{colour} {n + 1}" for colour, times in started.items() for n in range(times)}
        pile = [card for card in match.deal["cards"] if card not in lifted]
        unseen = pile[len(pile) - sum(match.view(seat)["pile"].values()) :]
        return [card.split()[0] for card in unseen]


class Scarpe:
    @staticmethod
    def cards(match):
        view, played = match.view(0), {event["card"] for event in match.history}
        shares = [set(match.deal["cards"][4 + s :: match.players]) for s in range(match.players)]
        shares = [share - played for share in shares]
        assert [len(share) for share in shares] == view["cards_left"]
        assert set(view["hand"]) <= shares[0]
        return sum(map(Counter, [view["table"], *view["piles"], *shares]), Counter())

    @staticmethod
    def secrets(match, seat):
        view = match.view(seat)
        seen = set(view["hand"]).union(view["table"], *view["piles"])
        shares = [match.deal["cards"][4 + s :: match.players] for s in range(match.players)]
        unseen = [[card for card in share if card not in seen] for share in shares]
        # Two whole hands can hide nothing but the order in which they were dealt.
        return unseen if match.players == 2 else [set(share) for share in unseen]


KNOWLEDGE = {"coloretto": Coloretto, "scarpe": Scarpe}


def views(match):
    """As text, so that the order of keys counts too."""
    return [json.dumps(match.view(seat)) for seat in range(match.players)]


def wreck(value):
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            wreck(inner)
        value.clear()


def check_an_illegal_move_changes_nothing(match, move):
    before = views(match), match.record()
    if move not in match.legal_moves():
        with pytest.raises(game.IllegalMove):
            match.play(move)
    assert (views(match), match.record()) == before


def check_views_are_fresh_plain_data(match):
    before = views(match), match.record()
    for seat in range(match.players):
        view = match.view(seat)
        assert json.loads(json.dumps(view)) == view
        assert view["legal"] == (match.legal_moves() if seat == match.to_move else [])
        wreck(view)
    wreck(match.legal_moves())
    assert (views(match), match.record()) == before


def check_a_copy_is_independent(match, random):
    before, twin, replayed = (views(match), match.record()), match.copy(), game.load(match.record())
    assert (views(twin), twin.record()) == before
    while not twin.is_over:
        move = random.choice(twin.legal_moves())
        twin.play(move)
        replayed.play(move)
    assert (views(twin), twin.decisions) == (views(replayed), replayed.decisions)
    wreck(vars(twin))
    assert (views(match), match.record()) == before


def check_the_record_round_trips(match):
    loaded = game.load(match.record())
    assert (views(loaded), loaded.record()) == (views(match), match.record())


def check_a_view_holds_no_secret(match, seat, random):
    """A record with another seed and the unseen cards moved about must look the same.

    Returns whether any card did move. Near the end the moves may leave no doubt about them.
    """
    view = match.view(seat)
    fields = json.loads(game.imagine(view, random.randrange(100)).record())
    twin = game.load(json.dumps(fields | {"seed": match.seed + 1}))
    assert json.dumps(twin.view(seat)) == json.dumps(view)
    return KNOWLEDGE[match.name].secrets(twin, seat) != KNOWLEDGE[match.name].secrets(match, seat)


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS, ids=str)
@settings(derandomize=True, deadline=None, max_examples=2, database=None)
@given(seed=st.integers(-(10**12), 10**12), bad_move=bad_moves)
def test_a_match_at_random(name, players, options, seed, bad_move):
    match, random = game.new(name, players, seed, **options), Random(f"{seed}{players}{options}")
    pack = KNOWLEDGE[name].cards(match)
    assert pack.total() == len(match.deal["cards"])
    while True:
        assert KNOWLEDGE[name].cards(match) == pack
        assert [type(score) for score in match.scores()] == [int] * players
        legal = match.legal_moves()
        assert len(set(legal)) == len(legal)
        assert (legal == []) == match.is_over == (match.to_move is None)
        early = len(match.history) in (0, EARLY)
        if early or match.is_over or random.random() < 0.02:
            check_an_illegal_move_changes_nothing(match, bad_move)
            check_views_are_fresh_plain_data(match)
            check_a_copy_is_independent(match, random)
            check_the_record_round_trips(match)
            moved = check_a_view_holds_no_secret(match, random.randrange(players), random)
            assert moved or not early
        if match.is_over:
            break
        match.play(random.choice(legal))
        assert len(match.history) <= MOST_MOVES
    earlier = match.rewound(10)
    assert (earlier.moves, earlier.is_over, match.is_over) == (match.moves[:10], False, True)
