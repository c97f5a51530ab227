"""Each rule and ruling of Coloretto, on piles stacked by hand."""

import json
from collections import Counter

import pytest

import game
from game.coloretto import COLOURS


def stacked(players, top=(), **options):
    """A match, its starting cards chosen, whose pile begins with `top`.

    Seats start with the last colours in play. None in `top` stands for any other card but a joker.
    """
    fields = json.loads(game.new("coloretto", players, seed=0, **options).record())
    duel = players == 2 and options.get("setup") == "rulebook"
    starts = fields["deal"]["colours"][-(4 if duel else players) :]
    lifted = [f"{colour} 1" for colour in starts]
    rest = [card for card in fields["deal"]["cards"] if card not in lifted]
    rest.sort(key=lambda card: card.startswith(("joker", "golden")))

    def pulled(face):
        return rest.pop(next(i for i, card in enumerate(rest) if card.startswith(face)))

    named = [face and pulled(face) for face in top]
    fields["deal"]["cards"] = lifted + [card or rest.pop(0) for card in named] + rest
    return game.load(json.dumps(fields | {"moves": [f"start {colour}" for colour in starts]}))


def play(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match.view(0)


def draw_until(match, left):
    """Play rounds of one card to a row, until `left` cards are unseen."""
    while sum(match.view(0)["pile"].values()) > left:
        for row in range(1, match.players + 1):
            play(match, f"draw, place {row}")
        for row in range(1, match.players + 1):
            match.play(f"take {row}")
    assert sum(match.view(0)["pile"].values()) == left


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_76_cards_and_a_row_of_three_for_each_player(players):
    view = game.new("coloretto", players, seed=1).view(0)
    assert view["pile"] == dict.fromkeys(COLOURS, 9) | {"plus2": 10, "joker": 2, "golden": 1}
    assert view["colours"] == ["lightblue", "green", "violet", "brown", "yellow", "orange", "red"]
    assert view["rows"] == [{"capacity": 3, "cards": [], "taken_by": None}] * players
    assert view["options"] == {"table": "easy", "golden": True, "setup": "open"}


def test_each_seat_in_turn_starts_with_any_colour_then_seat_0_begins():
    match = game.new("coloretto", 5, seed=1)
    for seat in range(5):
        assert match.to_move == seat
        assert match.legal_moves() == [f"start {colour}" for colour in COLOURS]
        view = play(match, "start red")
    assert view["collections"] == [{"red": 1}] * 5
    assert (view["pile"]["red"], view["to_move"], view["legal"]) == (4, 0, ["draw"])


def test_a_drawn_card_must_be_placed_by_whoever_drew_it():
    match = stacked(3, ["green", "plus2"])
    view = play(match, "draw")
    assert (view["drawn"], view["pile"]["green"]) == ("green", 8)
    assert view["legal"] == ["place 1", "place 2", "place 3"]
    view = play(match, "place 2")
    assert (view["drawn"], view["rows"][1]["cards"], view["to_move"]) == (None, ["green"], 1)
    play(match, "draw")
    assert match.legal_moves() == ["place 1", "place 2", "place 3"]


def test_an_empty_row_cannot_be_taken():
    match = stacked(3)
    play(match, "draw, place 2")
    assert match.legal_moves() == ["draw", "take 2"]


def test_a_full_row_has_no_room():
    match = stacked(2)
    play(match, "draw, place 1, draw, place 1, draw, place 1, draw")
    assert match.legal_moves() == ["place 2"]


def test_whoever_takes_a_row_gets_its_cards_and_sits_out():
    match = stacked(3, ["green", "plus2"])
    view = play(match, "draw, place 1, draw, place 1, take 1")
    assert view["collections"][2] == {"red": 1, "green": 1, "plus2": 1}
    assert view["rows"][0] == {"capacity": 3, "cards": [], "taken_by": 2}
    assert play(match, "draw")["legal"] == ["place 2", "place 3"]
    assert play(match, "place 2, draw, place 2")["to_move"] == 0


def test_the_last_player_may_draw_on_but_must_take_when_no_row_has_room():
    match = stacked(2)
    play(match, "draw, place 1, take 1")
    for _ in range(3):
        assert match.to_move == 0
        play(match, "draw, place 2")
    assert match.legal_moves() == ["take 2"]


def test_with_every_row_full_the_player_must_take():
    match = stacked(2)
    for row in (1, 2) * 3:
        play(match, f"draw, place {row}")
    assert match.legal_moves() == ["take 1", "take 2"]


def test_the_rows_return_and_whoever_took_last_begins():
    match = stacked(3)
    view = play(match, "draw, place 1, draw, place 2, take 1, take 2, draw, place 3, take 3")
    assert view["rows"] == [{"capacity": 3, "cards": [], "taken_by": None}] * 3
    assert view["to_move"] == 1
    assert view["history"][-1]["ends_round"]


def test_the_golden_joker_brings_the_top_card_face_up():
    match = stacked(2, ["golden", "violet", "green"])
    view = play(match, "draw, place 1, take 1")
    assert view["collections"][1] == {"red": 1, "golden": 1, "violet": 1}
    assert view["history"][-1]["extra"] == "violet"
    assert [match.reveals(event) for event in view["history"][-3:]] == [True, False, True]
    assert play(match, "draw")["drawn"] == "green"


def test_a_rainbow_joker_brings_nothing():
    view = play(match := stacked(2, ["joker"]), "draw, place 1, take 1")
    assert not match.reveals(view["history"][-1])
    assert view["collections"][1] == {"red": 1, "joker": 1}


def test_a_golden_joker_that_is_never_taken_brings_nothing():
    match = stacked(2, ["golden"], setup="rulebook")
    view = play(match, "draw, place 1, draw, place 2, take 2, draw, place 3, take 3")
    assert view["discarded"] == {"golden": 1}
    assert [sum(held.values()) for held in view["collections"]] == [3, 3]


@pytest.mark.parametrize(("golden", "beneath"), [(True, 16), (False, 15)])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_last_round_card_is_set_aside_and_that_round_is_played_out(players, golden, beneath):
    match = stacked(players, golden=golden)
    while not (view := match.view(0))["last_round"]:
        assert view["until_last_round"] == sum(view["pile"].values()) - beneath
        match.play(match.legal_moves()[0])
    assert sum(view["pile"].values()) == beneath - 1
    assert view["drawn"] is not None
    while "ends_round" not in match.history[-1]:
        assert not match.is_over
        match.play(match.legal_moves()[0])
    assert (match.is_over, match.to_move, match.legal_moves()) == (True, None, [])


def test_a_round_that_stops_just_above_the_last_round_card_is_not_the_last():
    match = stacked(2)
    draw_until(match, 16)
    assert not match.view(0)["last_round"]
    assert play(match, "draw")["last_round"]


@pytest.mark.parametrize(("order", "over"), [((1, 2), True), ((2, 1), False)])
def test_the_golden_jokers_card_can_turn_up_the_last_round_card(order, over):
    match = stacked(2, [None] * 57 + ["golden", "violet"])
    draw_until(match, 18)
    play(match, "draw, place 1, draw, place 2")
    while "extra" not in match.history[-1]:
        match.play(f"take {order[0]}")
        order = order[1:]
    assert match.history[-1]["extra"] == "violet"
    assert match.view(0)["last_round"]
    assert match.is_over == over
    for row in order:
        match.play(f"take {row}")
    assert match.is_over


def test_the_pile_lasts_for_five_full_rows_and_the_golden_jokers_card():
    match = stacked(5, [None] * 55 + ["golden"])
    draw_until(match, 16)
    while not match.is_over:
        match.play(match.legal_moves()[0])
    assert match.view(0)["pile"] == {}


def test_ties_share_the_win():
    match = stacked(3, ["plus2", "plus2"])
    play(match, "draw, place 1, draw, place 2, take 1, take 2")
    assert (match.scores(), match.winners()) == ([3, 1, 3], [0, 2])


@pytest.mark.parametrize(("table", "points"), [("easy", 10), ("hard", 7)])
def test_the_table_option_decides_the_scores(table, points):
    match = stacked(2, ["red"] * 3, table=table)
    play(match, "draw, place 1, draw, place 1, draw, place 1, take 1")
    assert match.scores() == [1, points]


def test_without_the_golden_joker_there_are_three_rainbow_ones():
    pile = game.new("coloretto", seed=1, golden=False).view(0)["pile"]
    assert pile == dict.fromkeys(COLOURS, 9) | {"plus2": 10, "joker": 3}


@pytest.mark.parametrize(("players", "colours"), [(2, 5), (3, 6), (4, 7), (5, 7)])
def test_rulebook_colours_leave_and_none_is_chosen_twice(players, colours):
    match = game.new("coloretto", players, seed=1, setup="rulebook")
    view = match.view(0)
    assert len(view["colours"]) == colours
    assert view["pile"] == dict.fromkeys(view["colours"], 9) | {
        "plus2": 10,
        "joker": 2,
        "golden": 1,
    }
    for chosen, seat in enumerate([0, 1, 0, 1] if players == 2 else range(players)):
        assert match.to_move == seat
        assert match.legal_moves() == [f"start {colour}" for colour in view["colours"][chosen:]]
        match.play(match.legal_moves()[0])
    assert (match.to_move, match.legal_moves()) == (0, ["draw"])


def test_rulebook_chance_picks_the_colour_that_leaves():
    deals = (game.new("coloretto", 3, seed, setup="rulebook").deal for seed in range(700))
    left = Counter(colour for deal in deals for colour in COLOURS if colour not in deal["colours"])
    assert all(70 < left[colour] < 130 for colour in COLOURS)


def test_rulebook_two_players_have_three_rows_and_discard_the_one_left():
    match = stacked(2, ["plus2"], setup="rulebook")
    assert [row["capacity"] for row in match.view(0)["rows"]] == [1, 2, 3]
    play(match, "draw, place 1, draw, place 2, draw, place 2, draw")
    assert match.legal_moves() == ["place 3"]
    view = play(match, "place 3, take 2, take 3")
    assert (view["discarded"], view["history"][-1]["discarded"]) == ({"plus2": 1}, ["plus2"])
    assert [row["cards"] for row in view["rows"]] == [[], [], []]
    assert view["to_move"] == 1
