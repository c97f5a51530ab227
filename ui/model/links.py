"""Reading and writing the page's URL parameters. docs/links.md lists them.

A link here is what follows the `?`: a query, and perhaps a fragment.
"""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, quote

from game.chance import fresh_seed
from game.errors import Complaint, quoted
from game.match import SEED_DIGITS, Match, checked_seed, not_one_of
from game.record import clean_name
from game.registry import GAMES, rules_of
from ui.model import seats
from ui.model.seats import Seat
from ui.model.setup import LONGEST_SERIES, Challenge, Setup, usual_players

MAX_LENGTH = 8000
LONGEST_REFERENCE = 60
OPTIONS = [option for rules in GAMES.values() for option in rules.choices]
MATERIALS = [material for rules in GAMES.values() for material in rules.materials]
NAMES = [f"name{n}" for n in range(1, max(r.player_counts[-1] for r in GAMES.values()) + 1)]
LASTING_OVERRIDES = ("lang", "speed", "embed", "theme")
"""These win over the stored settings for the whole visit."""
AID_OVERRIDES = ("count", "faceup", "aloud")
"""These win over the stored settings for one match."""
OVERRIDES = LASTING_OVERRIDES + AID_OVERRIDES
FREE_TEXT = {*NAMES, "by", "title"}
"""Kept as they are written."""
SECRETS = ("join", "seat", "watch")
"""Read from the fragment, which a browser never sends to the site's host."""
KNOWN = {
    *("game", "players", "seats", "seed", "series", "opening", "beat"),
    *("match", "earlier", "played", "assisted", "seen"),
    *("replay", "move", "viewer", "ask", "review", "retry", "tally"),
    *("daily", "date", "learn", "page", "ladder", "puzzle", "topic"),
    *("from", "held", "rows", "drawn", "discarded", "colours", "mover", "until"),
    *("evening", "playon", "bot", "code", "lesson", "first", "children", "finished", "pupils"),
    *("draft", "own", "locked", "pictures"),
    *OPTIONS,
    *MATERIALS,
    *OVERRIDES,
    *FREE_TEXT,
}
SWITCHES = dict.fromkeys(("true", "1", "yes", "on"), True)
SWITCHES |= dict.fromkeys(("false", "0", "no", "off"), False)
AROUND_A_LINK = ".,;:!)]}>*\"'“”‘’«»…"  # noqa: RUF001
"""What a sentence, a quotation or a chat app leaves at a link's end."""
_BLANKS = (
    "\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a"
)
_ENDS_OF_EMOJI = "\ufe00-\ufe0f\U000e0000-\U000e0fff"
INVISIBLE = f"[{_BLANKS}{_ENDS_OF_EMOJI}]"
"""Controls, and what Unicode calls ignorable. Editors and chat apps slip them into a link."""
_AFTER_A_NAME = rf"(?<![\s{_BLANKS}])[\s{_BLANKS}]+\Z"

Parameters = Mapping[str, str]


class LinkError(Complaint):
    """A link that can't be followed."""


def parse(link: str) -> dict[str, str]:
    """The parameters that mean something here. Case, stray spaces and trackers don't matter."""
    if len(link) > MAX_LENGTH:
        raise LinkError("The link is too long: the limit is {most} characters.", most=MAX_LENGTH)
    found: dict[str, str] = {}
    for key, value in _pairs(link):
        if found.setdefault(key, value) != value:
            raise LinkError("The link gives {name} two different values.", name=key)
    return found


def pick(link: str, keys: tuple[str, ...]) -> dict[str, str]:
    """These parameters of any link, so that even a bad one is refused in its own language."""
    return {key: value for key, value in _pairs(link[:MAX_LENGTH]) if key in keys}


def write(parameters: Parameters) -> str:
    return "&".join(f"{key}={quote(value, safe=',')}" for key, value in parameters.items())


def extended(link: str, parameters: Parameters) -> str:
    query, mark, fragment = link.partition("#")
    return "&".join(filter(None, [query, write(parameters)])) + mark + fragment


def without(parameters: Parameters, *keys: str) -> dict[str, str]:
    return {key: value for key, value in parameters.items() if key not in keys}


def is_on(parameters: Parameters, key: str) -> bool:
    return SWITCHES.get(parameters.get(key, ""), False)


def number_in(parameters: Parameters, key: str, least: int, most: int, default: int) -> int:
    value = _number(parameters.get(key, str(default)))
    if not isinstance(value, int) or not least <= value <= most:
        raise LinkError(
            "{name} must be {least} to {most}, not {value}.",
            name=key,
            least=least,
            most=most,
            value=quoted(value),
        )
    return value


