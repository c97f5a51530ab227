"""For the arena: a player who always does as the hint says."""

from game import coach
from game.match import View


class Follower:
    def choose(self, view: View) -> str:
        return coach.hint(view)["move"]
