"""The end of a match: who won, how each score adds up, and a series' score sheet."""

from collections.abc import Sequence

from game.match import View
from ui.board.cast import Who, name_tag
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _, listed
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag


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


def standings(game: AnyGame, scene: Scene[View]) -> Markup:
    scores = scene.view["scores"]

    def line(seat: int) -> Markup:
        place = 1 + sum(score > scores[seat] for score in scores)
        return tag(
            "li.standing.winner" if place == 1 else "li.standing",
            tag("span.place", place),
            name_tag(scene.cast[seat]),
            final_score(seat, scores[seat]),
            game.breakdown(scene, seat),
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
