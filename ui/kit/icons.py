"""Line icons on a 24-unit grid, in the colour of the text around them."""

from functools import cache

from ui.kit.markup import Markup, tag

_RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0"
_TRAY = "M4 16v4h16v-4"

PATHS = {
    "close": "M5 5l14 14M19 5 5 19",
    "back": "M20 12H4m7-7-7 7 7 7",
    "undo": "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zm1 4h4",
    "book": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "settings": "M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    "M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "download": _TRAY + "M12 4v11m-5-5 5 5 5-5",
    "upload": _TRAY + "M12 15V4M7 9l5-5 5 5",
    "link": "M9 15l6-6m-4-3 1.5-1.5a4.9 4.9 0 0 1 7 7L18 13m-5 5-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "calendar": "M4 5h16v16H4zM4 10h16M8 3v4m8-4v4M8 14h2v2H8z",
    "chart": "M3 4v16h18M7 15l4-5 4 3 5-7",
    "code": "M7 7l-5 5 5 5M17 7l5 5-5 5M14 4l-4 16",
    "play": "M7 4v16l13-8z",
    "pause": "M6 5h3v14H6zM15 5h3v14h-3z",
    "first": "M6 5v14M18 5l-7 7 7 7",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "last": "M18 5v14M6 5l7 7-7 7",
    "person": "M8 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
    "child": _RING + "M9 10.5v.5m6-.5v.5m-6.5 3.5q3.5 3 7 0M12 3q-3 3 1 4",
    "computer": "M5 8h14v12H5zM12 8V4h2M9 12v1m6-1v1m-5 3.5h4M2 13v3m20-3v3",
    "flame": "M12 3c1 5 7 6 7 12a7 6.5 0 0 1-14 0q0-3 2.5-5.5.5 2.5 2 3C9 9 9.5 5.5 12 3",
    "check": "M4 13l5 5L20 6",
    "eraser": "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4m-4 4v2",
    "sort": "M7 4v16m-4-4 4 4 4-4M17 20V4m-4 4 4-4 4 4",
    "trophy": "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8",
    "flag": "M5 21V4h14l-3 5 3 5H5",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "copy": "M9 9h12v12H9zM5 15H3V3h12v2",
    "home": "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
    "sound": "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6m3-9q5 6 0 12",
    "silence": "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6",
    "smile": _RING + "M9 9.5v.5m6-.5v.5m-7 4q4 5 8 0",
    "cards": "M10 3h11v15H10zM6.5 6.5 2 8l4.5 14 3-1",
}


@cache
def icon(name: str) -> Markup:
    return tag(
        "svg.icon",
        tag("path", d=PATHS[name]),
        viewBox="0 0 24 24",
        width="100%",
        fill="none",
        stroke="currentColor",
        stroke_width=2,
        stroke_linecap="round",
        stroke_linejoin="round",
        aria_hidden=True,
    )
