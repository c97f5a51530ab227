"""What surrounds any game's board: the status line, the log, advice and big moments."""

from itertools import islice

from game.match import View
from ui.board.game_page import AnyGame
from ui.board.scene import Advice, Moment, Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, tag

SIDE_LOG_LINES = 24


def table(game: AnyGame, scene: Scene[View], prompt: str, *above: Child) -> Markup:
    """The board with the log beside it, where there is room."""
    board = game.board(scene, status(game, scene, prompt))
    side = tag("section.side", tag("h2", _("Moves")), log(game, scene, SIDE_LOG_LINES))
    return tag("main.table", tag("div.stage", above, board), side)


def status(game: AnyGame, scene: Scene[View], prompt: str) -> Markup:
    history = scene.view["history"]
    last = game.sentence(scene, history[-1]) if history else ""
    return tag(
        "div.status.calling" if scene.legal or scene.covered else "div.status",
        tag("p.prompt", prompt),
        tag("p.last-move", last),
        id="status",
        tabindex=-1,
    )


def log(game: AnyGame, scene: Scene[View], most: int | None = None) -> Markup:
    """Newest first."""
    history = scene.view["history"]
    told = (
        (
            index,
            game.log_line(scene, index) if game.log_line else game.sentence(scene, history[index]),
        )
        for index in range(len(history))[::-1][: game.log_length(scene)]
    )
    lines = (
        tag(
            "li.mine" if history[index]["seat"] == scene.me else "li",
            line,
            id=f"log-{most}-{index}",
        )
        for index, line in told
        if line
    )
    shown = list(islice(lines, most))
    return tag("ol.log", shown, reversed=True) if shown else tag("p.note", _("No moves yet."))


def advice_bubble(advice: Advice) -> Markup:
    return tag(
        "div.advice.bubble" + ".hint" * (advice.move is not None),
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
