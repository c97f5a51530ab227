"""Playing from a hand. This module is a `ui.board.game_page.Hand`."""

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Flight, Scene, Tap
from ui.games.scarpe import aids, art, desk


def tap(scene: Scene[ScarpeView], target: str) -> Tap:
    """The first tap picks a card up, and a second plays it."""
    if target == desk.NO_CARD:
        return Tap(focus=f"#hand-{scene.picked}")
    card = int(target)
    if card != scene.picked:
        return Tap(card, words=desk.outcome(scene, card))
    moves = aids.moves_with(scene.legal, card)
    return Tap(card, move=moves[0]) if len(moves) == 1 else Tap(card, focus="[data-move]")


def entrance(scene: Scene[ScarpeView], seat: int, move: str) -> list[Flight]:
    card = cards_in(move)[0]
    face = art.face(aids.deck_of(scene.view), card, small=True)
    return [Flight(face, [f"player-{seat}"], [f"table-{card}"], lands=True)]
