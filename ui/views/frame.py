"""What surrounds any game's board: the status line, the log, advice and big moments."""

from collections.abc import Sequence

from game.errors import Complaint
from ui.art.icons import icon
from ui.i18n import _, explain
from ui.markup import Child, Markup, join, tag
from ui.views import widgets
from ui.views.games import views_of
from ui.views.scene import Advice, Moment, Scene

SIDE_LOG_LINES = 24


def table(scene: Scene, prompt: str, *above: Child) -> Markup:
    """The board with the log beside it, where there is room."""
    board = views_of(scene.view["game"]).board(scene, status(scene, prompt))
    side = tag("section.side", tag("h2", _("Moves")), log(scene, SIDE_LOG_LINES))
    return tag("main.table", tag("div.stage", above, board), side)


def status(scene: Scene, prompt: str) -> Markup:
    history = scene.view["history"]
    last = views_of(scene.view["game"]).sentence(scene, history[-1]) if history else ""
    return tag(
        "div.status.calling" if scene.legal or scene.covered else "div.status",
        tag("p.prompt", prompt),
        tag("p.last-move", last),
        id="status",
        tabindex=-1,
    )


def log(scene: Scene, most: int | None = None) -> Markup:
    """Newest first."""
    views, history = views_of(scene.view["game"]), scene.view["history"]
    shown = list(enumerate(history, start=1))[::-1][:most][: views.log_length(scene)]
    if not shown:
        return tag("p.note", _("No moves yet."))
    lines = (
        tag(
            "li.mine" if event["seat"] == scene.me else "li",
            views.sentence(scene, event),
            id=f"log-{most}-{number}",
        )
        for number, event in shown
    )
    return tag("ol.log", lines, reversed=True, start=len(history))


def notice_bars(notices: Sequence[Complaint]) -> Markup:
    return join(
        tag(
            "div.notice",
            tag("p", explain(notice)),
            widgets.tool(_("Close"), "dismiss-notice", "close", id=None, data_value=index),
            role="alert",
        )
        for index, notice in enumerate(notices)
    )


def advice_bubble(advice: Advice) -> Markup:
    return tag(
        "div.advice",
        icon("hint"),
        tag("p", advice.words()),
        widgets.tool(_("Close"), "dismiss-advice", "close"),
        id="advice",
    )


def moment_banner(moment: Moment) -> Markup:
    """Hidden from screen readers, which hear the same news with the move."""
    return tag(
        "div.moment",
        tag("div.moment-cards", map(widgets.card, moment.cards)),
        tag("p", tag("strong", moment.title), moment.text),
        id="moment",
        aria_hidden=True,
    )
