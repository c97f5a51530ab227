"""A series' totals, as text to paste into a message."""

from game import series
from ui.board.cast import cast_of
from ui.board.result import ranked
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.model.session import Session


def totals_text(session: Session, url: str) -> str:
    sheet, cast = series.score_sheet(session.matches), cast_of(session.setup.seats)
    heading = _(
        "{game}, after match {number} of {length}",
        game=page_of(session.setup.game).title,
        number=len(session.matches),
        length=session.setup.series,
    )

    def line(player: int, place: int) -> str:
        name = _("Me") if cast[player].is_you else cast[player].name
        scores = ", ".join(map(widgets.points, sheet[player]))
        return f"{place}. {name}: {widgets.points(sum(sheet[player]))} ({scores})"

    return "\n".join([heading, *(line(*pair) for pair in ranked(list(map(sum, sheet)))), url])
