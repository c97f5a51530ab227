"""`settecolori replay`: a record, checked and told move by move."""

import sys
from pathlib import Path
from unicodedata import normalize

import game
from game.match import Event
from game.record import MAX_BYTES
from settecolori.errors import CommandError


def read(file: str) -> game.Match:
    # One byte beyond the limit is enough for `load` to refuse it, whatever the file's size.
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    try:
        return game.load(data)
    except game.RecordError as error:
        raise CommandError(f"{'standard input' if file == '-' else file}: {error}") from error


def transcript(match: game.Match) -> str:
    given = match.names or [""] * match.players
    names = [normalize("NFC", name) or f"Seat {seat}" for seat, name in enumerate(given)]
    width = max(map(len, names))
    setup = [match.name, f"{match.players} players"]
    setup += [] if match.seed is None else [f"seed {match.seed}"]
    setup += [f"{name}={str(value).lower()}" for name, value in match.options.items()]
    setup += [
        f"{name}={value}" for name, value in match.made_of.items() if value != match.materials[name]
    ]
    moves = [
        f"{number:4}. {names[event['seat']]:{width}}  {event['move']:16}{_outcome(event)}".rstrip()
        for number, event in enumerate(match.history, start=1)
    ]
    winners = match.winners() if match.is_over else []
    scores = [
        f"      {names[seat]:{width}}  {score:3}{'  wins' * (seat in winners)}"
        for seat, score in enumerate(match.scores())
    ]
    heading = "Final scores:"
    if match.to_move is not None:
        heading = f"Not finished: {names[match.to_move]} is to move. Scores so far:"
    return "\n".join([", ".join(setup), "", *moves, "", heading, *scores])


def _outcome(event: Event) -> str:
    """Whatever the game says that the move brought about."""
    return "; ".join(
        key.replace("_", " ") + _detail(value)
        for key, value in event.items()
        if key not in ("seat", "move") and value is not False and value not in (None, [])
    )


def _detail(value: object) -> str:
    if isinstance(value, list):
        return f": {', '.join(map(str, value))}"
    return "" if value is True else f": {value}"
