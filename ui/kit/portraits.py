"""People's faces. A profile stores its face's place in `FACES`, so new ones go at the end."""

from functools import cache

from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.kit.palette import INK, SWATCHES

FAIR, WARM, OLIVE, DEEP = "#fbd9bd", "#eebb8d", "#cf9565", "#a06a43"
BLACK, BROWN, GINGER, BLOND, GREY = "#2f2a33", "#6b4226", "#d2642a", "#e3b03a", "#a9a9b3"


def _ball(x: float, y: float, radius: float) -> str:
    half = f"{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}a{half} {2 * radius} 0 {half}-{2 * radius} 0"


_SWEPT = "M9.5 21Q7 7 20 7.5T30.5 21q-1.5-5-5.5-7.5-5 3.5-13 3z"
_PARTED = "M9.5 21Q8 8 20 8t10.5 13q-8-2-10.5-7.5Q17.5 19 9.5 21"
_FRINGE = "M9.5 20Q8 8 20 8t10.5 12l-2-3.5h-17z"
_SPIKES = (
    "M9.8 20 7.5 11l4.5.5.5-5.5 4.5 3 3.5-5 3 5 4.5-3 .3 5.5 4.2-.5-2.3 9"
    "q-2-6-10.2-5.5Q12 14 9.8 20"
)
_CLOSE = "M9.8 19Q9 8.5 20 8.5T30.2 19q-2-5.5-10.2-5.5T9.8 19"
_BEARD = "M10 22q0 12.5 10 12.5T30 22q-2.5 5-5 3.5h-10Q12.5 27 10 22m5.5 4.5h9q-.5 4-4.5 4t-4.5-4"
_LONG = "M8.5 19Q8 7 20 7t11.5 12L33 34H7z"
_BOB = "M8 19Q8 7 20 7t12 12q1.5 10-3 10H11Q6.5 29 8 19"
_CURLS = "".join(
    _ball(x, y, 5.5) for x, y in ((10, 19), (11, 12), (16.5, 8.5), (23.5, 8.5), (29, 12), (30, 19))
)
_TAILS = _ball(7, 23, 4) + _ball(33, 23, 4)
_PUFFS = _ball(10, 9.5, 5) + _ball(30, 9.5, 5)
_BUN = _ball(20, 6.5, 4.5)

FACES = (
    # shirt, skin, hair, hair behind the head, hair in front of it, glasses
    ("green", WARM, BROWN, "", _SWEPT, False),
    ("red", FAIR, BLOND, _TAILS, _PARTED, False),
    ("yellow", DEEP, BLACK, _CURLS, _CLOSE, False),
    ("blue", FAIR, GINGER, "", _SPIKES, False),
    ("violet", OLIVE, BLACK, _LONG, _PARTED, False),
    ("orange", WARM, BLACK, _BOB, _FRINGE, False),
    ("lightblue", DEEP, BLACK, _PUFFS, _CLOSE, False),
    ("red", OLIVE, BLACK, "", _CLOSE + _BEARD, False),
    ("green", FAIR, GINGER, _LONG, _FRINGE, True),
    ("orange", FAIR, BLOND, "", _SWEPT, True),
    ("violet", WARM, GREY, _BUN, _PARTED, True),
    ("blue", OLIVE, GREY, _ball(10.5, 17, 3) + _ball(29.5, 17, 3), _BEARD, True),
)


@cache
def portrait(face: int) -> Markup:
    shirt, skin, hair, behind, in_front, has_glasses = FACES[face % len(FACES)]
    glasses = _ball(15.6, 21, 3.4) + _ball(24.4, 21, 3.4) + "M19 20.5h2"
    fills = (
        (_ball(20, 20, 20), SWATCHES[shirt].tint),
        (behind, hair),
        ("M7.5 35.6Q12 31 20 31t12.5 4.6a20 20 0 0 1-25 0", SWATCHES[shirt].fill),
        (_ball(20, 21.5, 10.5), skin),
        (in_front, hair),
        (_ball(15.8, 21, 1.3) + _ball(24.2, 21, 1.3), INK),
    )
    lines = "M17 26.7q3 2.8 6 0" + glasses * has_glasses
    return tag(
        "svg.portrait",
        (tag("path", d=shape, fill=fill) for shape, fill in fills if shape),
        tag("path", d=lines, fill="none", stroke=INK, stroke_width=1.1, stroke_linecap="round"),
        viewBox="0 0 40 40",
        width="2.1em",
        aria_hidden=True,
    )


def players_tool(name: str, face: int) -> Markup:
    """Shows who is playing, and leads to the choice of another."""
    label = _("{name} is playing: change player", name=name) if name else _("Players")
    return tag(
        "button.tool",
        portrait(face) if name else [icon("person"), tag("span.tool-label", label)],
        data_action="follow",
        data_value="page=players",
        title=label,
        aria_label=label,
        id="players",
    )
