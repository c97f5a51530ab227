"""The menu's list of matches with people elsewhere."""

from collections.abc import Sequence

from ui.board.cast import cast_of
from ui.features.together import words
from ui.features.together.protocol.invitation import OPEN
from ui.features.together.sitting import Sitting
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, listed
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
    seats = zip(cast_of(setup.seats), room.lineup.holders, strict=True)
    details = [
        page_of(setup.game).title,
        listed([who.name for who, holder in seats if holder != OPEN]),
        dates.moment(sitting.progress.began or sitting.saved),
    ]
    is_in_trouble = room.is_cut_off or not room.post.is_delivered
    summary = tag(
        "span",
        tag("strong", words.standing(sitting)),
        tag("span.note", " · ".join(filter(None, details))),
        is_in_trouble and tag("span.note", words.delivery_words(room)),
    )
    return tag(
        "li.calling" if room.to_move == room.me or room.is_finished else "li",
        tag("button.resume", icon("link"), summary, data_action="resume", data_value=sitting.link),
        widgets.tool(_("Leave the match"), "leave-table", "close", id=None, data_value=sitting.id),
    )