def read_setup(parameters: Parameters) -> Setup:
    rules = rules_of(parameters.get("game"))
    foreign = (name for name in MATERIALS if name not in rules.materials)
    options = {k: _option(parameters[k]) for k in (*OPTIONS, *foreign) if k in parameters}
    return Setup(
        rules.name,
        read_seats(rules, parameters),
        rules.checked_options(options),
        checked_seed(_number(parameters["seed"])) if "seed" in parameters else fresh_seed(),
        number_in(parameters, "series", 1, LONGEST_SERIES, default=1),
        rules.checked_materials(parameters),
        parameters.get("opening", ""),
        challenge(parameters),
        own_deck(parameters),
    )


def own_deck(parameters: Parameters) -> str:
    """A reference to a stored deck, which may well be on another device."""
    return parameters.get("own", "")[:LONGEST_REFERENCE]


def read_seats(rules: type[Match], parameters: Parameters) -> tuple[Seat, ...]:
    kinds = parameters.get("seats", "").replace(",", " ").split()
    for kind in kinds:
        if kind not in seats.KINDS:
            raise not_one_of("seats", kind, seats.KINDS)
    stated = parameters.get("players", str(len(kinds) or usual_players(rules.name)))
    count = rules.checked_players(_number(stated))
    if kinds and len(kinds) != count:
        raise LinkError(
            "players is {players}, but seats lists {seats}.", players=count, seats=len(kinds)
        )
    kinds = kinds or [seat.kind for seat in seats.one_person(count)]
    return tuple(map(Seat, kinds, (_name(parameters, key) for key in NAMES)))


def setup_parameters(setup: Setup) -> dict[str, str]:
    """The shortest parameters that `read_setup` turns back into this set-up."""
    rules = GAMES[setup.game]
    parameters = {"game": setup.game, "seats": ",".join(seat.kind for seat in setup.seats)}
    parameters |= {k: str(v).lower() for k, v in setup.options.items() if v != rules.choices[k][0]}
    parameters["own"] = setup.own
    parameters |= {k: v for k, v in setup.materials.items() if v != rules.materials[k]}
    if setup.series > 1:
        parameters["series"] = str(setup.series)
    parameters |= {"seed": str(setup.seed), "opening": setup.opening}
    parameters |= {key: seat.name for key, seat in zip(NAMES, setup.seats, strict=False)}
    if setup.challenge:
        parameters |= {"beat": str(setup.challenge.score), "by": setup.challenge.name}
    return {key: value for key, value in parameters.items() if value}


def setup_link(setup: Setup) -> str:
    return write(setup_parameters(setup))


def table_link(setup: Setup) -> str:
    """For a new deal. Between devices it has no seed, so that a waiting lobby will do."""
    parameters = setup_parameters(setup.redealt())
    return write(without(parameters, "seed") if setup.is_between_devices else parameters)


def _pairs(link: str) -> Iterator[tuple[str, str]]:
    # Blogs escape "&", some of them twice, and trackers are sometimes appended with a second "?".
    # `parameter` in the loader must forgive the same things.
    if "%23" in link:  # a chat app's way with an invitation
        link = re.sub(rf"(?i)%23({'|'.join(SECRETS)})(=|%3D)(?=[a-z2-7]{{40}})", r"#\1=", link)
    query, _, fragment = re.sub(r"(?i)&(amp;|#0*38;|#x0*26;)+|\?", "&", link).partition("#")
    for part, keys in ((query, KNOWN), (fragment, SECRETS)):
        for key, value in parse_qsl(part):
            key = _plain(key).removeprefix("amp;")
            if key in FREE_TEXT and key in keys and (text := _less(_AFTER_A_NAME, value)):
                yield key, text
            elif key in keys and (word := _plain(value)):
                yield key, word.rstrip(AROUND_A_LINK + " ")


def _plain(text: str) -> str:
    return _less(INVISIBLE, text).lower()


def _less(unseen: str, text: str) -> str:
    is_plain = text.isascii() and text.isprintable()  # as most are, which spares a slow compiling
    return (text if is_plain else re.sub(unseen, "", text)).strip()


def challenge(parameters: Parameters) -> Challenge | None:
    if "beat" not in parameters:
        return None
    return Challenge(number_in(parameters, "beat", -999, 999, default=0), _name(parameters, "by"))


def _name(parameters: Parameters, key: str) -> str:
    return clean_name(parameters.get(key, "")).strip()


def _number(text: str) -> int | str:
    """The whole number that was typed, or else the text, for a checker to refuse by name."""
    digits = text.removeprefix("-")
    plain = digits.isascii() and digits.isdigit() and len(digits) <= SEED_DIGITS
    return int(text) if plain else text


def _option(text: str) -> str | bool:
    return SWITCHES.get(text, text)
