"""Playing from a hand. This module is a `ui.board.game_page.Hand`."""

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Flight, Scene, Tap
from ui.games.scarpe import aids, counting, desk, faces


def tap(scene: Scene[ScarpeView], target: str) -> Tap:
    """The first tap picks a card up, and a second plays it, unless there is counting to do."""
    if target == desk.NO_CARD:
        return Tap(focus=f"#hand-{scene.picked}")
    if target.startswith(counting.POINT):
        if scene.picked is None or not counting.is_choosing(scene):
            return Tap(scene.picked)
        return counting.point_at(scene, scene.picked, int(target.removeprefix(counting.POINT)))
    card = int(target)
    if scene.me is None or card not in scene.view["hand"]:  # a slow phone shows a played card on
        return Tap(scene.picked)
    if scene.settings.counting and scene.legal:
        words = desk.outcome(scene._replace(pointed=()), card)
        return Tap(card, words=words, focus=counting.CHOICES)
    if card != scene.picked:
        return Tap(card, words=desk.outcome(scene, card))
    moves = aids.moves_with(scene.legal, card)
    return Tap(card, move=moves[0]) if len(moves) == 1 else Tap(card, focus="[data-move]")


def entrance(scene: Scene[ScarpeView], seat: int, move: str) -> list[Flight]:
    card = cards_in(move)[0]
    return [Flight(faces.face(scene, card), [f"player-{seat}"], [f"table-{card}"], lands=True)]
