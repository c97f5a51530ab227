"""Which of the workshop's screens a link opens."""

from game.record import clean_name
from game.scarpe.cards import DECKS, checked_deck, deck
from game.scarpe.workshop.drafts import Draft
from ui.features.decks import places
from ui.features.decks.bench import Bench, stored_deck
from ui.features.decks.deck_file import OwnDeck
from ui.features.decks.deck_list import DeckList
from ui.features.decks.editor import Editor
from ui.model import decks, links
from ui.shell.context import Context
from ui.shell.screen import Screen


def workshop_for(context: Context, parameters: links.Parameters) -> Screen:
    store, draft_id = context.store, parameters.get("draft")
    if draft_id == places.BLANK:
        return Editor(context, Bench(store, OwnDeck("", Draft())), places.blank_link())
    if draft_id:
        if found := stored_deck(store, draft_id, asked_for=True):
            return Editor(context, Bench(store, found, draft_id), places.blank_link())
        raise links.LinkError(
            "This browser has no such deck. To pass a deck on, use Share in the workshop."
        )
    return _linked(context, parameters) if "deck" in parameters else DeckList(context)


def _linked(context: Context, parameters: links.Parameters) -> Editor:
    """The stored deck if it still has the link's cards, or else a copy that isn't stored yet."""
    store, cards, own = context.store, checked_deck(parameters["deck"]), parameters.get("own", "")
    title, locked = clean_name(parameters.get("title", "")).strip(), places.locks_in(parameters)
    origin = places.deck_link(cards, title, own, locked)
    named = decks.find(store, own)
    namesakes = (kept for kept in decks.shelved(store).values() if kept.title == title)
    for kept in [named] if named else namesakes if own or cards not in DECKS else ():
        if cards in (kept.code, kept.cards) and (found := stored_deck(store, kept.id)):
            return Editor(context, Bench(store, found, kept.id), origin)
    given = OwnDeck(title, Draft.from_data(deck(cards))._replace(locked=locked))
    return Editor(context, Bench(store, given), origin)
