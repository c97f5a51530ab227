"""The end of a match: who won, how each score adds up, and a series' score sheet."""

from collections.abc import Sequence

from ui.art.icons import icon
from ui.i18n import _, listed
from ui.markup import Markup, tag
from ui.views import widgets
from ui.views.games import views_of
from ui.views.scene import Scene, Who


def verdict(cast: Sequence[Who], scores: Sequence[int], series: bool = False) -> str:
    winners = [who for who, score in zip(cast, scores, strict=True) if score == max(scores)]
    if len(winners) > 1:
        names = listed([who.name for who in winners])
        return (
            _("The series is shared: {names}", names=names)
            if series
            else _("A shared win: {names}", names=names)
        )
    who = winners[0].subject
    return _("{who} won the series!", who=who) if series else _("{who} won!", who=who)


def headline(text: str, note: str = "") -> Markup:
    heading = tag("h2", text, id="status", tabindex=-1)
    return tag("div.verdict", icon("trophy"), tag("div", heading, note and tag("p.note", note)))


def standings(scene: Scene) -> Markup:
    scores: list[int] = scene.view["scores"]
    views = views_of(scene.view["game"])

    def line(seat: int) -> Markup:
        place = 1 + sum(score > scores[seat] for score in scores)
        return tag(
            "li.standing.winner" if place == 1 else "li.standing",
            tag("span.place", place),
            widgets.name_tag(scene.cast[seat]),
            final_score(seat, scores[seat]),
            views.breakdown(scene, seat),
        )

    return tag("ol.standings", map(line, sorted(range(len(scores)), key=lambda s: -scores[s])))


def final_score(seat: int, score: int) -> Markup:
    return tag("span.score", widgets.points(score), data_seat=seat, data_score=score)


def score_sheet(cast: Sequence[Who], sheet: Sequence[Sequence[int]]) -> Markup:
    headings = [_("Player"), *range(1, len(sheet[0]) + 1), _("Total")]
    rows = (
        [who.name, *map(widgets.points, scores), tag("strong", widgets.points(sum(scores)))]
        for who, scores in zip(cast, sheet, strict=True)
    )
    return widgets.data_table(_("Score sheet"), headings, rows)
