"""The rivals' manners in Coloretto."""

from game.coloretto.scoring import COLOURS, gain
from game.coloretto.view import ColorettoView
from game.rivals import Rival, best, no_manner


def _row(view: ColorettoView, move: str) -> list[str]:
    return view["rows"][int(move.split()[1]) - 1]["cards"]


def _takes(view: ColorettoView) -> dict[str, list[str]]:
    return {move: _row(view, move) for move in view["legal"] if move.startswith("take")}


def _gain(view: ColorettoView, seat: int, cards: list[str]) -> int:
    return gain(view["collections"][seat], cards, str(view["options"]["table"]), view["colours"])


def wants_every_colour(view: ColorettoView) -> list[str]:
    new = set(COLOURS).difference(view["collections"][view["seat"]])
    return [move for move, cards in _takes(view).items() if new.intersection(cards)]


def jumps_at_two_cards(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if len(cards) > 1]


def waits_for_a_full_row(view: ColorettoView) -> list[str]:
    full = [move for move, cards in _takes(view).items() if len(cards) > 2]
    return full or [move for move in view["legal"] if move == "draw"]


def copies(view: ColorettoView) -> list[str]:
    if not view["history"]:
        return []
    last = view["history"][-1]
    if last["move"].startswith("take") and "ends_round" not in last:
        return list(_takes(view))
    return [last["move"]] if view["starting"] and last["move"] in view["legal"] else []


def grabs_what_shines(view: ColorettoView) -> list[str]:
    return [move for move, cards in _takes(view).items() if set(cards).difference(COLOURS)]


def takes_no_risks(view: ColorettoView) -> list[str]:
    def is_safe(cards: list[str]) -> bool:
        harmless = all(_gain(view, view["seat"], [card]) > 0 for card in cards)
        return harmless and _gain(view, view["seat"], cards) > 2

    return [move for move, cards in _takes(view).items() if is_safe(cards)]


def spoils_rows(view: ColorettoView) -> list[str]:
    card, out = view["drawn"], [view["seat"], *(row["taken_by"] for row in view["rows"])]
    others = [seat for seat in range(view["players"]) if seat not in out]
    if not card or not others:
        return []

    def harm(move: str) -> int:
        rows = [row["cards"] for row in view["rows"]]
        rows[int(move.split()[1]) - 1] = [*_row(view, move), card]
        return -max(_gain(view, seat, row) for seat in others for row in rows if row)

    return best(view["legal"], harm)


def makes_packs(view: ColorettoView) -> list[str]:
    card = view["drawn"]
    return [move for move in view["legal"] if card in COLOURS and card in _row(view, move)]


RIVALS = {
    "chick": Rival(wants_every_colour, 0),
    "frog": Rival(jumps_at_two_cards, 0),
    "pig": Rival(waits_for_a_full_row, 0),
    "monkey": Rival(copies, 160),
    "tortoise": Rival(takes_no_risks, 200),
    "raccoon": Rival(grabs_what_shines, 70),
    "goat": Rival(spoils_rows, 300),
    "wolf": Rival(makes_packs, 385),
    "owl": Rival(no_manner, 500),
}
