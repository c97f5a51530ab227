"""An evening with the boxed cards: who played, and what each held at the end of each match."""

import time
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Self

from game import GAMES
from game.coloretto import scoring
from game.record import is_name
from ui.model import kinds, profiles
from ui.model.store import Document, Store, bad_field, field, written

MATCHES = 4
PLAYERS = GAMES["coloretto"].player_counts
BOX = dict.fromkeys(scoring.COLOURS, 9) | {"plus2": 10, "joker": 3}
"""The golden joker scores as any other."""
Hand = dict[str, int]


@dataclass
class Evening:
    id: str
    began: int
    table: str
    names: list[str]
    profiles: list[str]
    """For each player, a profile's id or nothing."""
    matches: list[list[Hand | None]]
    """A hand is None until it has been entered."""
    saved: float = 0

    @classmethod
    def load(cls, store: Store, evening_id: str) -> Self | None:
        found = store.load(kinds.EVENING.prefix + evening_id, kinds.EVENING.format, cls._read)
        for player, profile_id in enumerate(found.profiles if found else ()):
            if found and (profile := profile_id and profiles.find(store, profile_id)):
                found.names[player] = profile.name or found.names[player]
        return found

    @classmethod
    def all(cls, store: Store) -> list[Self]:
        """The latest first."""
        ids = (key.removeprefix(kinds.EVENING.prefix) for key in store.keys(kinds.EVENING.prefix))
        return sorted(filter(None, (cls.load(store, one) for one in ids)), key=lambda e: -e.began)

    def keep(self, store: Store) -> None:
        self.saved = max(time.time(), self.saved + 0.001)
        store.put(
            kinds.EVENING.prefix + self.id,
            written({"format": kinds.EVENING.format, **asdict(self)}),
        )

    @property
    def next_hand(self) -> tuple[int, int] | None:
        """The match and the player of the first that is missing."""
        hands = (
            (m, p)
            for m, match in enumerate(self.matches)
            for p, hand in enumerate(match)
            if hand is None
        )
        return next(hands, None)

    @property
    def totals(self) -> list[int]:
        return [
            sum(self.score(hand) for hand in hands) for hands in zip(*self.matches, strict=True)
        ]

    def score(self, hand: Hand | None) -> int:
        return scoring.score(hand or {}, self.table)

    def left(self, match: int) -> dict[str, int]:
        held = sum((Counter(hand) for hand in self.matches[match] if hand), Counter[str]())
        return {card: count - held[card] for card, count in BOX.items()}

    @classmethod
    def _read(cls, stored: Document) -> Self:
        names, owners, matches = (
            field(stored, name, list) for name in ("names", "profiles", "matches")
        )
        if len(names) not in PLAYERS or not all(map(is_name, names)):
            raise bad_field("names", names)
        if [*map(type, owners)] != [str] * len(names):
            raise bad_field("profiles", owners)
        if not matches or not all(
            type(m) is list and len(m) == len(names) and all(map(_is_hand, m)) for m in matches
        ):
            raise bad_field("matches", matches)
        if (table := field(stored, "table", str)) not in scoring.TABLES:
            raise bad_field("table", table)
        if not isinstance(saved := stored.get("saved"), int | float):
            raise bad_field("saved", saved)
        return cls(
            field(stored, "id", str),
            field(stored, "began", int),
            table,
            names,
            owners,
            matches,
            saved,
        )


def _is_hand(hand: object) -> bool:
    if not isinstance(hand, dict):
        return hand is None
    return all(
        card in BOX and type(count) is int and 0 <= count < 100 for card, count in hand.items()
    )
