"""Make the picture of a shared link from the posters: `python -m tools.preview`."""

import io

from PIL import Image
from resvg_py import svg_to_bytes

from settecolori.site import pictures
from settecolori.site.page import PREVIEW, PREVIEW_SIZE

FELT = (
    '<radialGradient id="felt" r=".75"><stop stop-color="#2f8a6f"/>'
    '<stop offset="1" stop-color="#154b3c"/></radialGradient>'
    '<rect width="100%" height="100%" fill="url(#felt)"/>'
)


def main() -> None:
    width, height = PREVIEW_SIZE
    cards = pictures.posters()[pictures.poster_name("")].decode()
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'{FELT}<g transform="translate(48 30) scale(.92)">{cards}</g></svg>'
    )
    picture = Image.open(io.BytesIO(svg_to_bytes(svg_string=svg)))
    picture.convert("RGB").save(PREVIEW, quality=85, optimize=True)


if __name__ == "__main__":
    main()
