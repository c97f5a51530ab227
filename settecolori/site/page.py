"""index.html, with all that its first paint and a link's preview need inside it."""

import json
import re
from html import escape
from pathlib import Path

from rjsmin import jsmin

from settecolori.site import first_screen, pictures, sources
from settecolori.site.bundles import FIRST
from settecolori.site.sources import GLUE, PAGE

PREVIEW = Path(__file__).with_name("preview.jpg")
"""The picture of a shared link. `python -m tools.preview` makes it."""
PREVIEW_SIZE = (1200, 630)

LOADER_SCRIPT = re.compile(r'\s*<script src="ui/glue/(loader/\w+\.js)"></script>')
ICONS = """<link rel="icon" href="icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<link rel="manifest" href="manifest.webmanifest">"""


def page(description: dict[str, object], address: str | None) -> str:
    source = (PAGE / "index.html").read_text("utf-8")
    script = "\n".join(jsmin(_glue(path)) for path in LOADER_SCRIPT.findall(source))
    style = sources.minified_css(_glue("loader/style.css")) + sources.stylesheet(FIRST)
    html = re.sub(r"(?m)^ +", "", LOADER_SCRIPT.sub("", source))
    for mark, content in {
        '<link rel="icon" href="data:,">': ICONS,
        '<link rel="stylesheet" href="ui/glue/loader/style.css">': f"<style>\n{style}</style>",
        "<!-- preview -->": _preview(address) if address else "",
        "<!-- drawings -->": sources.drawings(FIRST),
        "<!-- menus -->": first_screen.menus(has_relays=bool(description["relays"])),
        "<!-- logo -->": pictures.logo(),
        "<!-- loader -->": f'<script>(() => {{\n"use strict";\n{script}}})();</script>',
        ">null<": ">"
        + json.dumps(description, separators=(",", ":")).replace("<", r"\u003c")
        + "<",
    }.items():
        html = fill(html, mark, content)
    return re.sub(r"<!--.*?-->\n", "", html)


def fill(html: str, mark: str, content: str) -> str:
    before, after = html.split(mark)  # raises unless it is there exactly once
    return before + content + after


def _glue(path: str) -> str:
    return (GLUE / path).read_text("utf-8")


def _preview(address: str) -> str:
    """The Open Graph tags that take whole addresses. index.html has the others.

    There is no `og:url`: every link opens this one page, and would be shared as the site's root.
    """
    width, height = PREVIEW_SIZE
    properties = {
        "image": address + PREVIEW.name,
        "image:width": str(width),
        "image:height": str(height),
        "image:alt": "Cards of both games: chameleons, and characters to dress",
    }
    tags = (f'<meta property="og:{k}" content="{escape(v)}">\n' for k, v in properties.items())
    return "".join(tags) + '<meta name="twitter:card" content="summary_large_image">'
