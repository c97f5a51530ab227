"""The way in for small children: a picture for each number of them, and a voice that says so."""

from collections.abc import Mapping

from game.rivals import RIVALS
from ui.board.cast import face
from ui.games.registry import page_of
from ui.kit import i18n, widgets
from ui.kit.i18n import N_, _, ngettext
from ui.kit.markup import Markup, tag
from ui.kit.portraits import portrait
from ui.model import links
from ui.shell.context import Context
from ui.shell.screen import Dialog

STEPS = {"1": N_("Pictures"), "2": N_("Counting"), "3": N_("The whole game")}
QUESTION = N_("Who is playing? Touch the picture with as many children as you are.")


class ChildrenDialog(Dialog):
    def __init__(self, context: Context, game_name: str, materials: Mapping[str, str]) -> None:
        """Only the whole game can be played with other `materials` than the usual."""
        super().__init__(context)
        game = page_of(game_name)
        self._link = {"game": game_name, **game.for_children}
        self._link |= links.pick(context.settings.child, ("first", "finished"))
        if materials != game.usual_materials:
            self._link |= {"first": [*STEPS][-1], **materials}
        context.voice.say(_(QUESTION), i18n.language())

    def draw(self) -> Markup:
        steps = {number: _(name) for number, name in STEPS.items()}
        silent = _("This device has no voice for this language, so the pictures show what to do.")
        return widgets.sheet(
            _("For small children"),
            tag("p", _(QUESTION)),
            tag("div.company", map(self._choice, range(1, 5))),
            widgets.choice(_("Step"), "step", steps, self._link["first"]),
            not self.context.voice.can_speak(i18n.language()) and tag("p.note", silent),
        )

    def on_step(self, number: str) -> None:
        self._link = links.without(self._link, "finished") | {"first": number}

    def _choice(self, count: int) -> Markup:
        first = self.context.preferences.profile.face
        return tag(
            "button.button",
            tag(
                "span",
                (portrait(first + n) for n in range(count)),
                count == 1 and face(RIVALS[0], "glad"),
            ),
            data_action="follow",
            data_value=links.write(self._link | ({"children": str(count)} if count > 1 else {})),
            aria_label=ngettext("{count} child, with Pio", "{count} children", count),
        )
