"""What every game shares: set-up checks, turns, views and the written record."""

import json
import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Self, TypedDict, TypeVar

from game.chance import Chance
from game.errors import IllegalMove, SetupError, quoted

RECORD_FORMAT = 1
SEED_DIGITS = 40
T = TypeVar("T")

Options = dict[str, str | bool]
Deal = dict[str, Any]
"""All that chance decides: the shuffled `cards`, and whatever else the game needs."""
Event = dict[str, Any]
"""A move as everyone saw it: `seat`, `move`, and what the game adds."""


class View(TypedDict):
    """What one seat could know, as plain JSON. Each game adds its own keys."""

    game: str
    players: int
    seat: int
    to_move: int | None
    options: Options
    legal: list[str]
    scores: list[int]
    history: list[Event]


class Match(ABC):
    """One match. A game fills in the class attributes and abstract methods, and extends `view`."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    choices: ClassVar[Mapping[str, tuple[str | bool, ...]]]
    """Each option's values, the default first."""
    materials: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What players may swap without changing the rules, such as a deck, with each one's default.

    The deal keeps them under these names.
    """

    def __init__(self, players: int, options: Options, deal: Deal, seed: int | None) -> None:
        self.players = players
        self.options = options
        self.deal = deal
        self.seed = seed
        self.names: list[str] | None = None
        self.to_move: int | None = 0
        self.history: list[Event] = []
        self.decisions: list[int] = []
        """The indexes in `history` of the moves that were not forced."""
        self._set_table()

    @classmethod
    def dealt(cls, players: object, seed: object, options: Mapping[str, object]) -> Self:
        """A new match. `options` may hold materials too."""
        count = cls.checked_players(players)
        settled = cls.checked_options({k: v for k, v in options.items() if k not in cls.materials})
        materials, number = cls.checked_materials(options), checked_seed(seed)
        shuffled = cls._shuffle(count, settled, Chance(cls.name, number))
        return cls(count, settled, materials | shuffled, number)

    @classmethod
    def checked_players(cls, players: object) -> int:
        players = plain_int(players)
        if type(players) is not int or players not in cls.player_counts:
            raise SetupError(
                "players must be {least} to {most} in {game}, not {value}.",
                least=cls.player_counts[0],
                most=cls.player_counts[-1],
                game=cls.name,
                value=quoted(players),
            )
        return players

    @classmethod
    def checked_options(cls, given: Mapping[str, object]) -> Options:
        """Every option, with defaults for those not given."""
        options = {name: values[0] for name, values in cls.choices.items()}
        for name, value in given.items():
            if name not in cls.choices:
                raise SetupError(
                    "{game} has no option {name}; it has {allowed}.",
                    game=cls.name,
                    name=quoted(name),
                    allowed=", ".join(cls.choices),
                )
            if not isinstance(value, str | bool) or value not in cls.choices[name]:
                raise not_one_of(name, value, cls.choices[name])
            options[name] = value
        return options

    @classmethod
    def checked_materials(cls, given: Mapping[str, object]) -> dict[str, str]:
        """Every material, in its one spelling or by default. Other keys are passed over."""
        return {}

    @property
    def made_of(self) -> dict[str, str]:
        """This match's materials. With its players, seed and options, they deal it again."""
        return {name: self.deal[name] for name in self.materials}

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def is_setting_up(self) -> bool:
        """Whether the players are still choosing what they start with."""
        return False

    @property
    def moves(self) -> list[str]:
        return [event["move"] for event in self.history]

    @property
    def follows_its_seed(self) -> bool:
        """Whether `seed` deals these very cards. In a record it is only a note, and may not."""
        if self.seed is None:
            return False
        return self.dealt(self.players, self.seed, self.options | self.made_of).deal == self.deal

    def legal_moves(self) -> list[str]:
        return [] if self.to_move is None else self._legal_moves(self.to_move)

    def play(self, move: str) -> None:
        seat = self.to_move
        if seat is None:
            raise IllegalMove("{move} can't be played: the match is over.", move=quoted(move))
        legal = self._legal_moves(seat)
        if move not in legal:
            raise IllegalMove(
                "{move} is not legal now; the legal moves are: {legal}.",
                move=quoted(move),
                legal=", ".join(legal),
            )
        if len(legal) > 1:
            self.decisions.append(len(self.history))
        self.history.append({"seat": seat, "move": move, **self._apply(seat, move)})

    def winners(self) -> list[int]:
        """The seats with the top score."""
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def view(self, seat: int, history: bool = True) -> View:
        """What `seat` could know. Bots and screens get this and never the match.

        Without its `history`, a view costs the same however long the match has run.
        """
        seat = plain_int(seat)
        if type(seat) is not int or not 0 <= seat < self.players:
            raise not_one_of("seat", seat, tuple(range(self.players)))
        return {
            "game": self.name,
            "players": self.players,
            "seat": seat,
            "to_move": self.to_move,
            "options": dict(self.options),
            "legal": self.legal_moves() if seat == self.to_move else [],
            "scores": self.scores(),
            "history": [_copied(event) for event in self.history] if history else [],
        }

    def copy(self) -> Self:
        """An independent match in the same state, far quicker than replaying the moves."""
        twin = object.__new__(type(self))
        vars(twin).update(_copied(vars(self)))
        twin.options, twin.deal = dict(self.options), _copied(self.deal)
        twin.history = [_copied(event) for event in self.history]
        twin._unshare()
        return twin

    def rewound(self, moves: int) -> Self:
        """A new match: this one as it stood after its first `moves` moves."""
        earlier = type(self)(self.players, self.options, self.deal, self.seed)
        earlier.names = self.names
        for move in self.moves[:moves]:
            earlier.play(move)
        return earlier

    def record(self) -> str:
        names = {"names": self.names} if self.names else {}
        # In one order, whatever an editor did to a record that was loaded.
        keys = sorted(self.deal, key=lambda key: (key == "cards", key))
        return json.dumps(
            {
                "format": RECORD_FORMAT,
                "game": self.name,
                "players": self.players,
                **names,
                "options": self.options,
                "seed": self.seed,
                "deal": {key: self.deal[key] for key in keys},
                "moves": self.moves,
            }
        )

    def __str__(self) -> str:
        """The table as anyone may see it."""
        winners = " and ".join(f"seat {seat}" for seat in self.winners())
        turn = f"move {len(self.history) + 1}, seat {self.to_move} to play"
        heading = f"{self.name}, {f'won by {winners}' if self.is_over else turn}"
        return "\n".join([heading, *self._lines()])

    def _lines(self) -> Iterable[str]:
        return (f"Seat {seat}: score {score}" for seat, score in enumerate(self.scores()))

    @abstractmethod
    def scores(self) -> list[int]:
        """One score per seat, as if the match ended now."""

    @staticmethod
    @abstractmethod
    def reveals(event: Event) -> bool:
        """Whether this move showed a card that was hidden from someone."""

    @classmethod
    @abstractmethod
    def check_deal(cls, players: int, options: Options, deal: Deal) -> None:
        """Raise `RecordError` unless a shuffle could have given this deal."""

    @classmethod
    @abstractmethod
    def _shuffle(cls, players: int, options: Options, chance: Chance) -> Deal: ...

    @abstractmethod
    def _set_table(self) -> None: ...

    @abstractmethod
    def _legal_moves(self, seat: int) -> list[str]: ...

    @abstractmethod
    def _apply(self, seat: int, move: str) -> Event:
        """Make a legal move, set `to_move`, and return what everyone saw happen."""

    @abstractmethod
    def _unshare(self) -> None:
        """In a copy, whose lists are already its own, replace whatever can change inside them."""


def _copied(fields: dict[str, Any]) -> dict[str, Any]:
    """A copy, with copies of its lists."""
    twin = fields.copy()
    for key, value in fields.items():
        if type(value) is list:
            twin[key] = value[:]
    return twin


def plain_int(value: T) -> T | int:
    """An integer of another type, such as NumPy's, as an `int`. All else stays, `True` too."""
    try:
        return value if isinstance(value, bool) else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return value


def checked_seed(seed: object) -> int:
    seed = plain_int(seed)
    if type(seed) is not int or abs(seed) >= 10**SEED_DIGITS:
        raise SetupError(
            "seed must be a whole number of at most {digits} digits, not {value}.",
            digits=SEED_DIGITS,
            value=quoted(seed),
        )
    return seed


def not_one_of(name: str, value: object, allowed: tuple[object, ...]) -> SetupError:
    return SetupError(
        "{name} must be one of {allowed}, not {value}.",
        name=name,
        allowed=", ".join(map(str, allowed)),
        value=quoted(value),
    )


def is_shuffle_of(cards: object, pack: list[Any]) -> bool:
    return (
        isinstance(cards, list)
        and all(type(card) is type(pack[0]) for card in cards)
        and sorted(cards) == sorted(pack)
    )
