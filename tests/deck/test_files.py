"""Whatever a file holds, reading it gives a sound draft or a message."""

import json
from contextlib import suppress

from game.chance import Chance
from game.errors import Complaint
from game.scarpe import deck, deck_code
from game.scarpe.workshop.drafts import BLANK_CARD, Draft
from ui.features.decks.deck_file import OwnDeck, from_file

JUNK = [None, True, 0, 7, -1, 52, 1.0, 1e400, "", "hat", "red", "\ud800", [], [None], {}, {"a": 1}]
WHOLE = OwnDeck("Prova", Draft.from_data(deck()))
BEGUN = OwnDeck("", WHOLE.draft.with_card(3, BLANK_CARD)._replace(locked=frozenset({1})))


def damaged_value(value, chance):
    """One part of it replaced, or dropped."""
    if not isinstance(value, dict | list) or not value or chance.below(7) == 0:
        return chance.choice(JUNK)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.below(6) == 0:
        del copy[key]
    else:
        copy[key] = damaged_value(copy[key], chance)
    return copy


def damaged_file(chance):
    text = chance.choice([WHOLE.text(), BEGUN.text(), json.dumps(deck())])
    if chance.below(4):
        return json.dumps(damaged_value(json.loads(text), chance)).encode()
    data, at = text.encode(), chance.below(len(text))
    return data[:at] + bytes([chance.below(256)]) + data[at + chance.choice([0, 1, 9, 99_999]) :]


def test_damaged_files():
    chance, opened, tries = Chance("files"), 0, 300
    for _ in range(tries):
        data, own = damaged_file(chance), None
        with suppress(Complaint):
            own = from_file(data)
        if own:
            opened += 1
            assert from_file(own.text().encode()) == own
            assert own.code() == (deck_code(own.draft.data()) if own.draft.is_playable else "")
    assert 0 < opened < tries / 2
