"""A position being put together, which may well be impossible, and its link."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self

from game import GAMES, Match
from game.coloretto.arranging import arrange
from game.coloretto.rules import box_for
from game.coloretto.scoring import CARDS, COLOURS
from game.errors import quoted
from ui.model import links

GAME = "coloretto"
LETTERS = dict(zip(CARDS, "lgvbyorpjk", strict=True))
"""Links hold these, so they never change."""
DRAWN, DISCARDED, LAST_ROUND = "drawn", "discarded", "last"


@dataclass
class Sketch:
    players: int
    options: dict[str, Any]
    names: list[str]
    places: dict[str, list[str]] = field(default_factory=dict)
    """The cards in `seat0`…, `row0`…, `DRAWN` and `DISCARDED`."""
    takers: dict[int, int] = field(default_factory=dict)
    """Who has taken each row."""
    mover: int = 0
    until: int | None = None
    """How many cards lie on the last-round card, or -1 once it is out. None is as many as can."""
    colours: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, match: Match) -> Self:
        view: Any = match.view(0)
        places = {
            f"seat{n}": [*Counter(held).elements()] for n, held in enumerate(view["collections"])
        }
        places |= {f"row{n}": row["cards"] for n, row in enumerate(view["rows"])}
        places[DRAWN] = [*filter(None, [view["drawn"]])]
        places[DISCARDED] = [*Counter(view["discarded"]).elements()]
        return cls(
            match.players,
            dict(match.options),
            list(match.names or [""] * match.players),
            places,
            {
                n: row["taken_by"]
                for n, row in enumerate(view["rows"])
                if row["taken_by"] is not None
            },
            view["to_move"] or 0,
            -1 if view["last_round"] else view["until_last_round"],
            view["colours"] if len(view["colours"]) < len(COLOURS) else [],
        )

    @classmethod
    def linked(cls, parameters: links.Parameters) -> Self:
        setup = links.read_setup({**parameters, "game": GAME})
        sketch = cls(len(setup.seats), dict(setup.options), [seat.name for seat in setup.seats])
        for seat, text in zip(
            range(sketch.players), parameters.get("held", "").split("-"), strict=False
        ):
            sketch.places[f"seat{seat}"] = _cards(text)
        for row, text in zip(sketch.rows, parameters.get("rows", "").split("-"), strict=False):
            if text.isdigit():
                sketch.takers[row] = (
                    links.number_in({"rows": text}, "rows", 1, sketch.players, 1) - 1
                )
            else:
                sketch.places[f"row{row}"] = _cards(text)
        sketch.places[DRAWN] = _cards(parameters.get(DRAWN, ""))[:1]
        sketch.places[DISCARDED] = _cards(parameters.get(DISCARDED, ""))
        sketch.colours = _cards(parameters.get("colours", ""))
        sketch.mover = links.number_in(parameters, "mover", 1, sketch.players, default=1) - 1
        if "until" in parameters:
            is_last = parameters["until"] == LAST_ROUND
            sketch.until = -1 if is_last else links.number_in(parameters, "until", 0, 99, default=0)
        return sketch

    @property
    def link(self) -> str:
        usual = GAMES[GAME].choices
        rows = (
            str(self.takers[n] + 1) if n in self.takers else _letters(self.at(f"row{n}"))
            for n in self.rows
        )
        held = (_letters(sorted(self.at(f"seat{n}"), key=CARDS.index)) for n in range(self.players))
        said = {
            "page": "position",
            "players": str(self.players),
            "held": "-".join(held).rstrip("-"),
            "rows": "-".join(rows).rstrip("-"),
            DRAWN: _letters(self.at(DRAWN)),
            DISCARDED: _letters(self.at(DISCARDED)),
            "colours": _letters(self.colours),
            "mover": str(self.mover + 1) * bool(self.mover),
            "until": ""
            if self.until is None
            else LAST_ROUND
            if self.until < 0
            else str(self.until),
            **{k: str(v).lower() for k, v in self.options.items() if v != usual[k][0]},
            **dict(zip(links.NAMES, self.names, strict=False)),
        }
        return links.write({key: value for key, value in said.items() if value})

    @property
    def capacities(self) -> list[int]:
        return list(box_for(self.players, self.options, COLOURS).capacities)

    @property
    def rows(self) -> range:
        return range(len(self.capacities))

    @property
    def unseen(self) -> dict[str, int]:
        pack = box_for(self.players, self.options, self.colours or COLOURS).pack
        left = Counter(card.split()[0] for card in pack)
        left.subtract(card for cards in self.places.values() for card in cards)
        return {card: left[card] for card in CARDS}

    def at(self, place: str) -> list[str]:
        return self.places.setdefault(place, [])

    def has_room(self, place: str) -> bool:
        if place.startswith("row"):
            return len(self.at(place)) < self.capacities[int(place.removeprefix("row"))]
        return place != DRAWN or not self.at(place)

    def reshape(self, players: int, **options: Any) -> None:
        """Cards in a seat or a row that is no longer there go back to the pile."""
        if players != self.players or "setup" in options:
            self.colours = []
        self.players, self.options = players, self.options | options
        self.names, self.mover = (
            [*self.names, *[""] * players][:players],
            min(self.mover, players - 1),
        )
        kept = {
            DRAWN,
            DISCARDED,
            *(f"seat{n}" for n in range(players)),
            *(f"row{n}" for n in self.rows),
        }
        self.places = {place: cards for place, cards in self.places.items() if place in kept}
        self.takers = {
            row: by for row, by in self.takers.items() if row in self.rows and by < players
        }

    def match(self, seed: int = 0) -> Match:
        """Raises a `Complaint` that says why, if the position can't be."""
        position = {
            "game": GAME,
            "players": self.players,
            "options": self.options,
            "colours": self.colours or None,
            "collections": [self.at(f"seat{seat}") for seat in range(self.players)],
            "rows": [
                {"cards": self.at(f"row{n}"), "taken_by": self.takers.get(n)} for n in self.rows
            ],
            "to_move": self.mover,
            "drawn": next(iter(self.at(DRAWN)), None),
            "discarded": self.at(DISCARDED),
            "last_round": None if self.until is None else self.until < 0,
            "until_last_round": None if self.until is None else max(self.until, 0),
        }
        match = arrange(position, seed)
        match.names = list(self.names) if any(self.names) else None
        return match


def _letters(cards: list[str]) -> str:
    return "".join(LETTERS[card] for card in cards)


def _cards(text: str) -> list[str]:
    cards = {letter: card for card, letter in LETTERS.items()}
    if strange := next((letter for letter in text if letter not in cards), None):
        raise links.LinkError("No card is written as {letter}.", letter=quoted(strange))
    return [cards[letter] for letter in text]
