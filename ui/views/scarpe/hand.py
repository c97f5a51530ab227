"""Playing from a hand. This module is a `ui.views.games.HandViews`."""

from game.scarpe.rules import cards_in
from ui.art import scarpe as art
from ui.views.scarpe import aids, desk
from ui.views.scene import Flight, Scene


def pick(scene: Scene, card: int) -> tuple[str, list[str]]:
    return desk.outcome(scene, card), aids.moves_with(scene.legal, card)


def entrance(scene: Scene, seat: int, move: str) -> list[Flight]:
    card = cards_in(move)[0]
    face = art.face(aids.deck_of(scene.view), card, small=True)
    return [Flight(face, [f"player-{seat}"], [f"table-{card}"], lands=True)]
