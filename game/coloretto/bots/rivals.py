"""The rivals' manners in Coloretto."""

from game.coloretto.scoring import COLOURS, gain
from game.coloretto.view import ColorettoView
from game.rivals import Rival, best, no_manner


def _row(view: ColorettoView, move: str) -> list[str]:
    return view["rows"][int(move.split()[1]) - 1]["cards"]


def _takes(view: ColorettoView) -> dict[str, list[str]]:
    return {move: _row(view, move) for move in view["legal"] if move.startswith("take")}


def _new_colours(view: ColorettoView, cards: list[str]) -> set[str]:
    return set(cards).intersection(COLOURS).difference(view["collections"][view["seat"]])


def _only_draw(view: ColorettoView) -> list[str]:
    return [move for move in view["legal"] if move == "draw"]


def wants_every_colour(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if _new_colours(view, cards)]


def jumps_at_two_cards(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if len(cards) > 1] or _only_draw(view)


def waits_for_a_full_row(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if len(cards) > 2] or _only_draw(view)


def copies(view: ColorettoView) -> list[str]:
    if not view["history"]:
        return []
    last = view["history"][-1]
    if last["move"].startswith("take") and "ends_round" not in last:
        return list(_takes(view))
    return [last["move"]] if view["starting"] and last["move"] in view["legal"] else []


def grabs_what_shines(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if set(cards).difference(COLOURS)]


def keeps_to_its_colours(view: ColorettoView) -> list[str]:
    rows = _takes(view).items()
    return [move for move, cards in rows if not _new_colours(view, cards)]


def spoils_rows(view: ColorettoView) -> list[str]:
    card, out = view["drawn"], [view["seat"], *(row["taken_by"] for row in view["rows"])]
    others = [held for seat, held in enumerate(view["collections"]) if seat not in out]
    if not card or not others:
        return []

    def harm(move: str) -> int:
        rows = [row["cards"] for row in view["rows"]]
        rows[int(move.split()[1]) - 1] = [*_row(view, move), card]
        table, colours = str(view["options"]["table"]), view["colours"]
        return -max(gain(held, row, table, colours) for held in others for row in rows if row)

    return best(view["legal"], harm)


def prowls_alone(view: ColorettoView) -> list[str]:
    alone = sum(row["taken_by"] is not None for row in view["rows"]) == view["players"] - 1
    return _only_draw(view) if alone and all(len(c) < 2 for c in _takes(view).values()) else []


RIVALS = {
    "chick": Rival(wants_every_colour, 0),
    "frog": Rival(jumps_at_two_cards, 0),
    "pig": Rival(waits_for_a_full_row, 0),
    "monkey": Rival(copies, 160),
    "tortoise": Rival(keeps_to_its_colours, 200),
    "raccoon": Rival(grabs_what_shines, 50),
    "goat": Rival(spoils_rows, 300),
    "wolf": Rival(prowls_alone, 400),
    "owl": Rival(no_manner, 500),
}
