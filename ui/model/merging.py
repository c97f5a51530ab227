"""What is kept when two versions of a document meet: in an import, or after storage was full."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]
Merge = Callable[[Document, Document, Document], Document]
"""From what is stored here, what arrives, and the base that both came from.

An import knows no base, and gives what arrives for it. A merge that fails on a damaged
document with `LookupError` or `TypeError` leaves what is here.
"""


def by_field(here: Document, arriving: Document, base: Document) -> Document:
    """Each side's changes stand. Where both changed a field, it stays as it is here."""
    return here | {name: new for name, new in arriving.items() if here.get(name) == base.get(name)}


def greater(name: str) -> Merge:
    """The whole of the version in which this field is greater."""
    return lambda here, arriving, _base: arriving if arriving[name] > here[name] else here


def further_played(here: Document, arriving: Document, _base: Document) -> Document:
    def progress(save: Document) -> tuple[object, ...]:
        return len(save["records"]), save.get("counted", False), save.get("revision", 0)

    if progress(arriving) == progress(here):
        return here
    behind, ahead = sorted((here, arriving), key=progress)
    # An open tab follows only a higher revision than its own.
    return ahead | {"revision": max(ahead.get("revision", 0), behind.get("revision", 0) + 1)}


def first_ending(here: Document, arriving: Document, _base: Document) -> Document:
    """A match that was finished twice ended as it first did without help."""
    return min(here, arriving, key=lambda end: (end.get("assisted", False), end["finished"]))


def first_try(here: Document, arriving: Document, _base: Document) -> Document:
    """The first try at a puzzle counts, and a later one can only finish what it missed."""
    first, later = sorted((here, arriving), key=lambda one: one["at"])
    is_made_up = first["outcome"] == "missed" != later["outcome"]
    return first | {"outcome": "helped"} if is_made_up else first


def all_sightings(here: Document, arriving: Document, _base: Document) -> Document:
    """A deal that was seen in two different matches is no longer either's own."""
    seen = here["deals"] | arriving["deals"]
    return here | {"deals": {d: m if here["deals"].get(d, m) == m else "" for d, m in seen.items()}}


def all_letters(here: Document, arriving: Document, base: Document) -> Document:
    new = [letter for letter in arriving["letters"] if letter not in here["letters"]]
    return by_field(here, arriving, base) | {"letters": here["letters"] + new}
