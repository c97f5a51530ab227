"""What a player's reviews add up to: accuracy over time, habits, and mistakes to put right."""

from collections.abc import Sequence

from ui.features.record.chart import accuracy_chart
from ui.features.record.played import Played
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, join, tag
from ui.model import reviews
from ui.model.reviews import Reviewed
from ui.model.store import Store
from ui.play.reasons import habit_card
from ui.shell.dates import Dates


def own_reviews(store: Store, matches: Sequence[Played]) -> list[Reviewed]:
    """The newest first, as the matches are."""
    seats = {played.result.id: played.seat for played in matches if played.seat is not None}
    found = reviews.of_results(store, (p.result for p in matches if p.result.id in seats))
    return [review.of_seat(seats[review.result.id]) for review in found]


def progress(game: str, reviewed: Sequence[Reviewed], dates: Dates) -> Markup:
    own = [review for review in reviewed if review.result.game == game]
    course = [(r.result.finished, figure) for r in reversed(own) for figure in r.accuracy.values()]
    habits = reviews.habits(own, page_of(game).coach_words().HABITS)
    cards = [habit_card(game, name, len(slips)) for name, slips in habits.items()]
    return join(
        accuracy_chart(course, dates),
        bool(cards)
        and tag("div.duels.costliest", tag("p.note", _("Your costliest habits")), cards),
        _to_mend(own[: reviews.RECENT_MATCHES]),
    )


def _to_mend(own: Sequence[Reviewed]) -> Markup:
    """Leads to the costliest of the newest match that has any."""
    left = [(slip, r) for r in own for slip in r.slips if slip.position not in r.mended]
    if not left:
        return join()
    slip, review = max(left, key=lambda pair: (pair[1] is left[0][1], pair[0].cost))
    label = ngettext("{count} mistake to put right", "{count} mistakes to put right", len(left))
    return widgets.button(label, "mend", f"{review.result.id} {slip.position}", symbol="undo")
