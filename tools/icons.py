"""Make the app's icons from the logo: `python -m tools.icons`."""

import io
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

from ui.kit.logo import logo

FOLDER = Path(__file__).parent.parent / "ui" / "icons"
CHAMELEON = FOLDER.parent / "kit" / "drawings" / "chameleon.svg"

# Each file's size in pixels, and whether the system cuts it to a shape of its own.
BITMAPS = {
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "maskable-512.png": (512, True),
    "apple-touch-icon.png": (180, True),
}


def standalone_logo(full_bleed: bool = False) -> str:
    """The logo as a file of its own, which cannot lean on the page's sprite."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f"{CHAMELEON.read_text('utf-8')}{logo(full_bleed)}</svg>\n"
    )


def main() -> None:
    (FOLDER / "icon.svg").write_text(standalone_logo(), encoding="utf-8")
    for name, (size, full_bleed) in BITMAPS.items():
        png = svg_to_bytes(svg_string=standalone_logo(full_bleed), width=size, height=size)
        # A palette makes the file a third of the size.
        Image.open(io.BytesIO(png)).quantize().save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()
