"""Every kind of stored document. Each write, export and import goes by this table."""

from typing import Literal, NamedTuple

from ui.kit.i18n import N_
from ui.model import deck_versions, merging

OWN = "of:"
"""Begins the keys of every profile but the first: see `Profile.key`."""


class Kind(NamedTuple):
    prefix: str
    """Its keys start with this, if it ends in a colon. Otherwise this is its only key."""
    format: int
    whose: Literal["player", "everyone"]
    """A player's own is stored under `Profile.key`, and leaves with that profile."""
    is_exported: bool
    merge: merging.Merge
    called: str
    """What a player is told wasn't kept. Empty for what they wouldn't miss."""


_RECORD = N_("your progress")

MATCH = Kind("match:", 3, "everyone", True, merging.further_played, N_("your latest moves"))
RESULT = Kind("result:", 3, "everyone", True, merging.first_ending, N_("a finished match"))
REVIEW = Kind("review:", 1, "everyone", True, merging.by_field, _RECORD)
PROFILE = Kind("profile:", 1, "everyone", True, merging.by_field, N_("a player"))
DECK = Kind("deck:", 2, "everyone", True, deck_versions.merged, N_("changes to a deck"))
SETTINGS = Kind("settings", 1, "player", True, merging.by_field, N_("your settings"))
DAY = Kind("day:", 1, "player", True, merging.greater("on_the_day"), _RECORD)
SEEN = Kind("seen:", 1, "player", True, merging.all_sightings, "")
FRIEND = Kind("friend:", 1, "player", True, merging.by_field, _RECORD)
PUZZLE = Kind("puzzle:", 1, "player", True, merging.first_try, _RECORD)
EVENING = Kind("evening:", 1, "everyone", True, merging.greater("saved"), N_("the score pad"))
BOT = Kind("bot:", 1, "player", True, merging.greater("saved"), N_("changes to a bot"))
# It holds a seat's secret, so it stays on its device.
TABLE = Kind("together:", 2, "everyone", False, merging.all_letters, N_("your latest moves"))
IN_USE = Kind("playing", 1, "everyone", False, merging.by_field, N_("who is playing"))
DAYS_NOTED = Kind("days-noted", 2, "everyone", False, merging.by_field, "")
ASIDE = Kind("aside:", 0, "everyone", False, merging.by_field, "")

KINDS = {kind.prefix: kind for kind in [*globals().values()] if isinstance(kind, Kind)}


def of(key: str) -> Kind | None:
    """None for a key that only another version of the page could have written."""
    is_own = key.startswith(OWN)
    name, colon, _ = (key.split(":", 2)[-1] if is_own else key).partition(":")
    kind = KINDS.get(name + colon)
    return kind if kind and (kind.whose == "player" or not is_own) else None
