"""What the screens before a shared table's first move have in common."""

from urllib.parse import urlsplit

from ui.board.cast import cast_of, name_tag
from ui.features.together import inviting
from ui.features.together.protocol.invitation import OPEN, Invitation
from ui.features.together.tables import Tables
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, listed, ngettext
from ui.kit.markup import Child, Markup, join, tag
from ui.model import links
from ui.model.seats import LONGEST_NAME
from ui.model.setup import Setup
from ui.shell.screen import Screen


class Anteroom(Screen):
    def __init__(self, tables: Tables, invitation: Invitation) -> None:
        super().__init__(tables.context)
        self.tables, self.invitation = tables, invitation
        self.setup = inviting.setup_of(invitation)
        self.name = ""
        self._link = inviting.public_link(invitation)

    @property
    def link(self) -> str:
        return self._link

    @property
    def phase(self) -> str:
        return "waiting"

    @property
    def title(self) -> str:
        return page_of(self.setup.game).title

    def on_name(self, name: str) -> None:
        self.name = name

    def go_in(self) -> None:
        """The same link now leads further."""
        self.context.navigation.go(links.extended(self._link, self.context.preferences.aids))

    def page(self, heading: str, *body: Child) -> Markup:
        length = self.setup.series
        bar = widgets.top_bar(
            self.title,
            widgets.tool(_("Rules"), "rules", "book", data_value=self.setup.game),
            widgets.tool(_("Settings"), "settings", "settings"),
            subtitle=ngettext("{count} match", "{count} matches", length) if length > 1 else "",
        )
        status = tag("h2", heading, id="status", tabindex=-1)
        return join(bar, tag("main.page.lobby", status, body))

    def name_field(self, label: str, button: Markup) -> Markup:
        field = tag(
            "input",
            id="guest-name",
            type="text",
            value=self.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            enterkeyhint="go",
            data_field="name",
            data_enter=".joining button",
        )
        return tag("div.joining", tag("label", tag("span.choice-label", label), field), button)


def relays_note(relays: tuple[str, ...]) -> Markup:
    """Each person reads it once: the host in the lobby, and a guest before joining."""
    hosts = dict.fromkeys(urlsplit(relay).netloc for relay in relays)
    words = _(
        "Moves travel encrypted through {relays}. A relay sees your network address, "
        "but no name or move.",
        relays=listed([*hosts]),
    )
    return tag("p.note", words)


def seats_list(setup: Setup, holders: tuple[str, ...], unknown: str) -> Markup:
    def line(player: int) -> Markup:
        place = tag("span.place", player + 1, aria_hidden=True)
        if holders[player] == OPEN:
            return tag("li.free", place, tag("bdi", setup.seats[player].name or unknown))
        who = cast_of(setup.seats)[player]
        mine = setup.seats[player].is_here and not who.is_you and tag("span.note", _("(you)"))
        return tag("li", place, name_tag(who), mine)

    shown = [player for player, holder in enumerate(holders) if unknown or holder != OPEN]
    return tag("ol.invited", map(line, shown), aria_label=_("Players"))
