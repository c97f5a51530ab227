"""A match or a series being played: who sits where, undo, and what follows."""

import game
from game import series
from game.chance import Chance, fresh_seed
from game.code import play_code
from game.errors import RecordError
from ui.model import links, profiles, seats
from ui.model.recording import Recording
from ui.model.seats import Seat
from ui.model.setup import Setup
from ui.model.store import Store


class Session:
    """Known by its `id`. Its `link` is only a way in, which other sessions may share."""

    def __init__(self, setup: Setup, link: str = "", matches: list[game.Match] | None = None):
        self.id = new_id()
        self.setup = setup
        self.link = link or links.setup_link(setup)
        start = _checked(setup, matches)[0].rewound(0) if matches else setup.deal()
        if setup.opening:
            play_code(start, setup.opening)
        self.matches = matches or [start]
        self._opening = len(start.history)
        self._is_played_on = bool(self._opening) and not (
            start.rewound(self._opening - 1).is_setting_up
        )
        self.assisted = self._is_played_on
        """Whether the current match had a hint or an undo, or began in the middle."""
        self.repeated = False
        """Whether somebody here had seen the current match's cards: see `ui.model.deals`."""
        self.unrated = "position" if "position" in start.deal else ""
        """Why it is no fair contest, such as `position` for an arranged one, or `bot`."""
        self.resigned: tuple[int, ...] = ()
        """Indexes into `setup.seats` of those whom a stand-in has replaced in the current match."""
        self.uncounted: list[int] = []
        """The numbers of its earlier matches that had help or a known deal."""
        self.is_reopened = False
        """Whether the current match had ended, and was taken back."""
        self.counted = False
        """Whether the current match's ending is among the results."""
        self.older_result_id = ""
        """What its result is called, if it was counted before matches had ids."""
        self.aids: dict[str, str] = {}
        """The `links.AID_OVERRIDES` that it is played with."""
        self.entrance = ""
        """The link of the embed in which it was begun, which should lead back to it."""
        self.profile = ""
        """The id of the profile that was in use when it was first saved."""
        self.known_as: dict[str, str] | None = None
        """Each seated profile's name, as last seen. None until the profiles are seated."""
        self.is_nobodys = False
        """Whether all whose match it is have been removed, so that it isn't kept."""
        self.revision = 0
        """How often it has been saved."""
        self.stored_as: str | None = None
        """The text that this tab last read or wrote, to notice another tab's writing."""

    @property
    def match(self) -> game.Match:
        return self.matches[-1]

    @property
    def match_id(self) -> str:
        """Names the current match, from its first move to its result."""
        return self.older_result_id or f"{self.id}-{len(self.matches)}"

    @property
    def seating(self) -> list[int]:
        """For each seat of the current match, an index into `setup.seats`."""
        return series.seating(self.match.players, len(self.matches) - 1)

    @property
    def seats(self) -> list[Seat]:
        return [self.setup.seats[player] for player in self.seating]

    @property
    def here(self) -> list[int]:
        """The seats of the people at this device."""
        return [index for index, seat in enumerate(self.seats) if seat.is_here]

    @property
    def owner(self) -> int | None:
        return seats.owner(self.seats)

    @property
    def opening(self) -> int:
        """How many of the current match's moves came with the deal."""
        return self._opening if len(self.matches) == 1 else 0

    @property
    def has_begun(self) -> bool:
        return len(self.matches) > 1 or len(self.match.history) > self.opening

    @property
    def is_finished(self) -> bool:
        return self.match.is_over and len(self.matches) >= self.setup.series

    @property
    def counts(self) -> bool:
        """Whether the current match can be a win, and be rated."""
        return not (self.assisted or self.repeated or self.unrated)

    def seat_profiles(self, store: Store) -> None:
        """The first time, decide who plays. After that, only follow their names."""
        table = self.setup.seats
        self.profile = self.profile or profiles.in_use(store).id
        if self.known_as is None:
            table = profiles.seated(table, profiles.everyone(store), self.profile)
        players = profiles.players(store, table, self.profile)
        table = profiles.relabelled(table, self.known_as or {}, players)
        self.setup = self.setup._replace(seats=table)
        self.known_as = {player.id: player.name for player in players}
        self.is_nobodys = not players

    def recording(self) -> Recording:
        """The current match as it stands now, under the names that its players gave."""
        match, names = self.match.copy(), [seat.name for seat in self.seats]
        match.names = names if any(names) else None
        kinds = tuple(seat.kind for seat in self.seats)
        return Recording(match, kinds, self.assisted, self._starting_moves, own=self.setup.own)

    def same_deal(self) -> "Session":
        """The current match on its own, to be played afresh."""
        setup = self.setup._replace(
            seats=tuple(self.seats), seed=self._seed, series=1, opening=self._starting_moves
        )
        again = Session(setup, matches=[self.match.rewound(self.opening if setup.opening else 0)])
        again.repeated, again.unrated = True, self.unrated
        return again

    def continues(self, earlier: list[game.Match]) -> bool:
        """Whether this session has all the moves of those matches, and perhaps more."""
        return len(self.matches) >= len(earlier) and all(
            own.deal == other.deal and own.moves[: len(other.history)] == other.moves
            for own, other in zip(self.matches, earlier, strict=False)
        )

    def bot_seed(self, seat: int) -> int:
        """Hashed, so that a computer is never handed the seed of the deal."""
        return Chance("seat", self._seed, seat).below(10**9)

    def next_match(self) -> None:
        if self.assisted or self.repeated:
            self.uncounted.append(len(self.matches))
        self.matches.append(self.setup.deal(len(self.matches)))
        self.assisted = self.repeated = self.counted = self.is_reopened = False
        self.older_result_id = ""

    def undo_point(self) -> int | None:
        """How many moves an undo would leave, or None if there can't be one."""
        if self.setup.is_between_devices:
            return None
        here, history = self.here, self.match.history
        for moves in range(len(history) - 1, self.opening - 1, -1):
            if len(here) > 1 and self.match.reveals(history[moves]):
                return None
            if history[moves]["seat"] in here and moves in self.match.decisions:
                return moves
        return None

    def undo(self) -> bool:
        moves = self.undo_point()
        if moves is not None:
            self.matches[-1] = self.match.rewound(moves)
            self.assisted |= len(self.here) < self.match.players
            self.is_reopened |= self.counted
            self.counted = False
        return moves is not None

    def become(self, other: "Session") -> None:
        """Take on another tab's state of this session, so that whoever holds it sees that."""
        vars(self).update(vars(other))

    @property
    def _seed(self) -> int:
        return self.setup.seed if self.match.seed is None else self.match.seed

    @property
    def _starting_moves(self) -> str:
        return self.setup.opening if self.opening and not self._is_played_on else ""


def new_id() -> str:
    return f"{fresh_seed():x}-{fresh_seed():x}"


def _checked(setup: Setup, matches: list[game.Match]) -> list[game.Match]:
    shapes = {(match.name, match.players) for match in matches}
    if shapes != {(setup.game, len(setup.seats))} or not all(m.is_over for m in matches[:-1]):
        raise RecordError("Its matches don't fit its set-up.")
    return matches
