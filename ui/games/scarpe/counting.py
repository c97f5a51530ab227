"""The table with no totals: a child picks a card, then finds what it takes."""

from game.scarpe.view import ScarpeView
from ui.board.scene import Scene, Tap
from ui.games.scarpe import aids, faces, overlays
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, join, tag

POINT = "point "
"""Begins the `select` of a table card, or of one of these two in its place."""
LAY, PUT_AWAY = -1, -2
"""That the picked card takes nothing; that the counted cards have been looked at enough."""
CHOICES = ".table-cards button, #play"


def is_choosing(scene: Scene[ScarpeView]) -> bool:
    return scene.settings.counting and scene.picked is not None and bool(scene.legal)


def control(scene: Scene[ScarpeView], card: int, other: int) -> dict[str, object]:
    """The attributes of a table card, or of `LAY`. Only the last card to be found is a move."""
    moves, unfound = aids.moves_with(scene.legal, card), _unfound(scene, card)
    if (move := f"play {card} take {other}") in moves:
        return {"data_move": move}
    if moves and (unfound or [LAY]) == [other]:
        return {"data_move": moves[0]}
    if other in unfound:
        return {"data_select": f"{POINT}{other}"}
    return {"data_action": "select", "data_value": f"{POINT}{other}"}


def point_at(scene: Scene[ScarpeView], card: int, other: int) -> Tap:
    after = scene._replace(pointed=(*scene.pointed, other))
    if other == PUT_AWAY:
        return Tap(card, after.pointed, focus=CHOICES)
    return Tap(card, after.pointed, _answer(after, card), counts=_numbers(after, card))


def says(scene: Scene[ScarpeView], card: int) -> str:
    """The answer waits for the counting to end."""
    if scene.counted < len(_numbers(scene, card)):
        return _("Let’s count them together.")
    return _answer(scene, card)


def panel(scene: Scene[ScarpeView], card: int) -> Markup:
    """A wrong pick beside the child's card, both large, as far as they have been counted."""
    wrong = _wrong_pick(scene, card)
    if wrong is None:
        return join()
    deck = aids.deck_of(scene.view)
    mine, its = deck.totals[card], deck.totals[wrong]
    so_far = scene.counted + 1 + (0 if card in _to_count(scene, card) else mine)

    def counted(each: int, count: int, total: int) -> Markup:
        marks = overlays.counted(deck, each, max(0, count))
        tally = min(count, total) if count > 0 else ""
        picture = widgets.card(join(faces.face(scene, each), marks))
        return tag("span.counted", picture, tag("b", tally))

    return tag(
        "button.count-along",
        counted(card, so_far, mine),
        tag("b.differs", "≠" if so_far > mine + its else ""),
        counted(wrong, so_far - mine, its),
        id="counting",
        data_action="select",
        data_value=f"{POINT}{PUT_AWAY}",
        aria_label=_("Close"),
    )


def _unfound(scene: Scene[ScarpeView], card: int) -> list[int]:
    return [other for other in aids.matched_by(scene.view, card) if other not in scene.pointed]


def _misses(scene: Scene[ScarpeView], card: int) -> list[int]:
    matches = aids.deck_of(scene.view).matches[card]
    return [other for other in scene.pointed if other >= 0 and other not in matches]


def _wrong_pick(scene: Scene[ScarpeView], card: int) -> int | None:
    """The card last pointed at, if it doesn't match."""
    misses = _misses(scene, card)
    return misses[-1] if misses and misses[-1] == scene.pointed[-1] else None


def _numbers(scene: Scene[ScarpeView], card: int) -> list[str]:
    totals = aids.deck_of(scene.view).totals
    return [str(n + 1) for each in _to_count(scene, card) for n in range(totals[each])]


def _to_count(scene: Scene[ScarpeView], card: int) -> list[int]:
    """The child's own card is counted only beside the first wrong one."""
    wrong = _wrong_pick(scene, card)
    if wrong is None:
        return []
    return [card, wrong] if len(set(_misses(scene, card))) == 1 else [wrong]


def _answer(scene: Scene[ScarpeView], card: int) -> str:
    deck, targets = aids.deck_of(scene.view), aids.matched_by(scene.view, card)
    if (wrong := _wrong_pick(scene, card)) is not None:
        return _(
            "Yours has {mine}, that one has {other}, and no garment matches. Try again.",
            mine=deck.totals[card],
            other=deck.totals[wrong],
        )
    if scene.pointed[-1:] == (LAY,):
        if targets:
            return _("Look again: there is something on the table for this card to take.")
        return _("This card takes nothing, but another of yours does. Try that one.")
    if (left := len(_unfound(scene, card))) < len(targets):
        return ngettext("Yes! It takes one more, too.", "Yes! It takes {count} more, too.", left)
    return _("Tap a card that it takes. If there is none, tap the arrow.")
