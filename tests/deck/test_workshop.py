"""Drafts, and the cards that the workshop draws into them."""

import json
from itertools import product

import pytest

from game.chance import Chance
from game.errors import SetupError
from game.scarpe import COLOURS, GARMENTS, deck
from game.scarpe.cards import Deck, Quarter
from game.scarpe.limits import broken_limits, faults
from game.scarpe.workshop import jobs, outfits
from game.scarpe.workshop.drafts import BLANK_CARD, Draft, items_on
from game.scarpe.workshop.labels import relabelled
from game.scarpe.workshop.verdict import FRESH_STARTS, loss, verdict
from tools.deck.faces import random_deck
from tools.deck.workshop import done

SHIPPED = Draft.from_data(deck())
SCRIBBLED = Draft.from_data(random_deck(Chance("scribbled")))


def doodle(taps, chance):
    """A draft made only of choices that the workshop offers."""
    draft = Draft()
    for _ in range(taps):
        card, place = chance.below(52), chance.below(4)
        quarter = Quarter(*map(chance.choice, draft.choices(card, place)))
        draft = draft.with_quarter(card, place, quarter)
    for _ in range(taps // 4):
        where = draft.outfits, chance.below(4), chance.choice(GARMENTS)
        colour = chance.choice(outfits.colour_choices(*where))
        draft = draft._replace(outfits=tuple(outfits.dressed(*where, colour)))
        assert draft.outfits[where[1]][where[2]] == colour
    return draft


@pytest.fixture
def no_trials(monkeypatch):
    """For tests of what is drawn, whichever attempt is chosen."""
    monkeypatch.setattr(jobs, "trials", lambda *_: None)
    monkeypatch.setattr(jobs, "loss", lambda _: 0)


def test_a_quarter_is_offered_exactly_what_keeps_its_card_legal():
    offered = set(product(*SCRIBBLED.choices(7, 2)))
    for quarter in product(GARMENTS, COLOURS, range(1, 8)):
        data = SCRIBBLED.with_quarter(7, 2, Quarter(*quarter)).data()
        assert (quarter in offered) == (not any(faults(data, unfinished=True)))


def test_a_colour_that_would_leave_a_character_undressable_is_not_offered():
    all_but_two = dict(zip(GARMENTS[:6], COLOURS, strict=False))
    worn = [all_but_two, {}, {}, {}]
    assert outfits.colour_choices(worn, 1, "hat") == list(COLOURS[:6])


def test_two_garments_exchange_colours():
    worn = [{"hat": "red", "tie": "blue"}, {}, {}, {}]
    assert outfits.dressed(worn, 0, "hat", "blue")[0] == {"hat": "blue", "tie": "red"}
    worn[1] = {"tie": "red"}
    assert outfits.dressed(worn, 0, "hat", "blue")[0] == {"hat": "blue"}


def test_what_a_draft_lacks():
    assert list(map(len, Draft().lacks())) == [52, 4, 49, 7]
    assert SHIPPED.is_playable
    rubbed = SHIPPED.with_card(0, BLANK_CARD).with_card(1, BLANK_CARD)
    assert rubbed.lacks() == ([0, 1], [], [("socks", "blue")], [])


def test_drawing_locks_a_card_and_rubbing_it_out_frees_it():
    drawn = Draft().with_quarter(3, 0, Quarter("hat", "red", 2))
    assert drawn.locked == {3}
    assert drawn.with_quarter(3, 0, None) == Draft()


def test_a_relabelled_deck_looks_new_and_plays_the_same():
    new = relabelled(SHIPPED, Chance(1))
    assert broken_limits(new.data()) == []
    assert new.cards != SHIPPED.cards
    assert jobs.judge(new.data()) == jobs.judge(deck())


@pytest.mark.parametrize("taps", [0, 1, 10, 60, 200, 400])
@pytest.mark.parametrize("step", range(2))
def test_finishing_keeps_all_that_was_drawn(no_trials, taps, step):
    draft = doodle(taps, Chance(taps, step))._replace(names=("Pia", "", "", ""))
    data = jobs.finish(draft.data(), taps, step, None)["draft"]
    assert broken_limits(data) == []
    whole = Draft.from_data(data)
    assert (whole.locked, whole.names) == (draft.locked, draft.names)
    for begun, card in zip(draft.cards, whole.cards, strict=True):
        assert all(old in (None, new) for old, new in zip(begun, card, strict=True))
    for begun, outfit in zip(draft.outfits, whole.outfits, strict=True):
        assert begun.items() <= outfit.items()


def without_blue_socks():
    draft = SHIPPED
    for card in (0, 1):
        draft = draft.with_quarter(card, 3, draft.cards[card][3]._replace(colour="yellow"))
    return draft


def test_the_last_blank_gets_the_last_missing_item(no_trials):
    draft = without_blue_socks().with_quarter(2, 2, None)
    whole = Draft.from_data(done(jobs.finish, 2, draft))
    assert ("socks", "blue") in items_on(whole.cards[2])


def test_with_no_blank_left_an_unlocked_card_makes_room(no_trials):
    draft = without_blue_socks()
    whole = Draft.from_data(done(jobs.finish, 1, draft))
    changed = [n for n in range(52) if whole.cards[n] != draft.cards[n]]
    assert whole.is_playable
    assert 1 <= len(changed) <= 2
    assert draft.locked.isdisjoint(changed)
    assert done(jobs.finish, 2, draft._replace(locked=frozenset(range(52)))) is None


def test_a_deck_finished_round_a_few_cards_is_fair():
    draft = Draft(SCRIBBLED.cards[:4] + (BLANK_CARD,) * 48)
    assert verdict(jobs.judge(done(jobs.finish, 3, draft))) == "fair"


def test_improving_helps_on_other_deals_and_spares_what_is_locked():
    draft, best = SCRIBBLED._replace(locked=frozenset({0, 9, 17, 30, 51})), None
    for step in (0, 1, FRESH_STARTS):
        best = jobs.improve(draft.data(), 0, step, json.loads(json.dumps(best)))
    better = Draft.from_data(best["draft"])
    assert broken_limits(best["draft"]) == []
    assert [better.cards[n] for n in draft.locked] == [draft.cards[n] for n in draft.locked]
    assert better.outfits == draft.outfits
    assert loss(jobs.judge(best["draft"])) < loss(jobs.judge(draft.data())) / 3


def test_a_small_change_leaves_the_other_cards_as_they_were(no_trials, monkeypatch):
    monkeypatch.setattr(jobs, "loss", lambda _, losses=[0, 1]: losses.pop())
    changed = Deck(jobs.improve(SCRIBBLED.data(), 0, FRESH_STARTS, None)["draft"]).cards
    assert 1 <= sum(a != b for a, b in zip(changed, SCRIBBLED.cards, strict=True)) <= 3


def test_only_a_draft_may_be_unfinished():
    draft = doodle(40, Chance(1))
    data = json.loads(json.dumps(draft.data()))
    assert Draft.checked(data) == draft
    del data["locked"]
    with pytest.raises(SetupError, match="Card 1 must be"):
        Draft.checked(data)


def test_characters_that_can_never_be_dressed_are_refused():
    stuck = dict(zip(GARMENTS[:6], COLOURS, strict=False)), {"hat": "violet"}, {}, {}
    with pytest.raises(SetupError, match="no way to finish dressing"):
        Draft.checked(Draft(outfits=stuck).data())
