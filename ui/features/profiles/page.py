"""Who is playing."""

from ui.features.profiles.editor import Editor
from ui.kit import widgets
from ui.kit.i18n import _, isolated
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import FACES, portrait
from ui.model import links, profiles
from ui.model.profiles import Profile
from ui.shell import destinations
from ui.shell.context import Context
from ui.shell.screen import Screen


class PlayersPage(Screen):
    def __init__(self, context: Context, _parameters: links.Parameters) -> None:
        super().__init__(context)
        self._everyone: dict[str, Profile] = {}

    @property
    def link(self) -> str:
        return "page=players"

    @property
    def title(self) -> str:
        return _("Who is playing?")

    def start(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.context.preferences.reload()
        self._everyone = {profile.id: profile for profile in profiles.everyone(self.context.store)}

    def draw(self) -> Markup:
        note = _(
            "Each player has their own record, ratings and settings. "
            "A match between people counts for everyone whose name is at the table."
        )
        return join(
            widgets.top_bar(self.title),
            tag(
                "main.page",
                tag("ul.profiles", map(self._card, self._everyone.values())),
                tag("div.actions", widgets.button(_("Add a player"), "add", symbol="person")),
                tag("p.note.about-profiles", note),
            ),
        )

    def on_choose(self, profile_id: str) -> None:
        if self._everyone[profile_id] != self.context.preferences.profile:
            profiles.use(self.context.store, self._everyone[profile_id])
            self.context.preferences.reload()
        self.context.navigation.go_back(destinations.MENU)

    def on_edit(self, profile_id: str) -> None:
        self._open(Editor(self.context, self._everyone[profile_id], self.refresh))

    def on_add(self) -> None:
        """Two players need telling apart, so a nameless first is asked for a name beforehand."""
        self.refresh()
        first = self._everyone[profiles.FIRST]
        if not first.name:
            self._open(Editor(self.context, first, self.on_add, is_prelude=True))
            return
        worn = {profile.face for profile in self._everyone.values()}
        face = next((face for face in range(len(FACES)) if face not in worn), 0)
        self._open(Editor(self.context, Profile(id="", face=face), self.refresh))

    def _open(self, editor: Editor) -> None:
        self.context.navigation.show_dialog(editor)

    def _card(self, profile: Profile) -> Markup:
        name, is_in_use = profile.name or _("You"), profile == self.context.preferences.profile
        return tag(
            "li",
            tag(
                "button.profile",
                portrait(profile.face) if profile.name else tag("span.portrait", icon("person")),
                tag("span", is_in_use and icon("check"), tag("bdi", name)),
                data_action="choose",
                data_value=profile.id,
                aria_pressed=is_in_use,
            ),
            widgets.button(
                _("Edit"),
                "edit",
                profile.id,
                look="quiet",
                aria_label=f"{_('Edit')}: {isolated(name)}",
            ),
        )
