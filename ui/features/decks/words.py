"""What the workshop calls things."""

from game.scarpe.cards import Quarter
from game.scarpe.workshop.drafts import Card, Draft
from ui.games.scarpe import names
from ui.kit.i18n import N_, _, listed, ngettext

GARMENTS = {
    "shoes": N_("shoes"),
    "socks": N_("socks"),
    "trousers": N_("trousers"),
    "shirt": N_("shirt"),
    "tie": N_("tie"),
    "jacket": N_("jacket"),
    "hat": N_("hat"),
}


def state(draft: Draft) -> str:
    """Whether it can be played, or else what is left to do."""
    cards, characters, items, counts = draft.lacks()
    things = [
        cards and ngettext("{count} card", "{count} cards", len(cards)),
        characters and ngettext("{count} character", "{count} characters", len(characters)),
        not cards and items and ngettext("{count} garment", "{count} garments", len(items)),
        not cards and counts and ngettext("{count} number", "{count} numbers", len(counts)),
    ]
    left = [thing for thing in things if isinstance(thing, str)]
    return _("Still to draw: {things}.", things=listed(left)) if left else _("Ready to play.")


def garment(name: str) -> str:
    return _(GARMENTS[name])


def quarter(shown: Quarter | None) -> str:
    if shown is None:
        return _("blank")
    return f"{names.item_name(shown.garment, shown.colour)} × {shown.copies}"


def card(card_id: int, shown: Card, locked: bool) -> str:
    quarters = ", ".join(map(quarter, shown)) if any(shown) else quarter(None)
    if locked:
        return _("Card {number}, locked: {quarters}", number=card_id + 1, quarters=quarters)
    return _("Card {number}: {quarters}", number=card_id + 1, quarters=quarters)


def character(draft: Draft, index: int) -> str:
    return draft.names[index] or names.character_name(index)


def outfit(draft: Draft, index: int) -> str:
    worn = [names.item_name(*item) for item in draft.outfits[index].items()]
    return f"{character(draft, index)}: {listed(worn) or _('not dressed yet')}"
