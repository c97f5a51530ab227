"""What an embed's poster needs to show a position: each pack's faces, side by side in one file."""

from collections.abc import Sequence

from rjsmin import jsmin

from game import GAMES
from settecolori.site.archive import Files
from settecolori.site.page import fill
from settecolori.site.sources import GLUE, drawings, minified_css
from ui.games.registry import page_of
from ui.kit.markup import Markup, tag
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH


def files() -> Files:
    games = [page_of(name).diagrams() for name in GAMES]
    return {
        "position.js": jsmin((GLUE / "position.js").read_text("utf-8")).encode(),
        "position.css": minified_css((GLUE / "position.css").read_text("utf-8")).encode(),
        **{f"faces-{p}.svg": _strip(game.faces(p)).encode() for game in games for p in game.PACKS},
    }


def _strip(faces: Sequence[Markup]) -> Markup:
    return tag(
        "svg",
        tag("svg", Markup(drawings()), width=0, height=0),
        (
            tag("svg", face, x=place * CARD_WIDTH, width=CARD_WIDTH, height=CARD_HEIGHT)
            for place, face in enumerate(faces)
        ),
        xmlns="http://www.w3.org/2000/svg",
        width=len(faces) * CARD_WIDTH,
        height=CARD_HEIGHT,
        viewBox=f"0 0 {len(faces) * CARD_WIDTH} {CARD_HEIGHT}",
    )


def ask_page(app: str) -> bytes:
    """A position that answers by itself. `app` is the folder that has the faces."""
    page, style, script = (
        (GLUE / "ask" / name).read_text("utf-8") for name in ("page.html", "style.css", "script.js")
    )
    parts = {"/* style */": minified_css(style), "/* script */": jsmin(script), "/* app */": app}
    for mark, part in parts.items():
        page = fill(page, mark, part)
    return page.encode()
