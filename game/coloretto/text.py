"""The table as text, for `print(match)`."""

from collections.abc import Iterator

from game.coloretto.view import ColorettoView, Tally


def lines(view: ColorettoView) -> Iterator[str]:
    until = view["until_last_round"]
    yield "Last round" if view["last_round"] else f"Cards until the last round: {until}"
    if view["drawn"]:
        yield f"Drawn: {view['drawn']}"
    for number, row in enumerate(view["rows"], start=1):
        places = ", ".join(row["cards"] + ["-"] * (row["capacity"] - len(row["cards"])))
        taker = row["taken_by"]
        yield f"Row {number}: {places if taker is None else f'taken by seat {taker}'}"
    for seat, held in enumerate(view["collections"]):
        yield f"Seat {seat}: score {view['scores'][seat]}; {_listed(held)}"


def _listed(held: Tally) -> str:
    return ", ".join(f"{count} {card}" for card, count in held.items()) or "no cards"
