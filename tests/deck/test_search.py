import json

import pytest

from game.chance import Chance
from game.scarpe import deck
from game.scarpe.cards import Deck
from game.scarpe.limits import broken_limits
from tools.deck import drafts, faces, search, simulator
from tools.deck.aims import AIMS, Round

AIM = AIMS["conta"]


@pytest.fixture(autouse=True)
def few_countings(monkeypatch):
    monkeypatch.setattr(faces, "COUNTINGS", 200)


@pytest.mark.parametrize("seed", range(3))
def test_any_draft_becomes_a_legal_deck_that_matches_as_the_draft_did(seed):
    chance = Chance(seed)
    draft = drafts.first_draft(chance)
    for _ in range(60):
        draft = drafts.changed(draft, AIM.changes, chance)
    data = json.loads(faces.as_text(faces.finished(draft, chance)))
    assert broken_limits(data) == []
    assert list(faces.unfair_uses(data)) == []

    def shape(rules):  # finishing renumbers the cards, and reorders each outfit's bits
        sets = zip(rules["matches"].tolist(), rules["wardrobes"].tolist(), strict=True)
        return sorted((m.bit_count(), [b.bit_count() for b in w.to_bytes(4)]) for m, w in sets)

    assert shape(simulator.rules_for(Deck(data), 2)) == shape(draft.rules(2))


@pytest.mark.parametrize("aim", AIMS.values(), ids=AIMS)
def test_climbing_gains_on_deals_it_never_saw(aim):
    chance, fresh = Chance(1), range(search.DEALS_SEARCHED, search.DEALS_SEARCHED + 2000)
    start = drafts.first_draft(chance)
    climbed = search.climb(aim, start, Round(1, 80, 400, 0, 0), chance)
    assert search.quick_loss(aim, climbed, fresh) < 0.8 * search.quick_loss(aim, start, fresh)


def test_a_seed_gives_one_result():
    rounds = [Round(2, 10, 100, 0, 0), Round(2, 0, 100, 4, 1)]
    aims = (AIM._replace(rounds=rounds, seed=seed) for seed in (1, 1, 2))
    first, again, other = (search.best_draft(aim, print) for aim in aims)
    assert first == again != other


def test_unfair_use_is_caught():
    data = deck()
    data["cards"][1] = data["cards"][0][::-1]
    assert "Two cards have the same face." in faces.unfair_uses(data)
    for card in data["cards"]:
        card[0].update(garment="hat", colour="red", count=7)
    said = " ".join(faces.unfair_uses(data))
    for thing in ("garment hat", "colour red", "count 7", "red hat"):
        assert f"The {thing} is on" in said


def test_a_random_deck_is_legal():
    assert broken_limits(faces.random_deck(Chance(1))) == []
