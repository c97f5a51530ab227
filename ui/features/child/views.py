"""The markup of a child's table. Everything that can be done is a picture."""

from collections.abc import Collection, Sequence

from game.scarpe import Scarpe
from game.scarpe.cards import Deck
from ui.board.cast import face
from ui.features.child import talk
from ui.games.scarpe import art, dolls
from ui.games.scarpe.names import card_name, character_name, item_name
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.kit.palette import SCARPE
from ui.kit.portraits import portrait
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH

_FINGER = "M9 3a2 2 0 0 1 4 0v7l5.5 1.2q2.5.8 2 3.3L19 22H10l-6-7q-1-2.5 2-2l3 2z"


def finger() -> Markup:
    return tag("svg.kid-finger", tag("path", d=_FINGER), viewBox="0 0 24 24", aria_hidden=True)


def card(deck: Deck, number: int, place: str, *over: Child, **more: object) -> Markup:
    spot = f"{place}-{number}"
    picture = art.face_to_count(deck, number)
    return tag(
        "button.card.kid-card",
        picture,
        over,
        id=spot,
        data_spot=spot,
        aria_label=card_name(deck, number),
        **more,
    )


def bubble(saying: talk.Saying) -> Markup:
    items = [tag("span.kid-item", art.item(*item)) for item in saying.items]
    pictures = tag("span.kid-signs", items[:1], tag("b", saying.sign), items[1:], aria_hidden=True)
    return tag("div.kid-bubble", pictures, tag("p", saying.words, id="status", tabindex=-1))


def troupe(match: Scarpe, seat: int, characters: Collection[int]) -> Markup:
    wardrobe = match.deck.wardrobe(match.piles[seat])

    def doll(character: int) -> Markup:
        owner = match.characters[character]
        clothes = frozenset(
            wardrobe.intersection(match.deck.outfits[character]) if owner in (seat, None) else ()
        )
        label = _(
            "{name}: {count} of 7", name=character_name(character, match.deck), count=len(clothes)
        )
        look = ".kid-dressed" if owner == seat else "" if owner is None else ".kid-gone"
        return tag(
            f"span.kid-doll{look}",
            dolls.doll(character, clothes),
            role="img",
            aria_label=label,
            data_spot=f"doll-{seat}-{character}",
        )

    return tag("span.kid-troupe", map(doll, characters))


def place(match: Scarpe, seat: int, name: str, portrait_number: int | None, hand: Child) -> Markup:
    """A player's face, colour, dolls and hand. It never moves."""
    who = face("chick") if portrait_number is None else portrait(portrait_number)
    swatch = SCARPE[talk.COLOURS[seat]]
    return tag(
        "section.kid-place.kid-turn" if seat == match.to_move else "section.kid-place",
        tag("span.kid-face", who, data_spot=f"player-{seat}"),
        troupe(match, seat, range(len(match.characters))),
        tag("b.kid-pile", len(match.piles[seat]), data_spot=f"pile-{seat}"),
        hand and tag("div.kid-hand", hand, data_arrows=True),
        style=f"--own:{swatch.fill}",
        aria_label=name,
    )


def counting(deck: Deck, number: int, done: Sequence[int]) -> Markup:
    """A card as large as can be, on which every garment is a button that takes the next number."""
    pips = [
        (quarter, spot)
        for quarter, corner in zip(deck.cards[number], art.CORNERS, strict=True)
        for spot in art.pips(quarter.copies, *corner)
    ]
    buttons = (
        tag(
            "button.kid-pip",
            pip in done and tag("b", done.index(pip) + 1),
            id=f"pip-{number}-{pip}",
            style=f"left:{100 * x / CARD_WIDTH:.1f}%;top:{100 * y / CARD_HEIGHT:.1f}%",
            data_action="touch",
            data_value=pip,
            aria_label=item_name(quarter.garment, quarter.colour),
            aria_pressed=pip in done,
        )
        for pip, (quarter, (x, y)) in enumerate(pips)
    )
    large = tag(
        "div.kid-large",
        widgets.card(join(art.face_to_count(deck, number), buttons)),
        data_arrows=True,
    )

    tally = tag(
        "b.kid-tally.kid-whole" if len(done) == deck.totals[number] else "b.kid-tally",
        len(done) or "",
    )
    onwards = tag(
        "button.kid-go", icon("check"), data_action="counted", aria_label=_("Done"), id="counted"
    )
    return tag("div.kid-counting", large, tag("div.kid-beside", tally, onwards))


def ending(match: Scarpe, children: Sequence[tuple[int, str, int]], words: str) -> Markup:
    """`children` have a seat, a name and a portrait."""

    def child(seat: int, name: str, portrait_number: int) -> Markup:
        own = [c for c, owner in enumerate(match.characters) if owner == seat]
        cards = (
            widgets.card(art.face_to_count(match.deck, number)) for number in match.piles[seat]
        )
        return tag(
            "section.kid-party",
            tag("span.kid-face", portrait(portrait_number)),
            troupe(match, seat, own or range(len(match.characters))),
            tag("div.kid-haul", cards, tag("b", len(match.piles[seat]))),
            style=f"--own:{SCARPE[talk.COLOURS[seat]].fill}",
            aria_label=name,
        )

    again = tag(
        "button.kid-go", icon("play"), data_action="again", aria_label=_("Play again"), id="again"
    )
    return tag(
        "main.kid-end",
        tag("h2", words, id="status", tabindex=-1),
        (child(*one) for one in children),
        again,
    )
