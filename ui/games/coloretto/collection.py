"""A player's chameleons. Each colour has its column, so that collections can be compared."""

from game.coloretto import scoring
from game.coloretto.view import ColorettoView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.coloretto import art, names
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, tag

DEEPEST_LOOK = 3


def player(scene: Scene[ColorettoView], seat: int) -> Markup:
    view = scene.view
    is_out = any(row["taken_by"] == seat for row in view["rows"])
    score = view["scores"][seat]
    summary = tag(
        "div.who",
        name_tag(scene.cast[seat]),
        tag("span.score", widgets.points(score), widgets.spoken(" " + _("points"))),
        is_out and tag("span.out-tag", _("out"), widgets.spoken(" " + _("for this round"))),
    )
    return tag(
        "li.player" + ".to-move" * (seat == view["to_move"]) + ".out" * is_out,
        summary,
        breakdown(scene, seat),
        id=f"player-{seat}",
        data_spot=f"player-{seat}",
    )


def breakdown(scene: Scene[ColorettoView], seat: int) -> Markup:
    terms = enumerate(_terms(scene.view, seat))
    stacks = {stack.colour: _stack(seat, term, stack) for term, stack in terms}
    columns = (*scene.view["colours"], "plus2")
    return tag("div.stacks", (stacks.get(card) or tag("div.no-stack") for card in columns))


def score_terms(view: ColorettoView, seat: int) -> list[int]:
    return [stack.points for stack in _terms(view, seat)]


def gain(view: ColorettoView, seat: int, cards: list[str]) -> int:
    return scoring.gain(
        view["collections"][seat], cards, str(view["options"]["table"]), view["colours"]
    )


def _terms(view: ColorettoView, seat: int) -> list[scoring.Stack]:
    """The stacks that count, then the +2 cards, then the stacks that count against."""
    held = view["collections"][seat]
    stacks = scoring.breakdown(held, str(view["options"]["table"]), view["colours"])
    if plus2 := held.get("plus2"):
        stacks.append(scoring.Stack("plus2", plus2, 0, plus2 * scoring.PLUS2_POINTS))
    return sorted(stacks, key=lambda stack: stack.points < 0)


def _stack(seat: int, term: int, stack: scoring.Stack) -> Markup:
    card, cards, jokers, points = stack
    name = ngettext(
        "{kind}: {count} card", "{kind}: {count} cards", cards, kind=names.card_name(card)
    )
    if jokers:
        name += ", " + ngettext("{count} joker", "{count} jokers", jokers)
    spots = [card, *scoring.JOKERS] if jokers else [card]
    rainbows = [art.symbol("joker")] * jokers
    side = "for" if points > 0 else "against"
    return tag(
        f"div.stack.{side}.depth-{min(cards + jokers, DEEPEST_LOOK)}",
        widgets.card(art.face(card), data_spot=" ".join(f"stack-{seat}-{spot}" for spot in spots)),
        tag("span.count", tag("span.jokers", rainbows) if jokers else "×", cards + jokers),
        tag("span.worth", widgets.signed(points)),
        id=f"stack-{seat}-{card}",
        style=f"--term:{term}",
        role="img",
        aria_label=f"{name}, {widgets.signed(points)}",
    )
