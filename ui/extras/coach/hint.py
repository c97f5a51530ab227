"""A hint for the person to move."""

from typing import TYPE_CHECKING

from ui.browser import worker
from ui.extras.coach.words import hint_text
from ui.views.scene import Advice, Scene

if TYPE_CHECKING:
    from game.coach.advice import Hint


async def hint(scene: Scene) -> Advice:
    found: Hint = await worker.ask("game.coach:hint", view=scene.view)
    return Advice(lambda: hint_text(scene.view, scene.cast, **found), found["move"])
