"""The end of a match: who won, how each score adds up, and a series' score sheet."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.match import View
from ui.board.cast import Who, name_tag
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _, listed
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


def standings(game: AnyGame, scene: Scene[View], honours: bool = True) -> Markup:
    """Without `honours` the winner isn't in gold, which is then kept for a series' winner."""
    scores = scene.view["scores"]
    terms = [game.score_terms(scene.view, seat) for seat in range(len(scores))]

    def line(seat: int, place: int) -> Markup:
        return tag(
            "li.standing.winner" if honours and place == 1 else "li.standing",
            tag("span.place", place),
            name_tag(scene.cast[seat]),
            tag("span.total", final_score(seat, scores[seat]), _counter(terms[seat])),
            game.breakdown(scene, seat),
        )

    lines = (line(seat, place) for seat, place in ranked(scores))
    return tag("ol.standings", lines, style=f"--terms:{max(1, *map(len, terms))}")


def ranked(scores: Sequence[int]) -> list[tuple[int, int]]:
    """Each index and its place, the best first. Equal scores share a place."""
    order = sorted(range(len(scores)), key=lambda index: -scores[index])
    return [(index, 1 + sum(score > scores[index] for score in scores)) for index in order]


def final_score(seat: int, score: int) -> Markup:
    return tag("span.score", widgets.points(score), data_seat=seat, data_score=score)


def score_sheet(caption: str, cast: Sequence[Who], sheet: Sequence[Sequence[int]]) -> Markup:
    """The players of a series, ranked by their totals."""
    headings = [_("Player"), *range(1, len(sheet[0]) + 1), _("Total")]
    rows = (
        [
            tag(
                "span.ranked.winner" if place == 1 else "span.ranked",
                tag("span.place", place),
                name_tag(cast[player]),
            ),
            *map(widgets.points, sheet[player]),
            tag("strong", widgets.points(sum(sheet[player]))),
        ]
        for player, place in ranked(list(map(sum, sheet)))
    )
    return widgets.data_table(caption, headings, rows)


def _counter(terms: Sequence[int]) -> Markup:
    """For each term, a reel of the totals on its way, which faces.css runs over the score."""

    def reel(term: int, start: int, end: int) -> Markup:
        step = 1 if end >= start else -1
        totals = "\n".join(map(widgets.points, range(start, end + step, step)))
        style = f"--term:{term};--ticks:{abs(end - start) + 1}"
        return tag("span.reel", data_totals=totals, style=style)

    spans = pairwise(accumulate(terms, initial=0))
    return tag("span.counter", (reel(n, *span) for n, span in enumerate(spans)), aria_hidden=True)
