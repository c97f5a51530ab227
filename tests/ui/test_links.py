"""URL parameters."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import Complaint
from ui.model import links
from ui.model.seats import Seat

QUICK = settings(derandomize=True, max_examples=300, deadline=None)
PLAIN = "game=coloretto&seats=human,casual,expert&seed=7&table=hard&golden=false"


def read(query):
    return links.read_setup(links.parse(query))


def test_a_full_link():
    setup = read(PLAIN + "&players=3&series=4&name1=Anna+Maria")
    assert (setup.game, setup.seed, setup.series) == ("coloretto", 7, 4)
    assert setup.seats == (Seat("human", "Anna Maria"), Seat("casual"), Seat("expert"))
    assert setup.options == {"table": "hard", "golden": False, "setup": "open"}


@pytest.mark.parametrize(
    ("query", "kinds"),
    [
        ("game=scarpe", ["human", "casual", "casual"]),
        ("game=scarpe&players=2", ["human", "casual"]),
        ("game=scarpe&seats=expert,human,human,beginner", ["expert", "human", "human", "beginner"]),
    ],
)
def test_players_and_seats_imply_each_other(query, kinds):
    assert [player.kind for player in read(query).seats] == kinds


@pytest.mark.parametrize(
    "query",
    [
        PLAIN.upper(),
        PLAIN.replace("=", "%20=%20").replace(",", ",+"),
        PLAIN.replace("&", "&amp;"),
        PLAIN.replace(",", "%2C"),
        PLAIN + "&utm_source=news&fbclid=AbC&&",
        PLAIN + "?utm_source=news",
        PLAIN + "&seed=7",
        PLAIN + ").",
        PLAIN + "”",
        PLAIN + "%E2%80%9D,",
        PLAIN + "%E2%80%8B",
        PLAIN + ".\u200b",
        *(PLAIN + unseen for unseen in "\u200b\u200e\u2060\u2069\ufeff\ufe0f\xad\xa0\x7f\u3164"),
        "\ufeff" + PLAIN.replace("=", "\u200b=\u200b"),
        PLAIN + "#comments",
        PLAIN + "#seed=8",
        PLAIN.replace("&", "&#038;"),
        PLAIN.replace("&", "&amp;#x26;"),
    ],
)
def test_a_link_survives_its_travels(query):
    assert read(query) == read(PLAIN)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=chess", "game must be one of coloretto, scarpe, not 'chess'"),
        ("game=scarpe&players=5", "players must be 2 to 4 in scarpe, not 5"),
        ("game=scarpe&players=two", "not 'two'"),
        ("game=scarpe&players=99999999999", "players must be 2 to 4"),
        ("game=scarpe&seats=human", "players must be 2 to 4 in scarpe, not 1"),
        ("game=scarpe&seats=human,genius", "seats must be one of human, remote, beginner"),
        ("game=scarpe&players=3&seats=human,casual", "players is 3, but seats lists 2"),
        ("game=scarpe&seed=1.5", "seed must be a whole number"),
        ("game=scarpe&seed=1&seed=2", "seed two different values"),
        ("game=scarpe&series=0", "series must be 1 to 100"),
        ("game=scarpe&table=hard", "scarpe has no option 'table'"),
        ("game=coloretto&golden=maybe", "golden must be one of True, False"),
        ("game=coloretto&x=" + "x" * 8000, "the limit is 8000"),
    ],
    ids=range(13),
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(Complaint, match=cause):
        read(query)


@pytest.mark.parametrize("name", ["Anna", "Anna \u2764\ufe0f", "\U0001f469\u200d\U0001f467"])
def test_a_name_at_a_links_end_loses_what_was_slipped_in_and_keeps_its_emoji(name):
    assert read(f"{PLAIN}&name1={name}\u200b").seats[0].name == name


def test_even_a_bad_link_has_a_language():
    assert links.pick("LANG=IT&seed=1&seed=2", links.OVERRIDES) == {"lang": "it"}


@QUICK
@given(st.text(max_size=60))
def test_any_name_survives_being_written_and_read(name):
    setup = read(
        "game=scarpe&seed=1&" + links.write({"name2": name.encode(errors="replace").decode()})
    )
    assert read(links.setup_link(setup)) == setup


@QUICK
@given(
    st.dictionaries(
        st.sampled_from(sorted(links.KNOWN)),
        st.text(max_size=8)
        | st.sampled_from(["2", "-3", "human,casual", "hard", "one", "no", "٣"]),
        max_size=3,
    ),
    st.sampled_from(["game=coloretto", "game=scarpe", ""]),
)
def test_any_link_is_refused_or_gives_a_setup_that_round_trips(parameters, start):
    try:
        setup = read("&".join([start, *map("=".join, parameters.items())]))
    except Complaint as refusal:
        assert str(refusal)
    else:
        assert read(links.setup_link(setup)) == setup
