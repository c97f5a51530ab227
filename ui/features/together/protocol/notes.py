"""What a device can say. A later note covers the earlier ones that it includes."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from game.record import clean_name, parse
from ui.features.together.protocol.invitation import AUTHOR, NOBODY

MAX_LENGTH = 2000
MAX_NUMBER = 2**40
TOPICS = LOBBY, ENDINGS, PLAY = "lobby", "endings", "play"
"""A relay gives only its newest few hundred on a topic, so moves mustn't crowd out the rest."""
OVER, RESIGNED = "over", "resigned"
ANY_SEAT = -1
SUBJECTS = HERE, NAME, LEFT, DECLINES, ASKS, VOUCHES, AWAY = (
    "here", "name", "left", "declines", "asks", "vouches", "away",
)  # fmt: skip
"""docs/protocol.md says what each means."""
YES, NO = "yes", "no"


@dataclass(frozen=True, order=True)
class Claim:
    """Asks for an open seat. Claims are served in the order of these fields."""

    after: int
    """How many guests its author had seen seated."""
    time: int
    name: str
    seat: int = ANY_SEAT
    """Which of the open seats, if only that one will do."""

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
    time: int = field(default=0, compare=False)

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


@dataclass(frozen=True, order=True)
class Fact:
    """One that can change. Of those on the same `subject` and `about`, the greatest stands."""

    subject: str
    about: str
    count: int
    value: str
    time: int

    @property
    def topic(self) -> str:
        return PLAY if self.subject == HERE else LOBBY

    def covers(self, other: "Note") -> bool:
        if not isinstance(other, Fact):
            return False
        return (self.subject, self.about) == (other.subject, other.about) and self >= other


Note = Claim | Moves | Reaction | Rematch | Fact


def is_small_talk(note: Note) -> bool:
    """No match waits for it, so it isn't worth a relay's patience."""
    return isinstance(note, Reaction) or (isinstance(note, Fact) and note.subject == HERE)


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
        case ["claim", int(after), int(time), str(name), *more] if _are_counts(after, time):
            return Claim(after, time, clean_name(name).strip(), _count_in(more, ANY_SEAT))
        case ["moves", list(guests), int(match), str(line), str(end), *more]:
            named = all(g == NOBODY or (isinstance(g, str) and AUTHOR.fullmatch(g)) for g in guests)
            if named and _are_counts(match) and end in ("", OVER, RESIGNED):
                return Moves(tuple(guests), match, line, end, _count_in(more, 0))
        case ["fact", str(subject), str(about), int(count), str(value), int(time), *_]:
            if subject in SUBJECTS and _are_counts(count, time):
                return Fact(subject, about, count, clean_name(value).strip(), time)
        case ["reaction", int(count), int(which), *_] if _are_counts(count, which):
            return Reaction(count, which)
        case ["rematch", *_]:
            return Rematch()
    return None


def _are_counts(*values: int) -> bool:
    return all(type(value) is int and 0 <= value < MAX_NUMBER for value in values)


def _count_in(more: list[Any], otherwise: int) -> int:
    """A field that version 1 lacks."""
    return int(more[0]) if more and _are_counts(more[0]) else otherwise
