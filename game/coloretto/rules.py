"""How a match of Coloretto is set up and played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from game.chance import Chance
from game.coloretto.position import Box, Position, checked, copied, unseen
from game.coloretto.scoring import CARDS, COLOURS, TABLES, unchecked_score
from game.coloretto.view import ColorettoView
from game.errors import RecordError, SetupError
from game.match import Deal, Event, Match, Options, is_shuffle_of

CHAMELEONS_PER_COLOUR = 9
PLUS2_CARDS = 10
ROW_CAPACITY = 3


@dataclass
class Row:
    capacity: int
    cards: list[str] = field(default_factory=list)
    taken_by: int | None = None

    @property
    def has_room(self) -> bool:
        return self.taken_by is None and len(self.cards) < self.capacity


class Coloretto(Match):
    """Events add `card` to a start, draw or place, and `cards` to a take.

    Where they apply they also carry `extra` (the golden joker's card), `last_round` (this move
    turned that card up), `ends_round` and `discarded`.

    The deal of a match that was arranged has its `position`, and only the cards left over.
    """

    name = "coloretto"
    player_counts = range(2, 6)
    choices = MappingProxyType(
        {"table": tuple(TABLES), "golden": (True, False), "setup": ("open", "rulebook")}
    )

    @classmethod
    def _shuffle(cls, players: int, options: Options, chance: Chance) -> Deal:
        leaving = chance.shuffled(COLOURS)[: len(COLOURS) - colours_in_play(players, options)]
        colours = [colour for colour in COLOURS if colour not in leaving]
        return {"colours": colours, "cards": chance.shuffled(full_pack(colours, options))}

    @classmethod
    def check_deal(cls, players: int, options: Options, deal: Deal) -> None:
        box = box_for(players, options, checked_colours(deal.get("colours"), players, options))
        pack = list(box.pack)
        if "position" in deal:
            given = deal["position"]
            if not isinstance(given, dict) or checked(given, box) != given:
                raise RecordError("The deal's position is not written out in full.")
            pack = unseen(deal["position"], box)
        if not is_shuffle_of(deal.get("cards"), pack):
            raise RecordError("The deal must hold each of the {count} cards once.", count=len(pack))

    def _set_table(self) -> None:
        self.colours = [colour for colour in COLOURS if colour in self.deal["colours"]]
        self.rows = [Row(size) for size in _capacities(self.players, self.options)]
        self.collections: list[Counter[str]] = [Counter() for _ in range(self.players)]
        self.discarded: Counter[str] = Counter()
        self.drawn: str | None = None
        self.last_round = False
        self._starts_left = 4 if len(self.rows) > self.players else self.players
        self._pile: list[str] = self.deal["cards"][::-1]
        self._unseen = Counter(map(_face, self._pile))
        self._beneath_last_round = cards_beneath_last_round(self.options)
        if "position" in self.deal:
            self._arrange(self.deal["position"])

    def _arrange(self, position: Position) -> None:
        self.rows = [Row(r["capacity"], r["cards"][:], r["taken_by"]) for r in position["rows"]]
        self.collections = [Counter(held) for held in position["collections"]]
        self.discarded, self.drawn = Counter(position["discarded"]), position["drawn"]
        self.to_move, self.last_round = position["to_move"], position["last_round"]
        self._starts_left = 0
        self._beneath_last_round = len(self._pile) - position["until_last_round"] + self.last_round

    def _unshare(self) -> None:
        self.rows = [Row(row.capacity, row.cards[:], row.taken_by) for row in self.rows]
        self.collections = [held.copy() for held in self.collections]
        self.discarded, self._unseen = self.discarded.copy(), self._unseen.copy()

    @property
    def is_setting_up(self) -> bool:
        return self._starts_left > 0

    def scores(self) -> list[int]:
        table = str(self.options["table"])
        return [unchecked_score(held, table, self.colours) for held in self.collections]

    @staticmethod
    def reveals(event: Event) -> bool:
        return event["move"] == "draw" or "extra" in event

    def _legal_moves(self, seat: int) -> list[str]:
        if self._starts_left:
            any_colour = self.options["setup"] == "open"
            return [f"start {c}" for c in self.colours if any_colour or not self._times_held(c)]
        places = [f"place {number}" for number, row in enumerate(self.rows, 1) if row.has_room]
        if self.drawn:
            return places
        takes = [f"take {number}" for number, row in enumerate(self.rows, 1) if row.cards]
        return ["draw", *takes] if places else takes

    def _apply(self, seat: int, move: str) -> Event:
        verb, _, target = move.partition(" ")
        if verb == "start":
            return self._start(seat, target)
        if verb == "draw":
            event: Event = {}
            self.drawn = event["card"] = self._turn_up(event)
            return event
        row = self.rows[int(target) - 1]
        return self._place(seat, row) if verb == "place" else self._take(seat, row)

    def _start(self, seat: int, colour: str) -> Event:
        # A particular copy is lifted: taking the topmost would push that colour down the pile.
        self._pile.remove(f"{colour} {self._times_held(colour) + 1}")
        self._unseen[colour] -= 1
        self.collections[seat][colour] += 1
        self._starts_left -= 1
        self.to_move = (seat + 1) % self.players
        return {"card": colour}

    def _place(self, seat: int, row: Row) -> Event:
        card, self.drawn = self.drawn, None
        assert card is not None
        row.cards.append(card)
        self.to_move = self._next_in_round(seat)
        return {"card": card}

    def _take(self, seat: int, row: Row) -> Event:
        event: Event = {"cards": row.cards}
        self.collections[seat].update(row.cards)
        if "golden" in row.cards:
            event["extra"] = self._turn_up(event)
            self.collections[seat][event["extra"]] += 1
        row.cards, row.taken_by = [], seat
        self.to_move = self._next_in_round(seat)
        if self.to_move is None:
            self._end_round(seat, event)
        return event

    def _end_round(self, last_taker: int, event: Event) -> None:
        event["ends_round"] = True
        if left := [card for row in self.rows for card in row.cards]:
            event["discarded"] = left
            self.discarded.update(left)
        self.rows = [Row(row.capacity) for row in self.rows]
        self.to_move = None if self.last_round else last_taker

    def _turn_up(self, event: Event) -> str:
        if len(self._pile) == self._beneath_last_round:
            self.last_round = event["last_round"] = True
        card = _face(self._pile.pop())
        self._unseen[card] -= 1
        return card

    def _next_in_round(self, seat: int) -> int | None:
        out = {row.taken_by for row in self.rows}
        for step in range(1, self.players + 1):
            if (other := (seat + step) % self.players) not in out:
                return other
        return None

    def _times_held(self, colour: str) -> int:
        return sum(held[colour] for held in self.collections)

    def _lines(self) -> Iterable[str]:
        from game.coloretto.text import lines  # no match in the page needs it

        return lines(self.view(0, history=False))

    def view(self, seat: int, history: bool = True) -> ColorettoView:
        above = len(self._pile) - self._starts_left - self._beneath_last_round
        shared = super().view(seat, history)
        if shared["history"] and "position" in self.deal:
            shared["history"][0]["position"] = copied(self.deal["position"])
        return {
            **shared,
            "colours": list(self.colours),
            "rows": [
                {"capacity": row.capacity, "cards": list(row.cards), "taken_by": row.taken_by}
                for row in self.rows
            ],
            "collections": [_tally(held) for held in self.collections],
            "starting": self.is_setting_up,
            "drawn": self.drawn,
            "pile": _tally(self._unseen),
            "discarded": _tally(self.discarded),
            "last_round": self.last_round,
            "until_last_round": max(0, above),
        }


def cards_beneath_last_round(options: Options) -> int:
    """Enough for five full rows, and one more where the golden joker may claim it."""
    return 16 if options["golden"] else 15


def colours_in_play(players: int, options: Options) -> int:
    return len(COLOURS) - ({2: 2, 3: 1}.get(players, 0) if options["setup"] == "rulebook" else 0)


def checked_colours(colours: object, players: int, options: Options) -> list[str]:
    needed = colours_in_play(players, options)
    known = [colour for colour in COLOURS if isinstance(colours, list) and colour in colours]
    if len(known) != needed or not is_shuffle_of(colours, known):
        raise SetupError("The deal must name {count} different colours.", count=needed)
    return known


def box_for(players: int, options: Options, colours: Sequence[str]) -> Box:
    pack, beneath = full_pack(colours, options), cards_beneath_last_round(options)
    return Box(players, pack, _capacities(players, options), beneath)


def _capacities(players: int, options: Options) -> list[int]:
    duel = players == 2 and options["setup"] == "rulebook"
    return [1, 2, 3] if duel else [ROW_CAPACITY] * players


def full_pack(colours: Sequence[str], options: Options) -> list[str]:
    """Every card with its copy number, such as `red 4`."""
    copies = dict.fromkeys(colours, CHAMELEONS_PER_COLOUR) | {"plus2": PLUS2_CARDS}
    copies |= {"joker": 2, "golden": 1} if options["golden"] else {"joker": 3}
    return [f"{card} {copy + 1}" for card, count in copies.items() for copy in range(count)]


def _face(numbered_card: str) -> str:
    return numbered_card.partition(" ")[0]


def _tally(cards: Counter[str]) -> dict[str, int]:
    """Counts in a fixed order, because the order of keys could betray the pile's."""
    return {card: count for card in CARDS if (count := cards.get(card))}
