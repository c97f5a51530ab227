"""Boards, drawn outside the browser for every position of a few matches."""

import re
from html import unescape

import pytest

import game
from game.chance import Chance
from game.scarpe.cards import deck_named
from ui.board import frame, result
from ui.board.cast import cast_of
from ui.board.scene import Scene
from ui.games.registry import page_of
from ui.games.scarpe import aids, names
from ui.kit.markup import tag
from ui.model.seats import Seat
from ui.model.settings import HAND_ORDERS, Settings

HOSTILE = '<img src=x onerror="alert(1)">{0}'
SETUPS = [
    ("coloretto", 5, {}),
    ("coloretto", 2, {"setup": "rulebook", "table": "hard"}),
    ("scarpe", 2, {}),
    ("scarpe", 4, {"capture": "one", "hand": "short", "leftovers": "last"}),
]


def scenes(name, players, options, seed=1):
    match, chance = game.new(name, players, seed, **options), Chance("views", seed)
    cast = cast_of([Seat("human", HOSTILE)] * players)
    while True:
        view = match.view(match.to_move or 0)
        yield match, Scene(view, cast, Settings(), match.to_move, view["legal"])
        if match.is_over:
            return
        match.play(chance.choice(match.legal_moves()))


def table(scene, prompt):
    return frame.table(page_of(scene.view["game"]), scene, prompt)


def attributes(name, markup):
    return [unescape(value) for value in re.findall(f' {name}="([^"]*)"', markup)]


def test_text_is_escaped_wherever_it_goes():
    assert tag("p.a", "<b>&", tag("i", 0, None), title='"', hidden=True, aria_hidden=False) == (
        '<p class="a" title="&quot;" hidden="" aria-hidden="false">&lt;b&gt;&amp;<i>0</i></p>'
    )


@pytest.mark.parametrize("setup", SETUPS)
def test_exactly_the_legal_moves_are_offered_and_names_stay_text(setup):
    for match, scene in scenes(*setup):
        page = table(scene, "")
        offered = attributes("data-move", page)
        for card in attributes("data-select", page):
            offered += attributes(
                "data-move", page_of(match.name).board(scene._replace(picked=int(card)), "")
            )
        assert sorted(offered) == sorted(match.legal_moves())
        assert len(set(attributes("id", page))) == len(attributes("id", page))
        assert "<img" not in page + result.standings(page_of(match.name), scene)
        assert not attributes("data-move", table(scene._replace(legal=()), ""))


@pytest.mark.parametrize("setup", SETUPS)
def test_every_card_has_somewhere_to_fly_from_and_to(setup):
    before = set()
    for match, scene in scenes(*setup):
        spots = set(" ".join(attributes("data-spot", table(scene, ""))).split())
        for event in match.history[-1:]:
            flights = page_of(match.name).flights(scene, event)
            assert flights
            assert all(before & set(f.source) and spots & set(f.target) for f in flights)
        before = spots


@pytest.mark.parametrize("setup", SETUPS[:2])
def test_a_rows_number_is_what_taking_it_would_add(setup):
    for match, scene in scenes(*setup):
        page, seat = table(scene, ""), match.to_move
        for move, shown in re.findall(r'data-move="(take \d)"[^>]*Worth (\S+) to you', page):
            if "golden" not in scene.view["rows"][int(move[-1]) - 1]["cards"]:
                after = match.rewound(len(match.history))
                after.play(move)
                assert int(shown.replace("−", "-")) == after.scores()[seat] - match.scores()[seat]
        assert page.count("Worth") >= sum(move.startswith("take") for move in scene.legal)


def test_a_claim_is_proved_by_cards_from_the_pile():
    deck, claims = deck_named(), 0
    for match, scene in scenes("scarpe", 2, {}):
        for event in match.history[-1:]:
            for character in event["claimed"]:
                pile = scene.view["piles"][event["seat"]]
                proof = aids.proof(deck, pile, character)
                assert set(proof) <= set(pile)
                assert deck.wardrobe(proof) >= set(deck.outfits[character])
                assert (
                    names.character_name(character) in page_of("scarpe").moment(scene, event).title
                )
                claims += 1
    assert claims


@pytest.mark.parametrize("order", HAND_ORDERS)
def test_playable_cards_come_first_in_any_order(order):
    for _, scene in list(scenes("scarpe", 2, {}))[:-1:5]:
        page = table(scene._replace(settings=Settings(hand_order=order)), "")
        hand = [spot[5:] for spot in attributes("data-spot", page) if spot.startswith("hand-")]
        assert sorted(map(int, hand)) == scene.view["hand"]
        assert hand[: len(scene.legal)] == attributes("data-select", page)


def test_a_hand_holds_still_between_its_turns():
    orders = []
    for match, _ in scenes("scarpe", 3, {}):
        view = match.view(0)
        order = aids.sorted_hand(view, "total", aids.capturing(view))
        if match.to_move not in (0, None):
            assert order == [card for card in orders[-1] if card in order]
        orders.append(order)
