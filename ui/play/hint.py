"""A hint for the person to move."""

from typing import TYPE_CHECKING

from game.match import View
from ui.board.scene import Advice, Scene
from ui.play.movers import fetch_master
from ui.play.reasons import hint_text
from ui.shell.device import Thinker

if TYPE_CHECKING:
    from game.coach.advice import Hint


async def hint(thinker: Thinker, scene: Scene[View]) -> Advice:
    await fetch_master(thinker, scene.view["game"])
    found: Hint = await thinker.ask(
        "game.coach:hint", view=scene.view, from_memory=scene.settings.memory
    )
    return Advice(
        lambda: hint_text(scene.view, scene.cast, **found, counting=scene.settings.counting),
        found["move"],
    )
