"""Files in, files out, and the clipboard."""

from binascii import b2a_base64
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from game.errors import RecordError

LARGEST_PICTURE = 150_000
PICTURE_SCALES = (1, 0.75, 0.6, 0.5, 0.4)


class ChosenFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.size: int = file.size

    async def read(self, most: int | None = None) -> bytes:
        try:
            part = self._file.slice(0, self.size if most is None else most)
            return bytes((await part.arrayBuffer()).to_bytes())
        except JsException:
            raise RecordError("The browser couldn’t read that file.") from None


def download(name: str, text: str) -> None:
    _save(name, js.URL.createObjectURL(js.Blob.new(js.Array.of(text))))


async def download_picture(name: str, svg: str) -> None:
    from ui.kit.png import indexed_png  # it comes with the dialog that asks for this

    shapes = js.XMLSerializer.new().serializeToString(js.document.getElementById("sprite"))
    whole = f"{svg.removesuffix('</svg>')}{shapes}</svg>"
    image, canvas = js.Image.new(), js.document.createElement("canvas")
    image.src = "data:image/svg+xml," + js.encodeURIComponent(whole)
    try:
        await image.decode()
    except JsException:
        raise RecordError("The browser couldn’t make the picture.") from None
    for scale in PICTURE_SCALES:
        canvas.width, canvas.height = image.width * scale, image.height * scale
        pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
        pen.drawImage(image, *(area := (0, 0, canvas.width, canvas.height)))
        png = indexed_png(pen.getImageData(*area).data.to_bytes(), canvas.width)
        if len(png) < LARGEST_PICTURE:
            break
    _save(name, "data:image/png;base64," + b2a_base64(png).decode())


def _save(name: str, url: str) -> None:
    link = js.document.createElement("a")
    link.download, link.href = name, url
    link.click()


async def copy(text: str) -> bool:
    """False where the browser refuses, as it does in most frames."""
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share(title: str, url: str) -> bool:
    try:
        await js.navigator.share(to_js({"title": title, "url": url}))
    except JsException as error:
        return bool(error.name == "AbortError")  # the player closed it
    return True
