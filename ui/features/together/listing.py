"""The menu's list of matches with people elsewhere."""

from collections.abc import Sequence

from ui.features.together import words
from ui.features.together.sitting import Sitting
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.shell.dates import Dates


def tables(sittings: Sequence[Sitting], dates: Dates) -> Markup:
    if not sittings:
        return join()
    label = _("Matches with friends elsewhere")
    return tag(
        "section.saves.tables", tag("ul", (_line(one, dates) for one in sittings)), aria_label=label
    )


def _line(sitting: Sitting, dates: Dates) -> Markup:
    room, setup = sitting.room, sitting.setup
    details = [
        page_of(setup.game).title,
        words.who_came(sitting),
        dates.moment(sitting.progress.began or sitting.saved),
    ]
    is_in_trouble = room.is_cut_off or not room.post.is_delivered
    summary = tag(
        "span",
        tag("strong", words.standing(sitting)),
        tag("span.note", " · ".join(filter(None, details))),
        is_in_trouble and tag("span.note", words.delivery_words(room)),
    )
    look = "calling" if room.to_move == room.me or room.is_finished else ""
    removal = widgets.remover(_("Leave the match"), "leave-table", sitting.id)
    return widgets.stored_row((icon("link"), summary), "resume", sitting.link, removal, look)
