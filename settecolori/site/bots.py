"""The scripts of the page for bots, and CodeMirror as PyScript ships it."""

import re

from rjsmin import jsmin

from settecolori.site.archive import Files
from settecolori.site.npm import PYSCRIPT
from settecolori.site.sources import GLUE

CODEMIRROR = re.compile(r"dist/((codemirror[a-z_-]*?|index)-[\w-]{8}\.js)")


def files() -> Files:
    found = {m[2]: m for m in map(CODEMIRROR.fullmatch, PYSCRIPT.files) if m}
    scripts = {}
    for path in (GLUE / "bots").glob("*.js"):
        text = re.sub(
            r'"\$([\w-]+)"', lambda part: f'"./{found[part[1]][1]}"', path.read_text("utf-8")
        )
        scripts[path.name] = jsmin(text).encode()
    return scripts | {match[1]: PYSCRIPT.files[match[0]] for match in found.values()}
