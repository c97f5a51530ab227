import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = {name: (FIXTURES / f"record-1-{name}.json").read_text("utf-8") for name in game.GAMES}
SCORES = {"coloretto": [37, 43, 24], "scarpe": [12, 14, 20]}
MISSING = object()

each_game = pytest.mark.parametrize("name", game.GAMES)
fuzz = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def edited(name, **changes):
    fields = json.loads(RECORDS[name]) | changes
    return json.dumps({key: value for key, value in fields.items() if value is not MISSING})


def redealt(name, **changes):
    return edited(name, deal=json.loads(RECORDS[name])["deal"] | changes)


def cards(name):
    return json.loads(RECORDS[name])["deal"]["cards"]


@each_game
def test_a_format_1_record_replays_and_is_written_back_the_same(name):
    match = game.load(RECORDS[name])
    assert match.is_over
    assert match.scores() == SCORES[name]
    assert json.loads(match.record()) == json.loads(RECORDS[name])


@each_game
@pytest.mark.parametrize("seed", [12345, None, MISSING], ids=["other", "null", "missing"])
def test_the_deal_decides_and_not_the_seed(name, seed):
    assert game.load(edited(name, seed=seed)).scores() == SCORES[name]


@each_game
def test_unknown_fields_are_ignored_and_missing_options_are_defaults(name):
    assert game.load(edited(name, comment="a close one", options={})).scores() == SCORES[name]


@each_game
@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: f"\n {text}\n".replace("\n", "\r\n"),
        lambda text: text.encode("utf-8"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
    ],
    ids=["bom", "crlf", "utf-8", "utf-8-bom", "utf-16", "utf-16-be", "utf-16-no-bom", "ansi"],
)
def test_a_record_survives_editors_and_shells(name, indent, saved):
    text = json.dumps(json.loads(RECORDS[name]), indent=indent, sort_keys=True, ensure_ascii=False)
    assert game.load(saved(text)).record() == game.load(RECORDS[name]).record()


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f"Look at this one:\r\n~~~~\r\n{text}\r\n~~~~\r\nWhat luck!",
        lambda text: f"```{text}```",
        lambda text: f"{text},\n",
        lambda text: text.replace('"]', '",\n]').removesuffix("}") + ", }",
    ],
    ids=["fence", "message", "one line", "comma after", "commas inside"],
)
def test_a_record_survives_being_pasted(pasted):
    text = edited("scarpe", names=["```", 'a",]b', ",}x"])
    assert game.load(pasted(text)).record() == game.load(text).record()


LARGE_EXPORT = json.dumps({"format": 1, "results": [{"game": "scarpe"}] * 20_000}, indent=2)
FAULTS = [
    (None, "A record is text, not NoneType"),
    (" \n", "empty"),
    (" " * 256_001, "the limit is 256 kB"),
    (RECORDS["scarpe"][:100], "it has been cut short"),
    (RECORDS["scarpe"][:5], "not valid JSON: it has been cut short"),
    ("hello", "not valid JSON at line 1, column 1."),
    ('{"format": 1, "results": []}', "an export of many matches"),
    (edited("scarpe", deal={"cards": cards("scarpe")}), 'has no "deck"'),
    (b"", "The record is empty"),
    ("```json\n```", "The record is empty"),
    (b"\x89PNG\r\n\x1a\n\x00", "This is a picture"),
    (b"\xff\xd8\xff\xe0" + bytes(300_000), "This is a picture"),
    (b"\0\0\0\x18ftypheic", "This is a picture"),
    ('<?xml version="1.0"?>\n<svg></svg>', "This is a picture"),
    (LARGE_EXPORT, "an export of many matches"),
    (LARGE_EXPORT.encode("utf-16"), "an export of many matches"),
    ('{"a": [1,], "b": oops}', "not valid JSON at line 1, column 18."),
    ('{"a": [1,,]}', "not valid JSON at line 1, column 10."),
    ('{"format": 1,', "it has been cut short"),
    ("[]", "a record is a JSON object"),
    ("[" * 100_000, "nest too deeply"),
    ('{"format": ' + "9" * 5000 + "}", "far too long"),
    ('{"format": 1, "format": 2}', "gives 'format' two different values"),
    *(
        (edited("scarpe", **{field: value}), message.format(field))
        for field in ("format", "game", "players", "options", "deal", "moves")
        for value, message in ((MISSING, 'has no "{}"'), (True, '"{}" can\'t be True'))
    ),
    (edited("scarpe", format=2), "Format 2 comes from a newer version"),
    (edited("scarpe", format=0), "no format 0"),
    (edited("scarpe", game="chess"), "game must be one of"),
    (edited("scarpe", players=5), "players must be 2 to 4"),
    (edited("scarpe", options={"hand": "long"}), "hand must be one of whole, short"),
    (edited("scarpe", seed="x"), "seed must be a whole number"),
    (edited("scarpe", names=["one"]), '"names" must be one per player'),
    (edited("scarpe", names=["a", "b", "\x1b[2J"]), '"names" must be one per player'),
    (edited("scarpe", moves=["draw"]), "Move 1: 'draw' is not legal now"),
    (edited("coloretto", moves=["start red", {}]), "Move 2: {} is not legal now"),
    (edited("scarpe", moves=[*game.load(RECORDS["scarpe"]).moves, "play 1"]), "match is over"),
    (redealt("scarpe", deck="other"), "The deck 'other' is unknown"),
    (redealt("scarpe", cards=cards("scarpe")[1:]), "each of the 52 cards once"),
    (redealt("scarpe", cards=[0] * 52), "each of the 52 cards once"),
    (redealt("scarpe", cards=[float(card) for card in range(52)]), "each of the 52 cards once"),
    (redealt("coloretto", cards=["joker 1"] * 76), "each of the 76 cards once"),
    (redealt("coloretto", colours=["red"] * 7), "must name 7 different colours"),
    (edited("coloretto", options={"golden": False}), "each of the 76 cards once"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_bad_record_names_its_cause(text, cause):
    with pytest.raises(game.RecordError) as raised:
        game.load(text)
    assert cause in str(raised.value)


def assert_replays_or_is_refused(text):
    """Any exception but RecordError fails the test."""
    try:
        match = game.load(text)
    except game.RecordError as error:
        assert 0 < len(str(error).encode()) < 1000
    else:
        assert game.load(match.record()).view(0) == match.view(0)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@fuzz
@given(st.sampled_from(list(RECORDS.values())), anything, st.data())
def test_fuzz_any_value_in_any_place(record, value, data):
    holder = fields = json.loads(record)
    while True:
        key = data.draw(st.sampled_from(keys(holder)))
        if not (isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = value
    assert_replays_or_is_refused(json.dumps(fields))


def keys(holder):
    return list(holder) if isinstance(holder, dict) else range(len(holder))


@fuzz
@given(
    st.sampled_from(list(RECORDS.values())),
    st.sampled_from(["utf-8", "utf-16", "utf-32"]),
    st.binary(max_size=6),
    st.data(),
)
def test_fuzz_damaged_bytes(record, encoding, noise, data):
    whole = record.encode(encoding)
    start, stop = sorted(data.draw(st.integers(0, len(whole))) for _ in range(2))
    assert_replays_or_is_refused(whole[:start] + noise + whole[stop:])


@fuzz
@given(st.binary() | st.text(st.characters()))
def test_fuzz_noise(noise):
    assert_replays_or_is_refused(noise)
