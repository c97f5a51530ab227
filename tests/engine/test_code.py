"""Records as short codes."""

import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.chance import Chance
from game.code import from_code, moves_code, play_code, to_code
from game.record import MAX_BYTES

QUICK = settings(derandomize=True, max_examples=150, deadline=None)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


def played(name, players=3, **options):
    match, chance = game.new(name, players, 7, **options), Chance("test")
    while not match.is_over:
        match.play(chance.choice(match.legal_moves()))
    return match


def pack(data):
    return base64.b32encode(zlib.compress(data)).decode().rstrip("=")


def parts_of(code):
    return json.loads(zlib.decompress(base64.b32decode(code + "=" * (-len(code) % 8), True)))


MATCHES = [
    played("coloretto", 5),
    played("coloretto", 2, setup="rulebook", golden=False, table="hard"),
    played("scarpe", 2),
    played("scarpe", 4, capture="one", hand="short", leftovers="last"),
]
CODE = to_code(MATCHES[0])


@pytest.mark.parametrize("match", MATCHES)
def test_a_code_is_short_and_gives_the_record_back(match):
    code = to_code(match)
    assert len(code) < 350
    assert from_code(code).record() == match.record()


def test_a_deal_that_its_seed_does_not_give_travels_whole_with_its_names():
    record = json.loads(MATCHES[2].record()) | {"seed": 8, "names": ["<b>Zoë</b>", ""]}
    match = game.load(json.dumps(record))
    assert from_code(to_code(match)).record() == match.record()


@pytest.mark.parametrize("typed", [CODE.upper(), f" {CODE[:30]}\n{CODE[30:]} ", f"{CODE})."])
def test_case_spaces_and_closing_punctuation_do_not_matter(typed):
    assert from_code(typed).moves == MATCHES[0].moves


def test_every_cut_is_noticed():
    for length in range(len(CODE)):
        with pytest.raises(game.RecordError, match="cut short"):
            from_code(CODE[:length])


def test_a_small_code_that_unpacks_large_is_refused():
    with pytest.raises(game.RecordError, match="limit is 256 kB"):
        from_code(pack(b" " * (20 * MAX_BYTES)))


def test_a_value_that_is_not_a_number_is_named_rather_than_called_a_repeat():
    with pytest.raises(game.RecordError, match="can't be nan"):
        game.load('{"format": NaN}')


def test_a_newer_code_says_so():
    with pytest.raises(game.RecordError, match="newer version"):
        from_code(pack(b'[2, "anything"]'))


@QUICK
@given(st.text() | st.binary().map(pack) | JSON.map(lambda value: pack(json.dumps(value).encode())))
def test_noise_is_refused(text):
    with pytest.raises(game.RecordError):
        from_code(text)


@QUICK
@given(st.sampled_from(MATCHES), st.integers(0, 7), JSON)
def test_a_changed_part_is_refused_or_gives_a_sound_match(match, index, value):
    parts = parts_of(to_code(match))
    parts[index] = value
    try:
        opened = from_code(pack(json.dumps(parts).encode()))
    except game.RecordError:
        return
    assert game.load(opened.record()).scores() == opened.scores()


@pytest.mark.parametrize("match", MATCHES)
def test_the_moves_alone_are_short_and_give_back_every_stage(match):
    assert len(moves_code(match)) <= 60
    last = len(match.history)
    for stage in map(match.rewound, (0, 1, 17, last - 2, last - 1, last)):
        dealt = match.rewound(0)
        play_code(dealt, moves_code(stage).upper())
        assert dealt.record() == stage.record()


def test_a_code_of_moves_keeps_its_meaning():
    assert moves_code(MATCHES[2]) == "6cuf6lvcgo8ic81j2vppolcws"


@pytest.mark.parametrize("match", MATCHES)
def test_damaged_moves_are_refused_and_none_is_played(match):
    code, dealt = moves_code(match), match.rewound(0)
    cuts = [code[:length] for length in range(len(code))]
    slips = [f"{code[:at]}{'01'[code[at] == '0']}{code[at + 1 :]}" for at in range(len(code))]
    for text in [*cuts, *slips, "0" + code, f"-{code}", "٣" * 9, "z" * 9000]:
        with pytest.raises(game.RecordError, match="damaged"):
            play_code(dealt, text)
    assert dealt.moves == []


def test_moves_are_refused_by_another_deal():
    with pytest.raises(game.RecordError, match="damaged"):
        play_code(game.new("scarpe", 2, 8), moves_code(MATCHES[2]))
