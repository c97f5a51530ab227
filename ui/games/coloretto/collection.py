"""A player's chameleons, in stacks that show how they score."""

from game.coloretto import scoring
from game.coloretto.view import ColorettoView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.coloretto import art, names
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Child, Markup, tag

DEEPEST_LOOK = 4


def player(scene: Scene[ColorettoView], seat: int) -> Markup:
    view = scene.view
    is_out = any(row["taken_by"] == seat for row in view["rows"])
    score = view["scores"][seat]
    summary = tag(
        "div.who",
        name_tag(scene.cast[seat]),
        tag("span.score", widgets.points(score), widgets.spoken(" " + _("points"))),
        is_out and tag("span.out-tag", _("out this round")),
    )
    return tag(
        "li.player" + ".to-move" * (seat == view["to_move"]) + ".out" * is_out,
        summary,
        breakdown(scene, seat),
        id=f"player-{seat}",
        data_spot=f"player-{seat}",
    )


def breakdown(scene: Scene[ColorettoView], seat: int) -> Markup:
    view = scene.view
    held = view["collections"][seat]
    stacks = scoring.breakdown(held, str(view["options"]["table"]), view["colours"])
    counting = [_colour_stack(seat, stack) for stack in stacks if stack.points > 0]
    against = [_colour_stack(seat, stack) for stack in stacks if stack.points < 0]
    if plus2 := held.get("plus2"):
        counting.append(_stack(seat, "plus2", plus2, 0, plus2 * scoring.PLUS2_POINTS))
    return tag(
        "div.stacks",
        bool(counting) and tag("div.counting", counting, role="group", aria_label=_("Counts for")),
        bool(against) and tag("div.against", against, role="group", aria_label=_("Counts against")),
    )


def gain(view: ColorettoView, seat: int, cards: list[str]) -> int:
    return scoring.gain(
        view["collections"][seat], cards, str(view["options"]["table"]), view["colours"]
    )


def _colour_stack(seat: int, stack: scoring.Stack) -> Markup:
    return _stack(seat, stack.colour, stack.cards, stack.jokers, stack.points)


def _stack(seat: int, card: str, cards: int, jokers: int, points: int) -> Markup:
    name = ngettext(
        "{kind}: {count} card", "{kind}: {count} cards", cards, kind=names.card_name(card)
    )
    joined: Child = None
    if jokers:
        name += ", " + ngettext("{count} joker", "{count} jokers", jokers)
        joined = tag("span.jokers", [art.symbol("joker")] * jokers)
    spots = [card, *scoring.JOKERS] if jokers else [card]
    return tag(
        f"div.stack.depth-{min(cards + jokers, DEEPEST_LOOK)}",
        tag(
            "span.card",
            art.face(card),
            joined,
            tag("span.count", cards + jokers),
            data_spot=" ".join(f"stack-{seat}-{spot}" for spot in spots),
        ),
        tag("span.worth", widgets.signed(points)),
        id=f"stack-{seat}-{card}",
        role="img",
        aria_label=f"{name}, {widgets.signed(points)}",
    )
