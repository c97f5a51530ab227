"""Cards that travel. A view says what flies between which `data-spot`s; this flies it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_once_callable, to_js

from ui.board.scene import Flight
from ui.kit.markup import tag

CARD_SHAPE = 63 / 88
REDUCED_MOTION = "(prefers-reduced-motion: reduce)"
EASING = "cubic-bezier(.3, .1, .2, 1)"


class Place(NamedTuple):
    """The centre and width of the largest card that fits an element."""

    x: float
    y: float
    width: float


def is_wanted() -> bool:
    is_instant = js.document.documentElement.getAttribute("data-speed") == "instant"
    return not (is_instant or js.document.hidden or js.matchMedia(REDUCED_MOTION).matches)


def prepare(flights: Sequence[Flight], seconds: float) -> Callable[[], None]:
    """Measure now. What is returned flies each card from there to where it has been drawn since."""
    starts = [_place(_find(flight.source)) for flight in flights]
    sliders = {card.id: _place(card) for card in js.document.querySelectorAll("[data-slides]")}

    def launch(_time: float) -> None:
        targets = [_find(flight.target) for flight in flights]
        ends = [_place(target) for target in targets]
        for card_id, before in sliders.items():
            _slide(js.document.getElementById(card_id), before, seconds)
        for flight, start, target, end in zip(flights, starts, targets, ends, strict=True):
            if start and end:
                _launch(flight, start, end, seconds)
                if flight.lands:
                    hidden = [{"opacity": 0}] * 2
                    _animate(target, hidden, duration=1000 * seconds * (flight.lasts + flight.wait))

    # Still before anything is painted, but the layout that measuring forces gets its own task.
    return lambda: js.requestAnimationFrame(create_once_callable(launch))


def _launch(flight: Flight, start: Place, end: Place, seconds: float) -> None:
    layer = js.document.getElementById("flights")
    width = max(start.width, end.width)
    layer.insertAdjacentHTML(
        "beforeend", str(tag("div.card", flight.face, style=f"width:{width}px"))
    )
    ghost = layer.lastElementChild

    def at(place: Place) -> dict[str, object]:
        move = f"translate({place.x}px, {place.y}px) translate(-50%, -50%)"
        return {"transform": f"{move} scale({place.width / width})"}

    timing = {"duration": 1000 * seconds * flight.lasts, "delay": 1000 * seconds * flight.wait}
    journey = _animate(ghost, [at(start), at(end)], easing=EASING, fill="both", **timing)
    journey.onfinish = create_once_callable(lambda _event: ghost.remove())


def _slide(card: Any, before: Place | None, seconds: float) -> None:
    now = _place(card)
    if before and now and before != now:
        shift = f"translate({before.x - now.x}px, {before.y - now.y}px)"
        frames = [
            {"transform": f"{shift} scale({before.width / now.width})"},
            {"transform": "none"},
        ]
        _animate(card, frames, duration=1000 * seconds, easing=EASING)


def _animate(element: Any, frames: Sequence[object], **timing: object) -> Any:
    return element.animate(to_js(frames), to_js(timing))


def _find(spots: Sequence[str]) -> Any:
    found = (js.document.querySelector(f'[data-spot~="{spot}"]') for spot in spots)
    return next(filter(None, found), None)


def _place(element: Any) -> Place | None:
    if not element:
        return None
    box = element.getBoundingClientRect()
    width = min(box.width, box.height * CARD_SHAPE)
    return Place(box.x + box.width / 2, box.y + box.height / 2, width) if width else None
