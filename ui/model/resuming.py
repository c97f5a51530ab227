"""Which session a link leads to, and links that carry a session from an embed to a full page."""

import re
from functools import lru_cache

from game.chance import Chance
from game.code import from_code, moves_code, play_code, to_code
from game.errors import quoted
from ui.model import links
from ui.model.saves import Saves
from ui.model.session import Session
from ui.model.setup import LONGEST_SERIES, Setup


def resumed(saves: Saves, setup: Setup, link: str, parameters: links.Parameters) -> Session:
    """The session that `match` names, or else the last played by this link, or else a new one."""
    named = saves.open(parameters["match"]) if "match" in parameters else None
    if named and named.link != link:
        named, parameters = None, links.without(parameters, "match")
    if "played" in parameters:
        return _arrived(saves, named, _carried(setup, link, parameters), "match" in parameters)
    return named or saves.latest(link) or Session(setup, link)


def travelling_link(session: Session) -> str:
    """A link that carries the moves too, since a frame's storage may not be the full page's."""
    carried = {
        **session.aids,
        "match": session.id,
        "earlier": ",".join(map(_final_code, session.matches[:-1])),
        "played": to_code(session.match),
        "assisted": "1" * session.assisted,
        "seen": "1" * session.repeated,
    }
    return links.extended(session.link, {key: value for key, value in carried.items() if value})


def _carried(setup: Setup, link: str, parameters: links.Parameters) -> Session:
    matches = []
    for index, code in enumerate(filter(None, parameters.get("earlier", "").split(","))):
        matches.append(setup.deal(index))
        play_code(matches[-1], code)
    matches += map(from_code, parameters["played"].split(","))
    session = Session(setup, link, matches)
    session.assisted = "assisted" in parameters or (session.assisted and len(matches) == 1)
    session.repeated = "seen" in parameters
    # A link that names no match must still be one match, however often it is opened.
    unnamed = f"{Chance(link, parameters['played']).below(1 << 53):x}"
    session.id = parameters.get("match", unnamed)
    if not re.fullmatch("[0-9a-f-]{1,40}", session.id):
        raise links.LinkError("match can’t be {value}.", value=quoted(session.id))
    return session


def _arrived(saves: Saves, known: Session | None, carried: Session, is_named: bool) -> Session:
    """One match out of what is stored here and what a link brings."""
    if not is_named:
        latest = saves.latest(carried.link)
        is_same = latest and latest.continues(carried.matches)
        known = latest if is_same else saves.open(carried.id)
    if known is None:
        return carried
    if not known.continues(carried.matches):
        # Going back on moves that were made here is an undo by another name.
        goes_back = not carried.continues(known.matches) and len(known.here) < len(known.seats)
        carried.assisted |= goes_back or (known.assisted and known.match_id == carried.match_id)
        carried.repeated |= known.repeated and known.match_id == carried.match_id
        carried.is_reopened = known.counted or known.is_reopened
        carried.setup = carried.setup._replace(seats=known.setup.seats)
        carried.profile, carried.known_as = known.profile, known.known_as
        carried.unrated, carried.uncounted = known.unrated, known.uncounted
        carried.revision, carried.stored_as = known.revision, known.stored_as
        saves.keep(carried)
        return carried
    if carried.assisted and not known.assisted and known.match_id == carried.match_id:
        known.assisted = True
        saves.keep(known)
    return known


_final_code = lru_cache(LONGEST_SERIES)(moves_code)
