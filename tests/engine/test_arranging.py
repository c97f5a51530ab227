"""Matches that begin at a described position."""

import json

import numpy as np
import pytest

import game
from game import coach
from game.chance import Chance
from game.code import from_code, to_code

LAST_NIGHT = {
    "game": "coloretto",
    "players": 3,
    "collections": [{"red": 5, "green": 2, "joker": 1}, {"red": 3, "plus2": 2}, {"violet": 4}],
    "rows": [{"cards": ["red", "golden"]}, {"cards": [], "taken_by": 2}, {"cards": ["green"]}],
    "to_move": 1,
}
TABLES = [
    (2, {"setup": "rulebook"}),
    (2, {"table": "hard"}),
    (3, {"setup": "rulebook", "golden": False}),
    (4, {}),
    (5, {}),
]


def played_out(match, seed=0):
    chance = Chance("test", seed)
    while not match.is_over:
        yield match
        match.play(chance.choice(match.legal_moves()))


def but_history(view):
    return view | {"history": None}


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_every_view_of_a_real_match_arranges_to_itself_and_plays_out(players, options):
    for number, real in enumerate(played_out(game.new("coloretto", players, 5, **options))):
        view = real.view(0)
        match = game.arrange(json.loads(json.dumps(view)), seed=number)
        assert but_history(match.view(0)) == but_history(view)
        if view["last_round"] or number % 16 == 0:
            *_, match = played_out(match, number)
            assert game.load(match.record()).view(0) == match.view(0)


def test_what_is_left_out_is_worked_out():
    view = game.arrange(LAST_NIGHT).view(1)
    assert view["legal"] == ["draw", "take 1", "take 3"]
    assert sum(view["pile"].values()) == 76 - 20
    assert "red" not in view["pile"]
    assert (view["until_last_round"], view["last_round"]) == (56 - 16, False)
    assert view["scores"] == [24, 10, 10]


def test_lists_of_cards_and_numpys_integers_will_do():
    loose = LAST_NIGHT | {
        "players": np.int64(3),
        "collections": [*LAST_NIGHT["collections"][:2], ["violet"] * 4],
        "rows": [["red", "golden"], {"taken_by": np.int8(2)}, ["green"]],
        "note": "ignored",
    }
    assert game.arrange(loose).record() == game.arrange(LAST_NIGHT).record()


def test_the_seed_orders_the_pile_and_nothing_else():
    first, again, other = (game.arrange(LAST_NIGHT, seed) for seed in (1, 1, 2))
    assert first.record() == again.record()
    assert first.deal["cards"] != other.deal["cards"]
    assert first.view(0) == other.view(0)


def test_the_last_round_comes_when_the_position_says():
    match = game.arrange(LAST_NIGHT | {"until_last_round": 1})
    for move in ("draw", "place 3"):
        match.play(move)
    assert not match.view(0)["last_round"]
    match.play("draw")
    assert match.view(0)["last_round"]
    *_, match = played_out(match)
    assert sum("ends_round" in event for event in match.history) == 1


def test_a_short_set_up_keeps_the_colours_in_sight():
    view = game.arrange(LAST_NIGHT | {"options": {"setup": "rulebook"}}).view(0)
    assert len(view["colours"]) == 6
    assert {"red", "green", "violet"} <= set(view["colours"])


@pytest.mark.parametrize(
    "ending", [{}, {"until_last_round": 2}, {"last_round": True, "drawn": "brown"}]
)
def test_records_codes_imagine_and_bots_take_it_at_every_move(ending):
    for number, match in enumerate(played_out(game.arrange(LAST_NIGHT | ending, 3))):
        view = match.view(match.to_move)
        if number < 8:
            assert from_code(to_code(match)).record() == match.record()
            assert game.load(match.record()).view(0) == match.copy().view(0)
            assert game.imagine(view, number).view(match.to_move) == view
        if number < 2:
            players = (*game.LEVELS, *game.RIVALS)
            assert {game.bot(name).choose(view) for name in players} <= set(view["legal"])
            assert set(coach.values(view)) == set(view["legal"])


def test_neither_the_description_nor_a_view_can_change_the_match():
    described = json.loads(json.dumps(LAST_NIGHT))
    match = game.arrange(described)
    match.play("take 1")
    record = match.record()
    described["rows"][2]["cards"].clear()
    match.view(0)["history"][0]["position"]["collections"].clear()
    assert match.record() == record
    assert match.rewound(0).view(0) == game.arrange(LAST_NIGHT).view(0)


FULL = {"cards": ["brown"] * 3}
NEARLY_ALL = dict.fromkeys(("lightblue", "brown", "yellow", "orange"), 9) | {"plus2": 8}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "scarpe"}, "game must be one of coloretto"),
        ({"players": 4}, "collections must be a list of 4"),
        ({"rows": []}, "rows must be a list of 3"),
        ({"to_move": None}, "over"),
        ({"to_move": 3}, "to_move must be one of 0, 1, 2"),
        ({"to_move": True}, "to_move must be"),
        ({"to_move": 2}, "has taken a row"),
        ({"drawn": "red"}, "10 red cards, and the pack has only 9"),
        ({"drawn": "pink"}, "not 'pink'"),
        ({"discarded": {"green": -1}}, "green can't be -1"),
        ({"discarded": {"green": 10**400}}, "pack has only 9"),
        ({"discarded": "green"}, "discarded can't be"),
        ({"options": {"golden": False}}, "no golden card"),
        ({"options": "hard"}, "options can't be"),
        ({"colours": ["red"]}, "7 different colours"),
        ({"options": {"setup": "rulebook"}, "discarded": NEARLY_ALL}, "7 colours"),
        ({"rows": [["brown"] * 4, [], []]}, "Row 1 has 4 cards"),
        ({"rows": [{"capacity": 2}, [], []]}, "capacity must be"),
        ({"rows": [[], FULL | {"taken_by": 0}, []]}, "Row 2 has been taken"),
        ({"rows": [{"taken_by": 0}, {"taken_by": 0}, []]}, "two rows"),
        ({"rows": [FULL] * 3, "drawn": "green"}, "No row has room"),
        ({"until_last_round": 41}, "At most 40"),
        ({"until_last_round": 3, "last_round": True}, "has begun"),
        ({"discarded": NEARLY_ALL, "last_round": False}, "must have begun"),
        ({"discarded": NEARLY_ALL | {"green": 6, "violet": 5}}, "could run out"),
        ({"starting": True}, "starting cards"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        game.arrange(LAST_NIGHT | change)


@pytest.mark.parametrize("change", [{"to_move": 2}, {"discarded": {"brown": 1}}, {"rows": 3}])
def test_a_record_with_an_edited_position_is_refused(change):
    record = json.loads(game.arrange(LAST_NIGHT).record())
    record["deal"]["position"] |= change
    with pytest.raises(game.RecordError):
        game.load(json.dumps(record))
