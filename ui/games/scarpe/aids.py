"""What a player could work out from a view: what a card takes, why, and what it is good for."""

from collections.abc import Sequence

from game.scarpe.cards import Deck, Item, deck_named
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene


def deck_of(view: ScarpeView) -> Deck:
    return deck_named(view["deck"])


def matched_by(view: ScarpeView, card: int) -> list[int]:
    matches = deck_of(view).matches[card]
    return [other for other in view["table"] if other in matches]


def are_off(scene: Scene[ScarpeView]) -> bool:
    """Whether players are left to find for themselves what matches."""
    return scene.settings.memory or scene.settings.counting


def about_to_take(scene: Scene[ScarpeView]) -> tuple[int | None, list[int]]:
    """The card that is about to be played, and the table cards to light up for it."""
    if scene.coming:
        card, *chosen = cards_in(scene.coming)
        return card, chosen or matched_by(scene.view, card)
    if scene.picked is None:
        return None, []
    targets = matched_by(scene.view, scene.picked)
    return scene.picked, [t for t in targets if not are_off(scene) or t in scene.pointed]


def moves_with(moves: Sequence[str], card: int | None) -> list[str]:
    return [move for move in moves if cards_in(move)[0] == card]


def shared_item(deck: Deck, card: int, other: int) -> Item | None:
    """One item that is on both cards, if there is any."""
    return min(deck.items[card] & deck.items[other], default=None)


def proof(deck: Deck, pile: Sequence[int], character: int) -> list[int]:
    """A few cards of the pile that between them show the character's whole outfit."""
    missing, cards = set(deck.outfits[character]) & deck.wardrobe(pile), []
    while missing:
        cards.append(max(pile, key=lambda card: len(deck.items[card] & missing)))
        missing -= deck.items[cards[-1]]
    return cards


def capturing(view: ScarpeView) -> set[int]:
    """The hand's cards that can capture; between turns, those that could on the last one.

    Sorting by this moves a hand about once a turn, rather than at every move.
    """
    table = set(view["table"])
    if view["to_move"] != view["seat"]:
        for event in reversed(view["history"]):
            table = table.union(event["captured"]) - {event["card"]}
            if event["seat"] == view["seat"]:
                break
    return {card for card in view["hand"] if deck_of(view).matches[card] & table}


def sorted_hand(view: ScarpeView, order: str, playable: set[int]) -> list[int]:
    """Playable cards first, then by `order`, one of `settings.HAND_ORDERS`."""
    deck = deck_of(view)
    free = [
        outfit
        for outfit, owner in zip(deck.outfits, view["characters"], strict=True)
        if owner is None
    ]
    wanted = {item for outfit in free for item in outfit} - deck.wardrobe(
        view["piles"][view["seat"]]
    )

    def place(card: int) -> tuple[bool, int, list[Item], int]:
        use = len(deck.items[card] & wanted) if order == "useful" else 0
        items = sorted(deck.items[card]) if order == "items" else []
        return card not in playable, -use, items, deck.totals[card]

    return sorted(view["hand"], key=place)
