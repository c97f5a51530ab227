"""What a table shows once its match is over."""

from game import series
from game.match import View
from ui.board import result
from ui.board.cast import cast_of
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _, isolated
from ui.kit.markup import Markup, join, tag
from ui.model.session import Session


def verdict(session: Session, scene: Scene[View]) -> str:
    if session.setup.series > 1 and session.is_finished:
        totals = [sum(scores) for scores in series.score_sheet(session.matches)]
        return result.verdict(cast_of(session.setup.seats), totals, series=True)
    return result.verdict(scene.cast, scene.view["scores"])


def outcome(game: AnyGame, session: Session, scene: Scene[View], below_verdict: Markup) -> Markup:
    if session.is_finished:
        onwards = widgets.button(_("Play again"), "again", symbol="play", look="primary")
    else:
        onwards = widgets.button(_("Next match"), "next-match", symbol="play", look="primary")
    sheet = session.setup.series > 1 and result.score_sheet(
        cast_of(session.setup.seats), series.score_sheet(session.matches)
    )
    note = _("Played with hints or undo") if session.assisted else ""
    return tag(
        "main.page.outcome",
        result.headline(verdict(session, scene), note),
        tag("div.actions", onwards, widgets.button(_("Review"), "review", symbol="chart")),
        below_verdict,
        result.standings(game, scene),
        sheet,
        tag(
            "div.actions",
            widgets.button(_("Share"), "share", symbol="share", look="quiet"),
            widgets.button(_("Download"), "record", symbol="download", look="quiet"),
            widgets.button(_("Same deal"), "same-deal", symbol="cards", look="quiet"),
        ),
    )


def challenge(session: Session) -> Markup:
    """The score that a link asked to have beaten, beside the player's own."""
    asked, seat = session.setup.challenge, session.owner
    if asked is None or seat is None or len(session.matches) > 1:
        return join()
    mine, name = session.match.scores()[seat], isolated(asked.name) or _("Your friend")
    if mine == asked.score:
        words = _("The same score, on the same deal.")
    else:
        words = _("You did better on the same deal!") if mine > asked.score else _("Not this time.")
    sides = (
        tag(
            "li.ahead" if score == max(mine, asked.score) else "li",
            tag("bdi", who),
            tag("strong", widgets.points(score)),
        )
        for who, score in ((_("You"), mine), (name, asked.score))
    )
    return tag("div.callout", tag("ul.challenge", sides), tag("p", words))
