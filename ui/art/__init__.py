"""The artwork. Shapes live once in `drawings/`; pictures place and colour them with `<use>`."""

import pkgutil

from ui.markup import Markup, tag

DRAWINGS = ("symbols", "digits", "chameleon", "props", "scenes", "garments", "characters", "backs")


def sprite() -> Markup:
    """Every shape the pictures refer to. A page holds it once."""
    # Sized to nothing instead of `display: none`, which would switch off its gradient and clip.
    return tag(
        "svg.sprite",
        map(drawing, DRAWINGS),
        width=0,
        height=0,
        style="position:absolute",
        aria_hidden=True,
    )


def drawing(name: str) -> Markup:
    return Markup((pkgutil.get_data("ui.art", f"drawings/{name}.svg") or b"").decode())
