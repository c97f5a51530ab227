import json

import numpy as np
import pytest

import game


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("chess", {}, "game must be one of coloretto, scarpe, not 'chess'."),
        (["scarpe"], {}, "game must be one of coloretto, scarpe, not ['scarpe']."),
        ("coloretto", {"players": 1}, "players must be 2 to 5 in coloretto, not 1."),
        ("coloretto", {"players": 6}, "players must be 2 to 5 in coloretto, not 6."),
        ("scarpe", {"players": 5}, "players must be 2 to 4 in scarpe, not 5."),
        ("scarpe", {"players": "3"}, "players must be 2 to 4 in scarpe, not '3'."),
        ("scarpe", {"players": 3.0}, "players must be 2 to 4 in scarpe, not 3.0."),
        ("scarpe", {"seed": "7"}, "seed must be a whole number of at most 40 digits, not '7'."),
        ("scarpe", {"seed": True}, "seed must be a whole number of at most 40 digits, not True."),
        ("scarpe", {"seed": 10**5000}, "seed must be a whole number of at most 40 digits, not …."),
        ("coloretto", {"table": "Hard"}, "table must be one of easy, hard, not 'Hard'."),
        ("coloretto", {"golden": 1}, "golden must be one of True, False, not 1."),
        ("coloretto", {"setup": []}, "setup must be one of open, rulebook, not []."),
        ("scarpe", {"hand": None}, "hand must be one of whole, short, not None."),
        (
            "scarpe",
            {"table": "hard"},
            "scarpe has no option 'table'; it has capture, hand, leftovers.",
        ),
    ],
)
def test_a_bad_argument_is_named_with_what_is_allowed(name, arguments, message):
    with pytest.raises(ValueError, match=r"\.$") as raised:
        game.new(name, **arguments)
    assert str(raised.value) == message


@pytest.mark.parametrize("seat", [-1, 3, True, "0", None])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(ValueError, match="seat must be one of 0, 1, 2, not"):
        game.new("scarpe", players=3, seed=1).view(seat)


def test_a_bad_level_or_bot_seed_is_named():
    with pytest.raises(ValueError, match="level must be one of beginner, casual, strong, expert"):
        game.bot("wizard")
    with pytest.raises(ValueError, match="seed must be a whole number"):
        game.bot("casual", seed=0.5)


def test_a_bot_cannot_move_out_of_turn():
    with pytest.raises(game.IllegalMove, match="Seat 1 is not to move"):
        game.bot("casual").choose(game.new("scarpe", seed=1).view(1))


def test_an_illegal_move_is_told_the_legal_ones():
    with pytest.raises(game.IllegalMove, match=r"'draw' is not legal now; .*: start lightblue, "):
        game.new("coloretto", seed=1).play("draw")


def test_an_unknown_deck_is_named():
    with pytest.raises(ValueError, match=r"deck must be one of arcobaleno, .*, not '\.\./x'"):
        game.scarpe.deck("../x")


@pytest.mark.parametrize("whole", [np.int64, np.uint8])
@pytest.mark.parametrize("name", game.GAMES)
def test_numpys_integers_are_whole_numbers(name, whole):
    def results(number):
        match = game.new(name, number(3), number(7))
        match.play(game.bot("beginner", number(1)).choose(match.view(number(0))))
        view = match.view(number(1))
        guess, earlier = game.imagine(view, number(2)), match.rewound(number(1))
        points = game.coloretto.score({"red": number(3), "joker": number(1), "plus2": number(200)})
        deck = game.scarpe.deck()
        deck["cards"][0][0]["count"] = number(7)
        return json.dumps(
            [view, guess.record(), earlier.record(), points, game.scarpe.deck_code(deck)]
        )

    assert results(whole) == results(int)
