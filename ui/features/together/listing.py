"""The menu's list of matches with people elsewhere."""

from collections.abc import Sequence

from ui.board.cast import cast_of
from ui.features.together import words
from ui.features.together.sitting import Sitting
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, listed
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag


def tables(sittings: Sequence[Sitting]) -> Markup:
    if not sittings:
        return join()
    label = _("Matches with friends elsewhere")
    return tag("section.saves.tables", tag("ul", map(_line, sittings)), aria_label=label)


def _line(sitting: Sitting) -> Markup:
    room, setup = sitting.room, sitting.setup
    details = [page_of(setup.game).title, listed([who.name for who in cast_of(setup.seats)])]
    is_in_trouble = room.post.is_cut_off or not room.post.is_delivered
    summary = tag(
        "span",
        tag("strong", words.standing(sitting)),
        tag("span.note", " · ".join(details)),
        is_in_trouble and tag("span.note", _(words.DELIVERY[words.delivery_state(room)])),
    )
    return tag(
        "li.calling" if room.to_move == room.me or room.is_finished else "li",
        tag("button.resume", icon("link"), summary, data_action="resume", data_value=sitting.link),
        widgets.tool(_("Leave the match"), "leave-table", "close", id=None, data_value=sitting.id),
    )
