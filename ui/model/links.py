"""Reading and writing the page's URL parameters. docs/links.md lists them."""

from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, quote

from game.chance import fresh_seed
from game.errors import Complaint, quoted
from game.match import SEED_DIGITS, Match, checked_seed, not_one_of
from game.record import clean_name
from game.registry import GAMES, rules_of
from ui.model.settings import PACES
from ui.model.setup import LONGEST_SERIES, SEAT_KINDS, USUAL_PLAYERS, Player, Setup, one_person

MAX_LENGTH = 8000
OPTIONS = [option for rules in GAMES.values() for option in rules.choices]
NAMES = [f"name{n}" for n in range(1, max(r.player_counts[-1] for r in GAMES.values()) + 1)]
MANNERS = ("lang", "speed", "embed")
"""How the page behaves rather than what it shows, so these outlive a change of screen."""
KNOWN = {"game", "players", "seats", "seed", "series", "replay", "daily", "date", "learn", "page"}
KNOWN.update(OPTIONS, NAMES, MANNERS, ("played", "assisted"))
SWITCHES = dict.fromkeys(("true", "1", "yes", "on"), True)
SWITCHES |= dict.fromkeys(("false", "0", "no", "off"), False)
END_OF_SENTENCE = ".,;:!)"

Parameters = Mapping[str, str]


class LinkError(Complaint):
    """A link that can't be followed."""


def parse(query: str) -> dict[str, str]:
    """The parameters that mean something here. Case, stray spaces and trackers don't matter."""
    if len(query) > MAX_LENGTH:
        raise LinkError("The link is too long: the limit is {most} characters.", most=MAX_LENGTH)
    found: dict[str, str] = {}
    for key, value in _pairs(query):
        if found.setdefault(key, value) != value:
            raise LinkError("The link gives {name} two different values.", name=key)
    return found


def manners(query: str) -> dict[str, str]:
    """The usable `MANNERS` of any link, so that even a bad one is refused in its language."""
    found = {key: value for key, value in _pairs(query[:MAX_LENGTH]) if key in MANNERS}
    return found if found.get("speed") in PACES else without(found, "speed")


def write(parameters: Parameters) -> str:
    return "&".join(f"{key}={quote(value, safe=',')}" for key, value in parameters.items())


def read_setup(parameters: Parameters) -> Setup:
    rules = rules_of(parameters.get("game"))
    options = {name: _option(parameters[name]) for name in OPTIONS if name in parameters}
    seed = checked_seed(_number(parameters["seed"])) if "seed" in parameters else fresh_seed()
    series = _number(parameters.get("series", "1"))
    if not isinstance(series, int) or not 1 <= series <= LONGEST_SERIES:
        raise LinkError(
            "series must be 1 to {most}, not {value}.", most=LONGEST_SERIES, value=quoted(series)
        )
    players = _players(rules, parameters)
    return Setup(rules.name, players, rules.checked_options(options), seed, series)


def setup_parameters(setup: Setup) -> dict[str, str]:
    """The shortest parameters that `read_setup` turns back into this set-up."""
    choices = GAMES[setup.game].choices
    parameters = {"game": setup.game, "seats": ",".join(player.kind for player in setup.players)}
    parameters |= {k: str(v).lower() for k, v in setup.options.items() if v != choices[k][0]}
    if setup.series > 1:
        parameters["series"] = str(setup.series)
    parameters["seed"] = str(setup.seed)
    return parameters | {NAMES[i]: p.name for i, p in enumerate(setup.players) if p.name}


def setup_link(setup: Setup) -> str:
    return write(setup_parameters(setup))


def without(parameters: Parameters, *keys: str) -> dict[str, str]:
    return {key: value for key, value in parameters.items() if key not in keys}


def _pairs(query: str) -> Iterator[tuple[str, str]]:
    # Trackers are sometimes appended with a second "?", and blogs sometimes escape "&" twice.
    # `parameter` in ui/glue/loader.js must forgive the same things.
    for key, value in parse_qsl(query.replace("?", "&")):
        key, value = key.strip().lower().removeprefix("amp;"), value.strip()
        if key in KNOWN and value:
            yield key, value if key in NAMES else value.lower().rstrip(END_OF_SENTENCE)


def _players(rules: type[Match], parameters: Parameters) -> tuple[Player, ...]:
    kinds = parameters.get("seats", "").replace(",", " ").split()
    for kind in kinds:
        if kind not in SEAT_KINDS:
            raise not_one_of("seats", kind, SEAT_KINDS)
    stated = parameters.get("players", str(len(kinds) or USUAL_PLAYERS))
    count = rules.checked_players(_number(stated))
    if kinds and len(kinds) != count:
        raise LinkError(
            "players is {players}, but seats lists {seats}.", players=count, seats=len(kinds)
        )
    kinds = kinds or [player.kind for player in one_person(count)]
    names = (clean_name(parameters.get(key, "")).strip() for key in NAMES)
    return tuple(map(Player, kinds, names))


def _number(text: str) -> int | str:
    """The whole number that was typed, or else the text, for a checker to refuse by name."""
    digits = text.removeprefix("-")
    plain = digits.isascii() and digits.isdigit() and len(digits) <= SEED_DIGITS
    return int(text) if plain else text


def _option(text: str) -> str | bool:
    return SWITCHES.get(text, text)
