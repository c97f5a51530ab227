"""The workshop's links."""

from game.packing import sealed, unsealed
from game.scarpe.cards import DECK_SIZE
from ui.model import links

LIST = "page=decks"
PRINT = "page=print"
BLANK = "blank"
CHECK_DIGITS = 2


def stored_link(deck_id: str) -> str:
    """Works only in this browser."""
    return links.extended(LIST, {"draft": deck_id})


def blank_link() -> str:
    return stored_link(BLANK)


def deck_link(
    cards: str, title: str = "", own: str = "", locked: frozenset[int] = frozenset()
) -> str:
    locks = sealed(sum(1 << card for card in locked), CHECK_DIGITS) if locked else ""
    return _link("decks", cards, title=title, own=own, locked=locks)


def locks_in(parameters: links.Parameters) -> frozenset[int]:
    bits = unsealed(parameters["locked"], CHECK_DIGITS) if "locked" in parameters else 0
    if bits is None:
        raise links.LinkError("The link’s list of locked cards is damaged. Copy all of it again.")
    return frozenset(card for card in range(DECK_SIZE) if bits >> card & 1)


def print_link(cards: str, title: str, own: str) -> str:
    return _link("print", cards, title=title, own=own)


def _link(page: str, cards: str, **more: str) -> str:
    # The code goes last: it survives the punctuation that a sentence adds, and a title would not.
    return links.write({k: v for k, v in {"page": page, **more, "deck": cards}.items() if v})
