"""Which of the workshop's screens a link opens."""

from game.record import clean_name
from game.scarpe.cards import DECKS, checked_deck, deck
from game.scarpe.workshop.drafts import Draft
from ui.features.decks.bench import Bench, stored_deck, stored_decks
from ui.features.decks.deck_file import OwnDeck
from ui.features.decks.editor import Editor
from ui.features.decks.places import BLANK, blank_link, deck_link
from ui.features.decks.shelf import Shelf
from ui.model import links
from ui.shell.context import Context
from ui.shell.screen import Screen


def workshop_for(context: Context, parameters: links.Parameters) -> Screen:
    store, draft_id = context.store, parameters.get("draft")
    if draft_id == BLANK:
        return Editor(context, Bench(context, OwnDeck("", Draft())), blank_link())
    if draft_id:
        if found := stored_deck(store, draft_id, asked_for=True):
            return Editor(context, Bench(context, found, draft_id), blank_link())
        raise links.LinkError(
            "This browser has no such deck. To pass a deck on, use Share in the workshop."
        )
    if "deck" not in parameters:
        return Shelf(context)
    name, title = checked_deck(parameters["deck"]), clean_name(parameters.get("title", "")).strip()
    given = OwnDeck(title, Draft.from_data(deck(name)))
    for deck_id, own in stored_decks(store).items() if name not in DECKS else ():
        if own._replace(draft=own.draft._replace(locked=frozenset())) == given:
            return Editor(context, Bench(context, own, deck_id), deck_link(name, title))
    return Editor(context, Bench(context, given), deck_link(name, title))
