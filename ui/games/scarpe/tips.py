"""Scarpe, one idea a turn, whatever the deal. A reload repeats the tip."""

from game.match import Event
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids, names
from ui.kit.i18n import _


def tip(scene: Scene[ScarpeView]) -> str | None:
    mine = [event for event in scene.view["history"] if event["seat"] == scene.view["seat"]]
    lessons = (
        _("Win cards, and dress the animals with the clothes on them: most points wins."),
        _("A card takes any that shows the same garment in the same colour.") + _by_item(scene),
        _("A card also takes any with the same total: as many garments in all.") + _by_total(scene),
        _("Win all seven things that an animal needs, and it is yours. Tap one to see them."),
        _("Each card that you win is 1 point, the one you played too. Each animal is 10."),
        _("If you can capture, you must. So mind what you leave for the next player."),
        _("The bulb gives a hint whenever you like."),
    )
    lesson = lessons[len(mine)] if len(mine) < len(lessons) else ""
    return f"{lesson} {_what_to_tap(scene, mine)}".strip() or None


def _what_to_tap(scene: Scene[ScarpeView], mine: list[Event]) -> str:
    """Said at the first chance to capture, and at the first need to lay a card."""
    if aids.are_off(scene):
        return "" if mine else _("Tap a card that is like one on the table, or else any card.")
    can_capture = bool(_captures(scene))
    if any(bool(event["captured"]) == can_capture for event in mine):
        return ""
    if can_capture:
        return _("Tap a card that isn’t faded, to see what it takes.")
    return _("None of your cards matches now, so tap any and lay it down.")


def _captures(scene: Scene[ScarpeView]) -> list[tuple[int, int]]:
    """Each card that can capture, with a card that it takes."""
    cards = (cards_in(move)[0] for move in scene.view["legal"])
    return [(card, other) for card in cards for other in aids.matched_by(scene.view, card)]


def _by_item(scene: Scene[ScarpeView]) -> str:
    items = (aids.shared_item(aids.deck_of(scene.view), *pair) for pair in _captures(scene))
    item = next(filter(None, items), None)
    if item is None or aids.are_off(scene):
        return ""
    return " " + _("Try it now: {item}.", item=names.item_name(*item))


def _by_total(scene: Scene[ScarpeView]) -> str:
    totals = aids.deck_of(scene.view).totals
    same = [totals[card] for card, other in _captures(scene) if totals[card] == totals[other]]
    if not same or aids.are_off(scene):
        return ""
    return " " + _("Try it now: {total} is in the middle of both.", total=same[0])
