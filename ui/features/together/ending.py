"""The end of a match between devices."""

from game.match import View
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.features.together import words
from ui.features.together.sitting import Sitting
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model.session import Session
from ui.play.outcome import headline, score_tables


def outcome(
    game: AnyGame, sitting: Sitting, session: Session, scene: Scene[View], news: Markup
) -> Markup:
    offer, is_finished = words.rematch_offer(sitting), session.is_finished
    said = " ".join(filter(None, [offer and f"{offer}.", *words.rematch_refusals(sitting)]))
    if is_finished:
        room = sitting.room
        is_asked = offer and room.is_seated and room.me not in room.company.rematch_answers()
        decline = is_asked and room.company.has_facts and widgets.button(_("No, thanks"), "decline")
        label = _("Rematch") if sitting.room.is_seated else _("Watch the rematch")
        again = widgets.button(label, "again", symbol="play", look="primary")
        review = widgets.button(_("Review"), "review", symbol="chart")
        onwards = join((sitting.room.is_seated or offer) and again, decline, review)
    else:
        onwards = widgets.button(_("Next match"), "next-match", symbol="play", look="primary")
    keepsakes = is_finished and tag(
        "div.actions",
        widgets.button(_("Share"), "share", symbol="share", look="quiet"),
        widgets.button(_("Download"), "record", symbol="download", look="quiet"),
    )
    return tag(
        "main.page.outcome",
        headline(session, scene),
        tag("div.rematch", is_finished and said and tag("p.callout", said), role="status"),
        tag("div.actions", onwards),
        (tag("p.note.resigned", text) for text in words.stand_ins(sitting).values()),
        score_tables(game, session, scene),
        keepsakes,
        news,
    )
