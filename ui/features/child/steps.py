"""The three steps that a child is offered in turn, and the link to a match at one of them."""

from typing import NamedTuple, Self

import game
from game import Match
from game.scarpe.first import counting_match, first_match
from ui.model import links
from ui.model.setup import Setup

PICTURES, COUNTING, WHOLE_GAME = 1, 2, 3
MATCHES_A_STEP, MOST_CHILDREN = 2, 4


class Step(NamedTuple):
    number: int
    children: int
    """One plays against the chick."""
    finished: int
    """How many matches at this step they have played to the end."""
    setup: Setup
    """For its seed, and for the deck of the whole game."""

    @classmethod
    def linked(cls, parameters: links.Parameters) -> Self:
        number = (
            1 if links.is_on(parameters, "first") else links.number_in(parameters, "first", 1, 3, 1)
        )
        children = links.number_in(parameters, "children", 1, MOST_CHILDREN, default=1)
        finished = links.number_in(parameters, "finished", 0, MATCHES_A_STEP, default=0)
        kept = {key: parameters[key] for key in ("seed", "deck", "own") if key in parameters}
        return cls(
            number,
            children,
            finished,
            links.read_setup({"game": "scarpe", "deck": "conta", **kept}),
        )

    @property
    def link(self) -> str:
        """To a new deal."""
        deck, own = self.setup.materials["deck"], self.setup.own
        said = {
            "game": "scarpe",
            "first": str(self.number),
            "children": str(self.children) * (self.children > 1),
            "finished": str(self.finished) * bool(self.finished),
            "deck": deck * (deck != "conta"),
            "own": own,
        }
        return links.write({key: value for key, value in said.items() if value})

    def deal(self) -> Match:
        players, seed = max(2, self.children), self.setup.seed
        if self.number == WHOLE_GAME:
            return game.new("scarpe", players, seed, hand="short", **self.setup.materials)
        return (first_match if self.number == PICTURES else counting_match)(seed, players)

    def following(self) -> Self:
        if self.finished + 1 < MATCHES_A_STEP:
            return self._replace(finished=self.finished + 1)
        return self._replace(number=min(self.number + 1, WHOLE_GAME), finished=0)
