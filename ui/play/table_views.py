"""The parts of a table that are not its board: its bar and its prompt."""

from game.match import View
from ui.board.game_page import AnyGame
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model.session import Session
from ui.shell.context import Context


def bar(
    context: Context,
    title: str,
    subtitle: str,
    link: str,
    *tools: Child,
    lead: Markup | None = None,
) -> Markup:
    """In an embed it leads to the link at full size, where the tools that it leaves out are."""
    if context.preferences.is_embedded and link:
        label = _("Open full size")
        lead = tag(
            "a.tool.full-size",
            icon("link"),
            tag("span.tool-label", label),
            href=context.address.url(link),
            target="_blank",
            rel="noopener",
            title=label,
            aria_label=label,
        )
    return widgets.top_bar(title, tools, subtitle=subtitle, lead=lead)


def tools(session: Session, scene: Scene[View], can_cover: bool | None, few: bool) -> Markup:
    """`can_cover` is None unless people pass hidden hands around, where there is never an undo."""
    may_help, sound = not session.setup.is_between_devices, scene.settings.sound
    cover = can_cover is not None and widgets.tool(
        _("Hide my cards"), "cover", "lock", enabled=can_cover, key="C"
    )
    hint = may_help and widgets.tool(_("Hint"), "hint", "hint", enabled=bool(scene.legal), key="H")
    rules = widgets.tool(_("Rules"), "rules", "book", data_value=session.setup.game)
    if few:
        return join(cover or hint, rules)
    can_undo = session.undo_point() is not None
    return join(
        cover or (may_help and widgets.tool(_("Undo"), "undo", "undo", enabled=can_undo, key="U")),
        hint,
        rules,
        widgets.tool(_("Moves"), "log", "log"),
        widgets.tool(
            _("Sound"),
            "prefer",
            "sound" if sound else "silence",
            id="tool-sound",
            data_value=f"sound={not sound}",
            aria_pressed=sound,
        ),
        widgets.tool(_("Settings"), "settings", "settings"),
    )


def standing_in_series(session: Session) -> str:
    parts = [_("Assisted")] if session.assisted else [_("Known deal")] if session.repeated else []
    if challenge := session.setup.challenge:
        parts.insert(0, _("To beat: {score}", score=widgets.points(challenge.score)))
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


def prompt(game: AnyGame, scene: Scene[View]) -> str:
    mover = scene.view["to_move"]
    if mover is None:
        return _("The match is over")
    who = scene.cast[mover]
    if not who.is_person:
        return _("{name} is playing…", name=who.name)
    if not scene.view["legal"]:
        return _("{name}’s turn", name=who.name)
    task = game.prompt(scene)
    return task if who.is_you else f"{who.name}: {task[0].lower()}{task[1:]}"
