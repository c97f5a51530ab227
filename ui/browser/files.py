"""Files in, files out, and the clipboard."""

from typing import Any

import js
from pyodide.ffi import JsException, to_js

from game.errors import RecordError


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
    shapes = js.XMLSerializer.new().serializeToString(js.document.getElementById("sprite"))
    whole = f"{svg.removesuffix('</svg>')}{shapes}</svg>"
    image, canvas = js.Image.new(), js.document.createElement("canvas")
    image.src = "data:image/svg+xml," + js.encodeURIComponent(whole)
    try:
        await image.decode()
    except JsException:
        raise RecordError("The browser couldn’t make the picture.") from None
    canvas.width, canvas.height = image.width, image.height
    canvas.getContext("2d").drawImage(image, 0, 0)
    _save(name, canvas.toDataURL())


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
