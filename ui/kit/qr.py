"""QR codes. The library is large, so this is a bundle of its own."""

from functools import lru_cache

import segno

from ui.kit.markup import Markup, tag


@lru_cache(maxsize=4)  # a long address takes a noticeable time, and screens are drawn often
def qr_code(url: str) -> Markup:
    image = Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True))
    return tag("div.qr-code", image, aria_hidden=True)
