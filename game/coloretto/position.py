"""A described position: what it may leave out, and why it might be impossible."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from game.coloretto.scoring import CARDS
from game.coloretto.view import ColorettoView, RowView, Tally
from game.errors import SetupError, quoted
from game.match import not_one_of, plain_int


class Position(TypedDict):
    """Under the names that a view gives them."""

    collections: list[Tally]
    rows: list[RowView]
    to_move: int
    drawn: str | None
    discarded: Tally
    last_round: bool
    until_last_round: int


class Box(NamedTuple):
    """What the players and options settle before any card is dealt."""

    players: int
    pack: Sequence[str]
    """Every card with its copy number."""
    capacities: Sequence[int]
    beneath_last_round: int


def checked(given: Mapping[str, Any], box: Box) -> Position:
    """The position in its one spelling, with nothing left out. Raises `SetupError`."""
    seats = tuple(range(box.players))
    mover, drawn = _one_of("to_move", given.get("to_move"), seats), given.get("drawn")
    held = _listed("collections", given.get("collections"), box.players)
    rows = _listed("rows", given.get("rows"), len(box.capacities))
    position = Position(
        collections=[_tally("collections", cards) for cards in held],
        rows=[_row(number, row, box) for number, row in enumerate(rows, start=1)],
        to_move=mover,
        drawn=None if drawn is None else _one_of("drawn", drawn, CARDS),
        discarded=_tally("discarded", given.get("discarded") or {}),
        last_round=False,
        until_last_round=0,
    )
    _check_the_round(position)
    _place_the_end(position, given, box)
    return position


def unseen(position: Position, box: Box) -> list[str]:
    """What is left of the pack, in its order."""
    seen = Counter(position["discarded"])
    seen.update(card for row in position["rows"] for card in row["cards"])
    seen.update(filter(None, [position["drawn"]]))
    for held in position["collections"]:
        seen.update(held)
    numbered = [(card, *card.split()) for card in box.pack]
    copies = Counter(face for _, face, _ in numbered)
    for card, count in seen.items():
        if not copies[card]:
            raise SetupError("There is no {card} card with these options and colours.", card=card)
        if count > copies[card]:
            raise SetupError(
                "The position has {count} {card} cards, and the pack has only {most}.",
                count=quoted(count),
                card=card,
                most=copies[card],
            )
    return [card for card, face, copy in numbered if int(copy) > seen[face]]


def arranged_at(view: ColorettoView) -> Mapping[str, Any] | None:
    """Where the view's match began, unless that was at a fresh deal."""
    if view["history"]:
        began: Mapping[str, Any] | None = view["history"][0].get("position")
        return began
    return None if view["starting"] else view


def copied(position: Position) -> Position:
    """A copy that shares nothing."""
    twin: Position = json.loads(json.dumps(position))
    return twin


def _tally(name: str, cards: object) -> Tally:
    """From counts, or from a list of cards."""
    if isinstance(cards, list | tuple):
        cards = Counter(_one_of("card", card, CARDS) for card in cards)
    if not isinstance(cards, Mapping):
        raise _unusable(name, cards)
    counts = {_one_of("card", card, CARDS): _count(card, count) for card, count in cards.items()}
    return {card: counts[card] for card in CARDS if counts.get(card)}


def _row(number: int, given: object, box: Box) -> RowView:
    row = given if isinstance(given, Mapping) else {"cards": given}
    cards, taker, capacity = row.get("cards", []), row.get("taken_by"), box.capacities[number - 1]
    if not isinstance(cards, list | tuple):
        raise _unusable("rows", given)
    _one_of("capacity", row.get("capacity", capacity), (capacity,))
    if len(cards) > capacity:
        raise SetupError(
            "Row {number} has {count} cards, and room for only {most}.",
            number=number,
            count=len(cards),
            most=capacity,
        )
    if taker is not None:
        taker = _one_of("taken_by", taker, tuple(range(box.players)))
        if cards:
            raise SetupError("Row {number} has been taken, so it can't hold cards.", number=number)
    faces = [_one_of("card", card, CARDS) for card in cards]
    return {"capacity": capacity, "cards": faces, "taken_by": taker}


def _check_the_round(position: Position) -> None:
    takers = [row["taken_by"] for row in position["rows"] if row["taken_by"] is not None]
    if len(set(takers)) < len(takers):
        raise SetupError("A player can't have taken two rows in one round.")
    if position["to_move"] in takers:
        raise SetupError("The player to move has taken a row, and sits out the rest of the round.")
    if position["drawn"] and not _room(position):
        raise SetupError("No row has room for the drawn card.")


def _place_the_end(position: Position, given: Mapping[str, Any], box: Box) -> None:
    """The last-round card may lie higher than the rules put it, but never lower."""
    left = unseen(position, box)
    most = len(left) - box.beneath_last_round
    last, until = given.get("last_round"), given.get("until_last_round")
    last = most < 0 if last is None else _one_of("last_round", last, (False, True))
    until = None if until is None else _count("until_last_round", until)
    if not last and most < 0:
        raise SetupError(
            "With only {count} cards unseen, the last round must have begun.", count=len(left)
        )
    if last and until:
        raise SetupError("The last round has begun, so no cards are left until it.")
    if until and until > most:
        raise SetupError(
            "At most {most} cards can be left until the last round, not {value}.",
            most=most,
            value=quoted(until),
        )
    on_offer = [position["drawn"], *(card for row in position["rows"] for card in row["cards"])]
    golden = "golden" in on_offer or "golden 1" in left
    if last and len(left) < _room(position) - bool(position["drawn"]) + golden:
        raise SetupError(
            "With only {count} cards unseen, the pile could run out in this round.", count=len(left)
        )
    position["last_round"] = last
    position["until_last_round"] = 0 if last else most if until is None else until


def _room(position: Position) -> int:
    rows = position["rows"]
    return sum(row["capacity"] - len(row["cards"]) for row in rows if row["taken_by"] is None)


def _listed(name: str, items: object, count: int) -> Sequence[object]:
    if not isinstance(items, list | tuple) or len(items) != count:
        raise SetupError("The position's {name} must be a list of {count}.", name=name, count=count)
    return items


def _one_of(name: str, value: object, allowed: tuple[Any, ...]) -> Any:
    plain = str(value) if isinstance(value, str) else plain_int(value)
    if type(plain) is not type(allowed[0]) or plain not in allowed:
        raise not_one_of(name, value, allowed)
    return plain


def _count(name: str, value: object) -> int:
    count = plain_int(value)
    if type(count) is not int or count < 0:
        raise _unusable(name, value)
    return count


def _unusable(name: str, value: object) -> SetupError:
    return SetupError("The position's {name} can't be {value}.", name=name, value=quoted(value))
