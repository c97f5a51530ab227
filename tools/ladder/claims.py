"""What each rival's description claims, restated on the engine and without the rivals' code.

A sign scores a move from the match before it and after it. The rival should play a top scorer.
"""

from collections.abc import Callable
from typing import Any

from game.coloretto import COLOURS, Coloretto, score
from game.scarpe import Scarpe

Sign = Callable[[Any, Any], int]


def _taken(after: Coloretto) -> list[str]:
    cards: list[str] = after.history[-1].get("cards", [])
    return cards


def _points(match: Coloretto, seat: int, cards: list[str]) -> int:
    held, table = match.collections[seat].copy(), str(match.options["table"])
    before = score(held, table, match.colours)
    held.update(cards)
    return score(held, table, match.colours) - before


def _mover(after: Coloretto | Scarpe) -> int:
    return int(after.history[-1]["seat"])


def _others_in_round(before: Coloretto) -> set[int]:
    return set(range(before.players)) - {before.to_move, *(row.taken_by for row in before.rows)}


def a_new_colour(before: Coloretto, after: Coloretto) -> int:
    return any(c in COLOURS and not before.collections[_mover(after)][c] for c in _taken(after))


def two_cards(before: Coloretto, after: Coloretto) -> int:
    return len(_taken(after)) >= 2


def three_cards_or_a_draw(before: Coloretto, after: Coloretto) -> int:
    return 2 if len(_taken(after)) == 3 else after.moves[-1] == "draw"


def the_same_again(before: Coloretto, after: Coloretto) -> int:
    if before.is_setting_up:
        return before.moves[-1:] == after.moves[-1:]
    last = before.history[-1]
    return "cards" in last and last["seat"] != _mover(after) and bool(_taken(after))


def a_harmless_row(before: Coloretto, after: Coloretto) -> int:
    seat, cards = _mover(after), _taken(after)
    return _points(before, seat, cards) >= 3 and all(_points(before, seat, [c]) > 0 for c in cards)


def something_shiny(before: Coloretto, after: Coloretto) -> int:
    return any(card in ("joker", "golden", "plus2") for card in _taken(after))


def least_use_to_others(before: Coloretto, after: Coloretto) -> int:
    rows = [row.cards for row in after.rows if row.cards and before.drawn]
    return -max((_points(after, s, r) for s in _others_in_round(before) for r in rows), default=0)


def like_with_like(before: Coloretto, after: Coloretto) -> int:
    rows = zip(before.rows, after.rows, strict=True)
    joined = [card for old, new in rows if new.cards != old.cards for card in old.cards]
    return before.drawn in COLOURS and before.drawn in joined


def takes_rather_than_draws(before: Coloretto, after: Coloretto) -> int:
    return bool(_taken(after))


def _items(after: Scarpe) -> frozenset[tuple[str, str]]:
    return after.deck.items[int(after.history[-1]["card"])]


def new_items(before: Scarpe, after: Scarpe) -> int:
    return len(_items(after) - before.deck.wardrobe(event["card"] for event in before.history))


def total(before: Scarpe, after: Scarpe) -> int:
    return after.deck.totals[int(after.history[-1]["card"])]


def haul(before: Scarpe, after: Scarpe) -> int:
    return len(after.history[-1]["captured"])


def likeness(before: Scarpe, after: Scarpe) -> int:
    return len(_items(after) & _items(before)) if before.history else 0


def _takers(after: Scarpe, cards: list[int]) -> int:
    """How many of these cards match the one just laid. After a capture, none."""
    event = after.history[-1]
    return 0 if event["captured"] else len(after.deck.matches[event["card"]].intersection(cards))


def few_takers_left(before: Scarpe, after: Scarpe) -> int:
    seen = set(before.view(_mover(after))["hand"]).union(before.table, *before.piles)
    return -_takers(after, [card for card in before.deal["cards"] if card not in seen])


def _clothes_for(seat: int, before: Scarpe, after: Scarpe) -> int:
    deck, event = before.deck, after.history[-1]
    won = [event["card"], *event["captured"]] if event["captured"] else []
    free = (o for o, owner in zip(deck.outfits, before.characters, strict=True) if owner is None)
    return len((deck.wardrobe(won) - deck.wardrobe(before.piles[seat])) & set().union(*free))


def own_clothes(before: Scarpe, after: Scarpe) -> int:
    return _clothes_for(_mover(after), before, after)


def others_clothes(before: Scarpe, after: Scarpe) -> int:
    return sum(_clothes_for(s, before, after) for s in range(before.players) if s != _mover(after))


def bait(before: Scarpe, after: Scarpe) -> int:
    return len(before.history) < 24 and _takers(after, before.view(_mover(after))["hand"]) > 0


def a_gift(before: Scarpe, after: Scarpe) -> int:
    return after.to_move is not None and _takers(after, after.view(after.to_move)["hand"]) > 0


SIGNS: dict[str, dict[str, Sign]] = {
    "coloretto": {
        "chick": a_new_colour,
        "frog": two_cards,
        "pig": three_cards_or_a_draw,
        "monkey": the_same_again,
        "tortoise": a_harmless_row,
        "raccoon": something_shiny,
        "goat": least_use_to_others,
        "wolf": like_with_like,
        "owl": takes_rather_than_draws,
    },
    "scarpe": {
        "chick": new_items,
        "frog": total,
        "pig": haul,
        "monkey": likeness,
        "tortoise": few_takers_left,
        "raccoon": own_clothes,
        "goat": others_clothes,
        "wolf": bait,
        "owl": a_gift,
    },
}
