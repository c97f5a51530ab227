"""Scarpe for small children: counting, open hands, reading aloud, and the dolls."""

import random
import re

import pytest

import game
from game.scarpe import deck, deck_code
from ui.games.scarpe import aids

TWO = "game=scarpe&seats=human,human&name1=Ada&name2=Bo&faceup=1&count=1"


def table_where(fake, wanted, link=TWO):
    """A tab with a card picked, for which `wanted(its targets, the other table cards)` holds."""
    for seed in range(200):
        view = game.new("scarpe", 2, seed, hand="short").view(0)
        for card in view["hand"]:
            targets = aids.matched_by(view, card)
            others = [other for other in view["table"] if other not in targets]
            if wanted(targets, others) and aids.capturing(view):
                tab = fake.open(f"{link}&seed={seed}")
                tab.click(f"#hand-{card}")
                return tab, card, targets, others
    raise AssertionError("No deal has such a card.")


def digits_drawn(tab, selector):
    return re.findall(r'href="#art-\d"', tab.find(selector).html)


def test_a_child_who_taps_at_random_finishes_and_sees_no_total(fake):
    link = "game=scarpe&seats=human,casual,human,casual&faceup=1&count=1&seed=3&speed=instant"
    tab, chance = fake.open(link), random.Random(1)
    while tab.phase != "over":
        assert not tab.all("#handover, .dimmed, .target")
        assert not digits_drawn(tab, ".board")
        assert not re.search(r"total \d|total \(", tab.find("main").html)
        moves = len(tab.moves)
        while len(tab.moves) == moves:
            tab.click(chance.choice(tab.all(".hand button")))
            for _ in range(4):
                if len(tab.moves) == moves:
                    tab.click(chance.choice(tab.all(".table-cards button, #play")))
    assert not tab.session.assisted


def test_the_documented_hooks_play_a_counting_match(fake):
    tab = fake.open("game=scarpe&players=4&count=1&capture=one&seed=2&speed=instant")
    assert tab.play_to_end() == tab.session.match.scores()


def test_nothing_lights_up_until_it_is_found_and_all_must_be(fake):
    tab, card, (first, second), _ = table_where(fake, lambda targets, _: len(targets) == 2)
    assert not tab.all(".target, .on-card, .coming, [data-move]")
    tab.click(f"#hand-{card}")
    tab.click(f"#table-{first} button")
    assert [li.id for li in tab.all(".target")] == [f"table-{first}"]
    assert (tab.moves, tab.text(".effect")) == ([], "Yes! It takes one more, too.")
    tab.click(f"#table-{second} button")
    assert tab.moves == [f"play {card}"]


def test_a_wrong_pick_is_counted_through_aloud_and_costs_nothing(fake):
    tab, card, _, others = table_where(fake, lambda t, o: t and len(o) > 1, f"{TWO}&aloud=1")
    mine, first, second = (tab.session.match.deck.totals[c] for c in (card, *others[:2]))
    tab.voice.said.clear()
    tab.click(f"#table-{others[0]} button", wait=1.2)
    assert len(tab.all(".count-along circle")) == 3
    assert tab.text(".effect") == "Let’s count them together."
    tab.wait()
    assert len(tab.all(".count-along circle")) == mine + first
    *numbers, answer = tab.voice.said
    assert numbers == [str(n + 1) for n in (*range(mine), *range(first))]
    assert answer == tab.text(".effect")
    assert f"Yours has {mine}, that one has {first}" in answer

    tab.voice.said.clear()
    tab.click(f"#table-{others[1]} button")
    assert len(tab.voice.said) == second + 1
    tab.click("#counting")
    assert (tab.all(".count-along"), tab.moves, tab.session.assisted) == ([], [], False)


def test_a_hint_breaks_off_the_counting(fake):
    tab, _, _, others = table_where(fake, lambda t, o: t and o, f"{TWO}&aloud=1")
    tab.click(f"#table-{others[0]} button", wait=1.2)
    tab.press("Hint")
    assert (tab.all(".count-along"), tab.voice.said[-1]) == ([], tab.text(".advice p"))


def test_the_right_pick_breaks_off_the_counting(fake):
    tab, card, [target], others = table_where(fake, lambda t, _: len(t) == 1, f"{TWO}&aloud=1")
    tab.click(f"#table-{others[0]} button", wait=1.2)
    tab.click(f"#table-{target} button")
    assert tab.moves == [f"play {card}"]
    assert "4" not in tab.voice.said
    assert tab.voice.said[-1] == "Bo: pick one of your cards"


@pytest.mark.parametrize(("takes", "answer"), [(True, "Look again"), (False, "another of yours")])
def test_laying_down_too_soon_is_explained(fake, takes, answer):
    tab, *_ = table_where(fake, lambda targets, _: bool(targets) == takes)
    tab.click("#play")
    assert answer in tab.text(".effect")
    assert tab.moves == []


def test_open_hands_show_six_cards_each(fake):
    tab = fake.open(f"{TWO}&seed=1")
    assert (len(tab.all(".hand .card")), len(tab.all(".open-hands .card"))) == (6, 6)
    assert "Bo" in tab.text(".open-hands")
    tab.play_move()
    assert "Ada" in tab.text(".open-hands")


def test_the_dolls_wear_what_is_won_and_walk_to_whoever_completes_them(fake):
    code = deck_code(deck() | {"names": ["<Pip>", "", "", ""]})
    tab = fake.open(f"game=scarpe&seats=human,beginner&seed=4&deck={code}")
    match = tab.session.match
    assert "<Pip> needs" in tab.find("#character-0").attributes["aria-label"]
    while match.characters == [None] * 4:
        wardrobe = match.deck.wardrobe(match.piles[0])
        for character, outfit in enumerate(match.deck.outfits):
            worn = len(wardrobe.intersection(outfit))
            assert len(tab.all(f"#character-{character} .worn")) == worn
            assert len(tab.all(f"#character-{character} .needs > span")) == 7 - worn
        tab.play_move()
    for character, owner in enumerate(match.characters):
        assert bool(tab.all(f'.won[data-spot$="-{character}"]')) == (owner is not None)
        assert owner is None or tab.all(f".won[data-spot=doll-{owner}-{character}]")


@pytest.mark.parametrize("rule", ["Only one", "To the last taker"])
def test_set_up_warns_of_a_rule_that_favours_some_seats_and_offers_a_series(fake, rule):
    tab = fake.open()
    tab.press("Set up: From Shoes to Hat")
    assert "favour" not in tab.text("dialog")
    tab.press(rule)
    assert "favour some seats" in tab.text("dialog")
    tab.press("Play a series")
    tab.press("Play")
    assert tab.session.setup.series == len(tab.session.seats)


def test_a_card_picked_while_waiting_is_not_left_in_the_next_persons_hand(fake):
    tab = fake.open("game=scarpe&seats=human,casual,human&faceup=1&seed=1")
    tab.click("[data-select]")
    tab.click("[data-move]", wait=0.5)
    tab.click(".hand button")
    assert tab.session.match.to_move == 2
    assert not tab.all(".picked")
