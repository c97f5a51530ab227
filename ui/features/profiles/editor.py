"""One player's name and face."""

import asyncio
from collections.abc import Callable

from game.record import clean_name
from ui.features.profiles import changes
from ui.kit import widgets
from ui.kit.i18n import N_, _, isolated
from ui.kit.markup import Markup, tag
from ui.kit.portraits import FACES, portrait
from ui.model import profiles
from ui.model.profiles import FIRST, Profile
from ui.model.seats import LONGEST_NAME
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.screen import Dialog, supervised

_removals: set[asyncio.Task[None]] = set()


class Editor(Dialog):
    def __init__(
        self, context: Context, profile: Profile, then: Callable[[], None], is_prelude: bool = False
    ) -> None:
        """A profile with no id is a new one. `is_prelude` if another editor follows this."""
        super().__init__(context)
        self._before = self._profile = profile
        self._then, self._is_prelude = then, is_prelude
        self._has_tried = self._is_saving = False

    def draw(self) -> Markup:
        profile, fault = self._profile, self._fault() if self._has_tried else ""
        title = _("Edit the player") if profile.id else _("New player")
        name = tag(
            "input",
            id=f"name-of-{profile.id or 'new'}",
            type="text",
            value=profile.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            autofocus=not self._before.name,
            data_field="name",
            data_enter="#save-profile",
            aria_invalid=bool(fault),
        )
        faces = (
            tag(
                "button",
                portrait(face),
                data_action="face",
                data_value=face,
                aria_label=_("Face {number}", number=face + 1),
                aria_pressed=face == profile.face,
            )
            for face in range(len(FACES))
        )
        can_go = profile.id not in ("", FIRST)
        return widgets.sheet(
            _("First, who are you?") if self._is_prelude else title,
            self._is_prelude and tag("p.note", _("All that was played here so far stays yours.")),
            tag("label.profile-name", _("Name"), name),
            fault and tag("p.profile-fault", fault, role="alert"),
            tag("div.portraits", faces, role="group", aria_label=_("Face"), data_arrows=True),
            footer=[
                can_go and widgets.button(_("Remove"), "remove", look="quiet"),
                widgets.button(_("Save"), "save", look="primary", id="save-profile"),
            ],
        )

    def on_name(self, name: str) -> None:
        self._profile = self._profile._replace(name=clean_name(name).strip())

    def on_face(self, face: str) -> None:
        self._profile = self._profile._replace(face=int(face))

    async def on_save(self) -> None:
        self._has_tried = True
        if self._is_saving or self._fault():
            return
        self._is_saving = True
        await changes.keep(self.context.store, self._before, self._profile)
        self.context.navigation.show_dialog(None)
        self._then()

    def on_remove(self) -> None:
        async def remove() -> None:
            await changes.remove(self.context.store, self._before)
            self._then()

        def begin() -> None:  # it goes on if the player leaves
            _removals.add(task := supervised(self.context, remove()))
            task.add_done_callback(_removals.discard)

        warning = N_(
            "Their record, unfinished matches and settings will be deleted, and can be brought "
            "back only from an export. Matches with other players stay in those players’ records."
        )
        confirm = Confirm(self.context, N_("Remove the player"), warning, begin)
        self.context.navigation.show_dialog(confirm)

    def _fault(self) -> str:
        if not self._profile.name:
            return _("Type a name.")
        namesake = profiles.named(profiles.everyone(self.context.store), self._profile.name)
        if namesake and namesake.id != self._profile.id:
            return _("There is already a player called {name}.", name=isolated(namesake.name))
        return ""
