"""Telling a match of Coloretto: in words, in flights and in big moments."""

from game.coloretto import COLOURS
from game.coloretto.view import ColorettoView
from game.match import Event
from ui.board.scene import Flight, Moment, Scene
from ui.games.coloretto import art, names
from ui.kit.colours import colour_name
from ui.kit.i18n import _, listed


def prompt(scene: Scene[ColorettoView]) -> str:
    verbs = {move.split()[0] for move in scene.view["legal"]}
    if "start" in verbs:
        return _("Choose your first colour")
    if "place" in verbs:
        return _("Place the card in a row")
    if "take" not in verbs:
        return _("Draw a card")
    return _("Draw a card or take a row") if "draw" in verbs else _("Take a row")


def obvious_move(view: ColorettoView) -> str | None:
    legal: list[str] = view["legal"]
    return legal[0] if view["drawn"] and len(legal) == 1 else None


def sentence(scene: Scene[ColorettoView], event: Event) -> str:
    who = scene.cast[event["seat"]].subject
    verb, _space, row = event["move"].partition(" ")
    if verb == "start":
        return _("{who} started with {colour}.", who=who, colour=colour_name(row))
    if verb == "place":
        card = _short_name(event["card"])
        return _("{who} placed {card} in row {row}.", who=who, card=card, row=row)
    if verb == "draw":
        parts = [_("{who} drew {card}.", who=who, card=_short_name(event["card"]))]
    else:
        parts = [
            _("{who} took row {row}: {cards}.", who=who, row=row, cards=_named(event["cards"]))
        ]
    if "extra" in event:
        parts.append(_extra_card(event))
    if "discarded" in event:
        parts.append(_("Discarded: {cards}.", cards=_named(event["discarded"])))
    if "last_round" in event:
        parts.append(_("Last round!"))
    return " ".join(parts)


def log_line(scene: Scene[ColorettoView], index: int) -> str | None:
    """A draw and its placing are one turn, and so one line."""
    history = scene.view["history"]
    event = history[index]
    if event["move"] == "draw" and index + 1 < len(history):
        return None
    line = sentence(scene, event)
    ends_a_draw = event["move"].startswith("place")
    return (
        f"{line} {_('Last round!')}" if ends_a_draw and "last_round" in history[index - 1] else line
    )


def moment(scene: Scene[ColorettoView], event: Event) -> Moment | None:
    spiral = [art.face("last_round")] if "last_round" in event else []
    ending = _("The match ends once everyone has taken a row.")
    if "extra" in event:
        title = _("Golden joker, and last round!") if spiral else _("Golden joker!")
        return Moment(
            title, _extra_card(event), [art.face("golden"), art.face(event["extra"]), *spiral]
        )
    return Moment(_("Last round!"), ending, spiral) if spiral else None


def flights(scene: Scene[ColorettoView], event: Event) -> list[Flight]:
    verb, _space, target = event["move"].partition(" ")

    def collected(card: str, source: str, wait: float = 0) -> Flight:
        home = [f"stack-{event['seat']}-{card}", f"player-{event['seat']}"]
        return Flight(art.face(card), [source], home, wait=wait)

    if verb == "start":
        return [collected(target, f"start-{target}")]
    if verb == "draw":
        return [Flight(art.face(event["card"]), ["pile"], ["drawn"], lands=True)]
    if verb == "place":
        slot = len(scene.view["rows"][int(target) - 1]["cards"]) - 1
        return [Flight(art.face(event["card"]), ["drawn"], [f"row-{target}-{slot}"], lands=True)]
    taken = [
        collected(card, f"row-{target}-{i}", 0.15 * i) for i, card in enumerate(event["cards"])
    ]
    return [*taken, collected(event["extra"], "pile", 2)] if "extra" in event else taken


def _extra_card(event: Event) -> str:
    return _("The golden joker brought an extra card: {card}.", card=_short_name(event["extra"]))


def _named(cards: list[str]) -> str:
    return listed([_short_name(card) for card in cards])


def _short_name(card: str) -> str:
    if card == "plus2":
        return "+2"
    return colour_name(card) if card in COLOURS else names.card_name(card)
