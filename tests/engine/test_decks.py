"""Decks of the players' own: their codes, and matches played with them."""

import json
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game import coach
from game.bots import PLAYERS
from game.code import from_code, to_code
from game.errors import Complaint
from game.packing import sealed
from game.scarpe import DECKS, deck, deck_code
from game.scarpe.cards import deck_named
from game.scarpe.limits import broken_limits, fitted_name

CODE = deck_code(deck())
fuzz = settings(derandomize=True, deadline=None, max_examples=150, database=None)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def test_a_code_gives_its_deck_back_in_any_case(drawn_deck):
    for data in [*map(deck, DECKS), *map(drawn_deck, range(5))]:
        code = deck_code(data)
        assert len(code) <= 320
        assert code.isalnum()
        assert deck(code) == deck(code.upper()) == deck(f" {code[:70]}\n{code[70:]}") == data


def test_a_code_keeps_its_meaning():
    assert sha256(CODE.encode()).hexdigest()[:16] == "eb7c202314499d3f"


@pytest.mark.parametrize(
    ("names", "longest"),
    [
        (["Niccolò Pipì", "", "<b>", ""], 400),
        (["a🦊🦊🦊"] * 4, 400),
        ([fitted_name("🦊" * 30)] * 4, 820),
    ],
)
def test_the_characters_names_travel_in_the_code(names, longest):
    code = deck_code(deck() | {"names": names})
    assert len(code) <= longest
    assert deck(code)["names"] == deck_named(code).names == names


def test_an_illegal_deck_has_no_code():
    data = deck()
    data["cards"][7][0]["count"] = data["cards"][7][1]["count"]
    with pytest.raises(ValueError, match="Card 8 repeats a count"):
        deck_code(data)
    with pytest.raises(ValueError, match="name of character 3 must be a line of up to 20"):
        deck_code(deck() | {"names": ["", "", "x" * 21, ""]})


def test_every_cut_and_slip_in_a_code_is_noticed():
    for at in range(1, len(CODE)):
        for text in CODE[:at], f"{CODE[:at]}{'01'[CODE[at] == '0']}{CODE[at + 1 :]}":
            with pytest.raises(ValueError, match="damaged or cut short"):
                deck(text)
    with pytest.raises(ValueError, match="newer version"):
        deck("2" + CODE[1:])


@fuzz
@given(
    anything
    | st.text().map("1".__add__)
    | st.integers(0, 2**2100).map(lambda n: "1" + sealed(n, 6))
)
def test_fuzz_codes(code):
    try:
        data = deck(code)
    except Complaint as error:
        assert 0 < len(str(error)) < 200
    else:
        assert broken_limits(data) == []


@fuzz
@given(anything, st.data())
def test_fuzz_any_value_in_any_place_of_a_deck(value, choose):
    holder = root = [deck() | {"names": ["a", "b", "c", "d"]}]
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = choose.draw(st.sampled_from(keys))
        if not isinstance(holder[key], dict | list) or choose.draw(st.integers(0, 5)) == 5:
            break
        holder = holder[key]
    holder[key] = value
    if faults := broken_limits(root[0]):
        with pytest.raises(Complaint) as raised:
            deck_code(root[0])
        assert str(raised.value) == faults[0]
    else:
        assert deck(deck_code(root[0])) == root[0]


def test_a_match_carries_its_deck_through_records_and_links(drawn_deck):
    code = deck_code(drawn_deck(1))
    match = game.new("scarpe", 2, 5, deck=code.upper(), hand="short")
    while not match.is_over:
        match.play(match.legal_moves()[0])
    assert match.view(0)["deck"] == code
    assert match.made_of == {"deck": code}
    assert set(match.options) == {"capture", "hand", "leftovers"}
    assert match.follows_its_seed
    for opened in game.load(match.record().replace(code, code.upper())), from_code(to_code(match)):
        assert opened.record() == match.record()
    again = game.new("scarpe", 2, 5, **match.options, **match.made_of)
    assert again.record() == match.rewound(0).record()


def test_a_seed_shuffles_every_deck_alike():
    assert (
        game.new("scarpe", 2, 5, deck=CODE).deal["cards"] == game.new("scarpe", 2, 5).deal["cards"]
    )


def test_a_record_with_a_damaged_deck_says_so():
    fields = json.loads(game.new("scarpe", 2, 5).record())
    fields["deal"]["deck"] = CODE[:-1]
    with pytest.raises(game.RecordError, match="deck's code is damaged"):
        game.load(json.dumps(fields))


def test_coloretto_has_no_deck_to_choose():
    assert game.new("coloretto", seed=1).made_of == {}
    with pytest.raises(ValueError, match="coloretto has no option 'deck'"):
        game.new("coloretto", deck="arcobaleno")


def test_every_level_and_the_coach_play_a_dense_deck(drawn_deck):
    match = game.new("scarpe", 3, 4, deck=deck_code(drawn_deck(2)), capture="one")
    while len(match.history) < 36:
        match.play(game.bot("casual").choose(match.view(match.to_move)))
    view = match.view(0)
    assert len(view["legal"]) > 1
    assert {game.bot(level).choose(view) for level in PLAYERS} <= set(view["legal"])
    assert coach.hint(view)["move"] in view["legal"]
