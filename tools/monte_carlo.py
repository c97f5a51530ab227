"""A plain Monte Carlo player of both games, as a rival to measure the levels against.

It guesses the hidden cards at random, tries each legal move in turn, and lets the greedy player
finish the match on the real engine. It shares no code with the levels that it measures.
"""

from collections import Counter
from collections.abc import Callable

from game import Match, View
from game.chance import Chance
from game.coloretto.rules import Coloretto, Row
from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import Scarpe
from tools.yardstick import greedy

WIN_POINTS = 10
"""What a win adds to a playout's margin. Wins alone say too little in so few playouts."""


class MonteCarlo:
    """`tools.monte_carlo:MonteCarlo` in the arena. The playouts are shared between the moves."""

    def __init__(self, seed: int = 0, playouts: int = 100) -> None:
        self.seed = seed
        self.playouts = playouts

    def choose(self, view: View) -> str:
        legal: list[str] = view["legal"]
        if len(legal) == 1:
            return legal[0]
        player, me = greedy(view["game"], self.seed), view["seat"]
        totals = dict.fromkeys(legal, 0)
        for guess in range(max(1, self.playouts // len(legal))):
            for move in legal:
                chance = Chance("monte carlo", self.seed, len(view["history"]), guess)
                match = GUESSES[view["game"]](view, chance)
                match.play(move)
                while (seat := match.to_move) is not None:
                    match.play(player.choose(match.view(seat)))
                scores = match.scores()
                margin = scores.pop(me) - max(scores)
                totals[move] += margin + WIN_POINTS * (margin > 0)
        return max(legal, key=totals.__getitem__)


class Guessed(Match):
    def view(self, seat: int) -> View:
        """Without the scores and the history, which are slow and which greedy never reads."""
        shared = {"players": self.players, "seat": seat, "options": self.options}
        return {**shared, "legal": self.legal_moves(), **self._seen_by(seat)}


class GuessedColoretto(Guessed, Coloretto):
    """The position of a view, over a reshuffled pile."""

    def __init__(self, view: View, chance: Chance) -> None:
        deal = {"colours": view["colours"], "cards": []}
        super().__init__(view["players"], view["options"], deal, None)
        self.to_move = view["to_move"]
        self.rows = [Row(r["capacity"], list(r["cards"]), r["taken_by"]) for r in view["rows"]]
        self.collections = [Counter(held) for held in view["collections"]]
        self.drawn, self.last_round = view["drawn"], view["last_round"]
        self._starts_left = max(0, self._starts_left - len(view["history"]))
        self._pile = chance.shuffled(
            f"{card} {self._times_held(card) + copy + 1}"
            for card, copies in view["pile"].items()
            for copy in range(copies)
        )

    def _seen_by(self, seat: int) -> View:
        rows = [vars(row) for row in self.rows]
        return {"rows": rows, "collections": self.collections, "drawn": self.drawn}


class GuessedScarpe(Guessed, Scarpe):
    """The position of a view, with the unseen cards dealt afresh."""

    def __init__(self, view: View, chance: Chance) -> None:
        deal = {"deck": view["deck"], "cards": []}
        super().__init__(view["players"], view["options"], deal, None)
        self.to_move = view["to_move"]
        self.table = list(view["table"])
        self.piles = [list(pile) for pile in view["piles"]]
        self.characters = list(view["characters"])
        for event in view["history"]:
            if event["captured"]:
                self._last_to_capture = event["seat"]
        seen = set(view["hand"]).union(self.table, *self.piles)
        unseen = chance.shuffled(card for card in range(DECK_SIZE) if card not in seen)
        self._shares[view["seat"]] += view["hand"]
        for share, size in zip(self._shares, view["cards_left"], strict=True):
            share += [unseen.pop() for _ in range(size - len(share))]


GUESSES: dict[str, Callable[[View, Chance], Match]] = {
    "coloretto": GuessedColoretto,
    "scarpe": GuessedScarpe,
}
