"""The rules, a bot and a coach: all that a game must have, and nothing that it may go without."""

from types import SimpleNamespace

from game.definition import Game
from game.errors import RecordError
from game.match import Match, is_shuffle_of

CARDS = [1, 2, 3, 4, 5, 6]
ENDS = {"left": 0, "right": -1}


class Ends(Match):
    name, player_counts, choices = "ends", range(2, 3), {}

    def scores(self):
        return [sum(event["card"] for event in self.history[seat::2]) for seat in range(2)]

    def view(self, seat, history=True):
        return super().view(seat, history) | {"row": self.row[:], "dealt": self.deal["cards"][:]}

    @staticmethod
    def reveals(event):
        return False

    @classmethod
    def check_deal(cls, players, options, deal):
        if not is_shuffle_of(deal.get("cards"), CARDS):
            raise RecordError("These are not the cards of Ends.")

    @classmethod
    def _shuffle(cls, players, options, chance):
        return {"cards": chance.shuffled(CARDS)}

    def _set_table(self):
        self.row = self.deal["cards"][:]

    def _legal_moves(self, seat):
        return [*ENDS][: len(self.row)]

    def _apply(self, seat, move):
        card = self.row.pop(ENDS[move])
        self.to_move = 1 - seat if self.row else None
        return {"card": card}

    def _unshare(self):
        pass


def gain(view, move):
    return view["row"][ENDS[move]]


def choose(level, view, chance):
    pick = {"beginner": min, "casual": max, "strong": max, "expert": max}[level]
    return pick(view["legal"], key=lambda move: gain(view, move))


def coach():
    from game.ends.coach import COACH

    return COACH


GAME = Game(
    Ends,
    bots=lambda: SimpleNamespace(choose=choose),
    coach=coach,
    imagined_deal=lambda view, chance: {"cards": view["dealt"][:]},
)
