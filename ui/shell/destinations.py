"""What a screen can ask to open without knowing who draws it. `ui.routes` knows.

Another screen is asked for by its link, and a dialog by one of these values.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ui.model import links
from ui.model.recording import Recording
from ui.model.session import Session
from ui.model.setup import Setup

MENU = ""


class Settings(NamedTuple):
    game: str = ""
    """The one in play, if there is one."""


class Rules(NamedTuple):
    game: str


class SetUp(NamedTuple):
    setup: Setup


class ForChildren(NamedTuple):
    game: str
    materials: Mapping[str, str]


class Share(NamedTuple):
    recording: Recording
    seat: int | None = None
    """The sharer's own, if they played."""
    position: int | None = None
    """After how many moves, if a replay is being looked at."""
    puzzle: str = ""
    """The id of the puzzle whose position this is."""
    series: Session | None = None
    """The series that it belongs to, if there are totals to share."""
    result: Callable[[str], str] | None = None
    """Given the sharer's name, a few lines that tell how it went, such as the daily deal's."""


class Embed(NamedTuple):
    setup: Setup


Destination = Settings | Rules | SetUp | ForChildren | Share | Embed


def session_link(link: str, session_id: str, aids: links.Parameters) -> str:
    """Leads to that very session, where its link alone leads to the last one played by it."""
    return links.extended(link, {**aids, "match": session_id})


def review_link(recording: Recording) -> str:
    return links.extended(recording.link(), {"review": "1"})
