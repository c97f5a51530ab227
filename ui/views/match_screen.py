"""The parts of the match screen that are not the board: its bar, its prompt and its result."""

from game import series
from ui.art.icons import icon
from ui.i18n import _
from ui.markup import Markup, join, tag
from ui.model.session import Session
from ui.views import result, widgets
from ui.views.games import views_of
from ui.views.scene import Scene, cast_of


def tools(session: Session, scene: Scene) -> Markup:
    return join(
        widgets.tool(_("Undo"), "undo", "undo", enabled=session.undo_point() is not None, key="U"),
        widgets.tool(_("Hint"), "hint", "hint", enabled=bool(scene.legal), key="H"),
        widgets.tool(_("Rules"), "rules", "book", data_value=session.setup.game),
        widgets.tool(_("Moves"), "log", "log"),
        widgets.tool(_("Settings"), "settings", "settings"),
    )


def full_size_link(url: str) -> Markup:
    label = _("Open full size")
    return tag(
        "a.tool.full-size",
        icon("link"),
        tag("span.tool-label", label),
        href=url,
        target="_blank",
        rel="noopener",
        title=label,
        aria_label=label,
    )


def standing_in_series(session: Session) -> str:
    parts = [_("Assisted")] if session.assisted else []
    if session.setup.series > 1:
        parts.insert(
            0,
            _(
                "Match {number} of {length}",
                number=len(session.matches),
                length=session.setup.series,
            ),
        )
    return " · ".join(parts)


def prompt(scene: Scene) -> str:
    mover = scene.view["to_move"]
    if mover is None:
        return _("The match is over")
    who = scene.cast[mover]
    if not who.is_person:
        return _("{name} is playing…", name=who.name)
    if not scene.view["legal"]:
        return _("{name}’s turn", name=who.name)
    task = views_of(scene.view["game"]).prompt(scene)
    return task if who.is_you else f"{who.name}: {task[0].lower()}{task[1:]}"


def verdict(session: Session, scene: Scene) -> str:
    if session.setup.series > 1 and session.is_finished:
        totals = [sum(scores) for scores in series.score_sheet(session.matches)]
        return result.verdict(cast_of(session.setup.players), totals, series=True)
    return result.verdict(scene.cast, scene.view["scores"])


def outcome(session: Session, scene: Scene, afterword: Markup) -> Markup:
    if session.is_finished:
        onwards = widgets.button(_("Play again"), "again", symbol="play", look="primary")
    else:
        onwards = widgets.button(_("Next match"), "next-match", symbol="play", look="primary")
    sheet = session.setup.series > 1 and result.score_sheet(
        cast_of(session.setup.players), series.score_sheet(session.matches)
    )
    note = _("Played with hints or undo") if session.assisted else ""
    return tag(
        "main.page.outcome",
        result.headline(verdict(session, scene), note),
        tag("div.actions", onwards, widgets.button(_("Review"), "review", symbol="chart")),
        afterword,
        result.standings(scene),
        sheet,
        tag(
            "div.actions",
            widgets.button(_("Share"), "share", symbol="share", look="quiet"),
            widgets.button(_("Download"), "record", symbol="download", look="quiet"),
            widgets.button(_("Same deal"), "same-deal", symbol="cards", look="quiet"),
        ),
    )
