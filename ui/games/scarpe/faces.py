"""Scarpe's cards as this table shows and names them: with their totals, or to be counted."""

from collections.abc import Sequence
from math import ceil

from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import art, names, overlays
from ui.games.scarpe.aids import deck_of
from ui.kit import widgets
from ui.kit.i18n import listed
from ui.kit.markup import Markup, join, tag

MOST_LINES = 4


def face(scene: Scene[ScarpeView], card: int) -> Markup:
    deck = deck_of(scene.view)
    return art.face_to_count(deck, card) if scene.settings.counting else art.face(deck, card, True)


def either_size(scene: Scene[ScarpeView], card: int) -> Markup:
    """Both faces; the style sheet shows the one that suits the room there is."""
    if scene.settings.counting:
        return face(scene, card)
    full = art.face(deck_of(scene.view), card)
    return join(tag("span.face-small", face(scene, card)), tag("span.face-full", full))


def name(scene: Scene[ScarpeView], card: int) -> str:
    deck = deck_of(scene.view)
    if not scene.settings.counting:
        return names.card_name(deck, card)
    return listed([f"{names.item_name(g, colour)} × {n}" for g, colour, n in deck.cards[card]])


def why(scene: Scene[ScarpeView], card: int, others: Sequence[int]) -> Markup:
    """Laid over a card, this shows how it matches the others."""
    if not others:
        return join()
    return overlays.spotlight(
        deck_of(scene.view), card, others, numbers=not scene.settings.counting
    )


def small_card(scene: Scene[ScarpeView], card: int, matching: Sequence[int] = ()) -> Markup:
    return widgets.card(join(face(scene, card), why(scene, card, matching)), name(scene, card))


def fitted(cards: int) -> str:
    """The style sheet tries each number of lines, and keeps whichever makes the cards largest."""
    return ";".join(f"--columns-{n}:{ceil(cards / n)}" for n in range(1, MOST_LINES + 1))
