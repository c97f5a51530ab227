"""What is being passed on: a recording, and the place in it that others will see first."""

from typing import NamedTuple

from game.match import Match, View
from ui.board.scene import Scene
from ui.kit.i18n import _
from ui.model import links
from ui.model.recording import Recording
from ui.model.settings import Settings
from ui.play.replay import move_caption, scene_of


class Position(NamedTuple):
    recording: Recording
    shown: Match
    link: str
    puzzle: str

    @classmethod
    def of(cls, recording: Recording, moves: int, puzzle: str = "") -> "Position":
        link = links.extended(recording.link(), {"move": str(moves)} if moves else {})
        if puzzle:
            link = links.write({"puzzle": puzzle})
        return cls(recording, recording.match.rewound(moves), link, puzzle)

    @property
    def caption(self) -> str:
        if self.puzzle:
            return _("Find the best move")
        return move_caption(self.shown, self.recording.match)

    def scene(self, settings: Settings) -> Scene[View]:
        return scene_of(self.recording, self.shown, settings)
