"""Beginning a match at a described position."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from game.chance import Chance
from game.coloretto import position as positions
from game.coloretto.rules import Coloretto, box_for, checked_colours, colours_in_play
from game.coloretto.scoring import COLOURS
from game.errors import IllegalMove, SetupError, quoted
from game.match import Deal, Options, checked_seed, not_one_of


def arrange(position: Mapping[str, Any], seed: int = 0) -> Coloretto:
    """A match of Coloretto from this position on. The seed orders the cards that are left over.

    A view will do as a position. One that is impossible raises `ValueError`, naming the cause.
    """
    if not isinstance(position, Mapping):
        raise SetupError("A position is a dictionary, not {value}.", value=quoted(position))
    if position.get("game") != Coloretto.name:
        raise not_one_of("game", position.get("game"), (Coloretto.name,))
    if not isinstance(asked := position.get("options") or {}, Mapping):
        raise SetupError(
            "The position's {name} can't be {value}.", name="options", value=quoted(asked)
        )
    if "to_move" in position and position["to_move"] is None:
        raise SetupError("Nobody is to move, so this match is over.")
    players = Coloretto.checked_players(position.get("players"))
    options = Coloretto.checked_options(asked)
    colours, seed = _colours(position, players, options), checked_seed(seed)
    box, chance = box_for(players, options, colours), Chance("arrange", seed)
    described = positions.checked(position, box)
    if position.get("starting") is True:
        deal: Deal = {"colours": colours, "cards": chance.shuffled(box.pack)}
        return _choosing(Coloretto(players, options, deal, seed), described)
    cards = chance.shuffled(positions.unseen(described, box))
    deal = {"colours": colours, "position": described, "cards": cards}
    return Coloretto(players, options, deal, seed)


def _colours(position: Mapping[str, Any], players: int, options: Options) -> list[str]:
    """Those named, or else those in sight, made up with others to as many as are played with."""
    if position.get("colours") is not None:
        return checked_colours(position["colours"], players, options)
    box = box_for(players, options, COLOURS)
    loose = {**position, "last_round": None, "until_last_round": None}
    left = positions.unseen(positions.checked(loose, box), box)
    in_sight = [colour for colour in COLOURS if f"{colour} 1" not in left]
    needed = colours_in_play(players, options)
    if len(in_sight) > needed:
        raise SetupError(
            "The position has {count} colours, and this set-up plays with {most}.",
            count=len(in_sight),
            most=needed,
        )
    chosen = sorted(COLOURS, key=lambda colour: colour not in in_sight)[:needed]
    return [colour for colour in COLOURS if colour in chosen]


def _choosing(match: Coloretto, described: positions.Position) -> Coloretto:
    """While starting cards are being chosen, it is an ordinary match with its first moves made."""
    picks = [list(Counter(held).elements()) for held in described["collections"]]
    impossible = SetupError("The starting cards can't have been chosen like this.")
    try:
        while match.is_setting_up and match.to_move is not None and picks[match.to_move]:
            match.play(f"start {picks[match.to_move].pop()}")
    except IllegalMove:
        raise impossible from None
    view: Mapping[str, object] = match.view(0)
    settled = {key: value for key, value in described.items() if key != "until_last_round"}
    if not match.is_setting_up or any(view[key] != value for key, value in settled.items()):
        raise impossible
    return match
