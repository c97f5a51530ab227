"""A rating among those of the rivals, and accuracy, drawn over time."""

from collections.abc import Mapping, Sequence

from game import RIVALS
from game.ratings import rating
from ui.board.cast import KIND_NAMES, face
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, join, tag
from ui.shell.dates import Dates

Course = Sequence[tuple[int, float]]

MOST_POINTS, STEADY = 120, 5
SETTLED = 5
"""Rated matches, before which a rating swings too far to name a rival by."""
MARGIN = 90
"""Rating points shown above and below the line: enough for a rival or two to come into view."""


def rating_chart(game_name: str, course: Course, dates: Dates) -> Markup:
    """`course` has when each rated match ended, and the rating after it."""
    if not course:
        return join()
    rivals = {rival: rating(game_name, rival) for rival in RIVALS}
    now = course[-1][1]
    nearest = _(KIND_NAMES[min(rivals, key=lambda rival: abs(rivals[rival] - now))])
    caption = tag(
        "figcaption",
        tag("span", _("Rating"), " ", tag("strong", round(now))),
        len(course) >= SETTLED
        and tag("span.note", _("Your closest rival: {rival}", rival=nearest)),
    )
    marks = {at: (face(rival), _(KIND_NAMES[rival])) for rival, at in rivals.items()}
    return tag("figure.rating", caption, len(course) > 1 and _drawing(course, marks, MARGIN, dates))


def accuracy_chart(course: Course, dates: Dates) -> Markup:
    """One match says little, so each point is the mean of the last few."""
    if not course:
        return join()
    figures = [figure for _when, figure in course]
    lately = [figures[max(0, end - STEADY) : end] for end in range(1, len(figures) + 1)]
    means = [(when, sum(few) / len(few)) for (when, _one), few in zip(course, lately, strict=True)]
    basis = ngettext("in your last review", "over your last {count} reviews", len(lately[-1]))
    headline = tag("span", _("Accuracy"), " ", tag("strong", round(means[-1][1])))
    marks = dict.fromkeys(map(float, range(0, 101, 10)), (join(), ""))
    return tag(
        "figure.rating.accuracy",
        tag("figcaption", headline, tag("span.note", basis)),
        len(means) > 1 and _drawing(means, marks, STEADY, dates),
    )


def _drawing(
    course: Course, marks: Mapping[float, tuple[Markup, str]], margin: int, dates: Dates
) -> Markup:
    last = min(len(course), MOST_POINTS) - 1
    shown = [course[step * (len(course) - 1) // last][1] for step in range(last + 1)]
    low, high = min(shown) - margin, max(shown) + margin

    def down(points: float) -> str:
        return f"{100 * (high - points) / (high - low):.1f}"

    path = " ".join(f"{100 * step / last:.1f},{down(at)}" for step, at in enumerate(shown))
    rungs = (
        tag("li", picture, round(at), style=f"top:{down(at)}%", title=name or None)
        for at, (picture, name) in marks.items()
        if low < at < high
    )
    since, until = dates.day(course[0][0]), dates.day(course[-1][0])
    words = _(
        "From {first} on {since} to {last} on {until}. The highest was {highest}.",
        first=round(shown[0]),
        since=since,
        last=round(shown[-1]),
        until=until,
        highest=round(max(points for _when, points in course)),
    )
    plot = tag(
        "div.plot",
        tag("ul.rungs-met", rungs),
        tag("svg", tag("polyline", points=path), viewBox="0 0 100 100", preserveAspectRatio="none"),
        tag("span.now", style=f"top:{down(shown[-1])}%"),
    )
    axis = tag("p.note.axis", tag("span", since), until != since and tag("span", until))
    return tag("div", plot, axis, role="img", aria_label=words)
