"""The workshop's links."""

from ui.model import links

SHELF = "page=decks"
PRINT_BLANKS = "page=print&pictures=blank"
BLANK = "blank"


def stored_link(deck_id: str) -> str:
    """Works only in this browser."""
    return links.extended(SHELF, {"draft": deck_id})


def blank_link() -> str:
    return stored_link(BLANK)


def deck_link(name_or_code: str, title: str = "") -> str:
    # The code goes last: it survives the punctuation that a sentence adds, and a title would not.
    return links.extended(SHELF, ({"title": title} if title else {}) | {"deck": name_or_code})


def print_link(name_or_code: str) -> str:
    return links.write({"page": "print", "deck": name_or_code})
