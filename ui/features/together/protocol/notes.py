"""The four things that a device can say. A later note covers the earlier ones that it includes."""

import json
from dataclasses import dataclass
from functools import lru_cache

from game.record import clean_name, parse
from ui.features.together.protocol.invitation import AUTHOR

MAX_LENGTH = 2000
MAX_NUMBER = 2**40
TOPICS = LOBBY, ENDINGS, PLAY = "lobby", "endings", "play"
"""A relay gives only its newest few hundred on a topic, so moves mustn't crowd out the rest."""
OVER, RESIGNED = "over", "resigned"


@dataclass(frozen=True, order=True)
class Claim:
    """Asks for an open seat. Claims are served in the order of these fields."""

    after: int
    """How many guests its author had seen seated."""
    time: int
    name: str

    topic = LOBBY

    def covers(self, other: "Note") -> bool:
        return isinstance(other, Claim) and self.after == other.after and self <= other


@dataclass(frozen=True)
class Moves:
    """One match so far, as its author sees it. It vouches only for the author's own moves."""

    guests: tuple[str, ...]
    """Who has the seats that the invitation left open."""
    match: int
    """Which match of the series, from 0."""
    line: str
    """A letter for each move."""
    end: str = ""
    """`OVER`, or `RESIGNED` if a computer plays the author's seats from here on."""

    @property
    def topic(self) -> str:
        return ENDINGS if self.end else PLAY

    def covers(self, other: "Note") -> bool:
        if not isinstance(other, Moves) or other.end:
            return self == other
        same_match = self.match == other.match and self.guests == other.guests
        return same_match and self.line.startswith(other.line)


@dataclass(frozen=True, order=True)
class Reaction:
    count: int
    """How many its author has sent, so that an old one is never shown again."""
    which: int

    topic = PLAY

    def covers(self, other: "Note") -> bool:
        return isinstance(other, Reaction) and self >= other


@dataclass(frozen=True)
class Rematch:
    """Its author has sat down at the table that follows this one."""

    topic = LOBBY

    def covers(self, other: "Note") -> bool:
        return isinstance(other, Rematch)


Note = Claim | Moves | Reaction | Rematch


def write_note(note: Note) -> str:
    return json.dumps([type(note).__name__.lower(), *vars(note).values()], separators=(",", ":"))


def read_note(text: str) -> Note | None:
    """None for anything else, which may be a later release's note as well as nonsense."""
    return _read(text) if len(text) <= MAX_LENGTH else None


@lru_cache(maxsize=64)  # each relay brings its own copy
def _read(text: str) -> Note | None:
    try:
        fields = parse(text)
    except ValueError:
        return None
    match fields:
        case ["claim", int(after), int(time), str(name), *_] if _are_counts(after, time):
            return Claim(after, time, clean_name(name).strip())
        case ["moves", list(guests), int(match), str(line), str(end), *_]:
            named = all(isinstance(guest, str) and AUTHOR.fullmatch(guest) for guest in guests)
            if named and _are_counts(match) and end in ("", OVER, RESIGNED):
                return Moves(tuple(guests), match, line, end)
        case ["reaction", int(count), int(which), *_] if _are_counts(count, which):
            return Reaction(count, which)
        case ["rematch", *_]:
            return Rematch()
    return None


def _are_counts(*values: int) -> bool:
    return all(type(value) is int and 0 <= value < MAX_NUMBER for value in values)
