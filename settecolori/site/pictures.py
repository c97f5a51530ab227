"""The art that shows before Python runs: the icons, the loader's logo and the posters."""

from base64 import b64encode
from gettext import GNUTranslations
from io import BytesIO

from game import GAMES
from settecolori.site.archive import Files
from settecolori.site.sources import PACKAGES, drawings, whole_catalogues
from ui.games.registry import page_of
from ui.kit.markup import Markup, tag

ICONS = PACKAGES / "ui" / "icons"
POSTERS = (*GAMES, "")
"""By the `game` of an embedded link. The last is for any other link."""
FAN_DEGREES = 13


def icons() -> Files:
    return {path.name: path.read_bytes() for path in ICONS.iterdir() if path.stem[0] != "."}


def logo() -> Markup:
    """Inline, to be in the first paint, but in an <img>, so that its ids are not the page's."""
    source = "data:image/svg+xml;base64," + b64encode((ICONS / "icon.svg").read_bytes()).decode()
    return tag("img.loader-logo", src=source, alt="")


def poster_titles(game: str) -> dict[str, str]:
    """In each language."""
    english = page_of(game).english_title if game else "Sette Colori"
    return {"en": english} | {
        language: GNUTranslations(BytesIO(catalogue)).gettext(english)
        for language, catalogue in whole_catalogues().items()
    }


def poster_name(game: str) -> str:
    return f"poster-{game or 'both'}.svg"


def posters() -> Files:
    hands = {name: [*page_of(name).cover()] for name in GAMES}
    first, *_others, last = hands.values()
    hands[""] = [*last[:2], *first[2:]]
    return {poster_name(game): _fan(hands[game]).encode() for game in POSTERS}


def _fan(cards: list[Markup]) -> Markup:
    """Five cards as they are held, the middle one on top."""
    return tag(
        "svg",
        tag("svg", Markup(drawings()), width=0, height=0),
        [_held(cards[place], (place - 2) * FAN_DEGREES) for place in (0, 4, 1, 3, 2)],
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-140 -6 280 134",
    )


def _held(card: Markup, degrees: int) -> Markup:
    return tag(
        "g",
        tag("svg", card, x=-31.5, width=63, height=88),
        transform=f"rotate({degrees} 0 240)",
        style="filter:drop-shadow(0 1px 1.5px #0006)",
    )
