"""The page as a whole: what is showing, and where each action goes."""

import asyncio
import traceback
from collections.abc import Callable
from functools import partial

from game.errors import Complaint
from ui import routes
from ui.kit import i18n, widgets
from ui.kit.markup import join
from ui.model import links, settings
from ui.model.saves import Saves
from ui.model.store import Store
from ui.shell import destinations
from ui.shell.companion import Companion
from ui.shell.confirm import Confirm
from ui.shell.context import Context, Drawable, Work
from ui.shell.dates import Dates
from ui.shell.destinations import Destination
from ui.shell.device import Device, Picture, Press
from ui.shell.gestures import Gestures
from ui.shell.history import History
from ui.shell.notices import Notices
from ui.shell.preferences import Preferences
from ui.shell.problem import Problem
from ui.shell.screen import Screen, supervised
from ui.shell.versions import Versions


class App:
    """The device's `Application`, and the context's `Navigation` and `Display`."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._notices = Notices()
        store = Store(device.shelf, self._notices, device.tab_shelf)
        self._preferences = Preferences(store, device.page.preferred_languages())
        self.context = Context(
            navigation=self,
            display=self,
            notices=self._notices,
            preferences=self._preferences,
            store=store,
            saves=Saves(store),
            page=device.page,
            dates=Dates(device.page),
            address=device.address,
            files=device.files,
            sound=device.sound,
            voice=device.voice,
            thinker=device.thinker,
            hint=partial(routes.hint, device),
            sandbox=device.sandbox,
            versions=Versions(device.offline, self.redraw),
            relays=device.relays,
        )
        self.screen: Screen | None = None
        self.dialog: Drawable | None = None
        self.companion = Companion()
        self._history = History(device.address)
        self._gestures = Gestures()
        self._opening: asyncio.Task[None] | None = None
        self._fetching_faces: asyncio.Task[None] | None = None
        self._rejoining: asyncio.Task[None] | None = None
        self._has_crashed = self._is_about_to_redraw = False

    # What the browser tells it.

    def arrive(self) -> None:
        """Follow the address bar, as it is at the start or after Back or Forward."""
        history, left = self._history, self._history.note
        history.read()
        if history.note.visit and history.note.visit == left.visit:
            if left.is_dialog and not self.dialog and not (self.screen and self.screen.step_back()):
                self._device.address.go_back(1)
            self.dialog = None
            self.redraw()
            return
        if not (self.screen and history.note.visit):  # else a change of language would be undone
            self._preferences.take_from(history.place, links.LASTING_OVERRIDES)
        self._begin_opening(self._arrive_at(history.place))

    def press(self, press: Press) -> None:
        if self._gestures.is_meant(press, timed=bool(self._preferences.pace)):
            self._guarded(lambda: self._handle(press))

    def refresh(self) -> None:
        """See `Screen.refresh`."""
        self._preferences.reload()
        if self.screen:
            self._guarded(self._refresh)

    def remember_menu(self) -> None:
        """The page may be about to close: leave the loader what the next visit starts with."""
        preferences = self._preferences
        if self.screen and not (preferences.is_embedded or self.context.store.unsaved):
            if self.screen.session_id:
                is_fit = self.screen.may_be_left_showing
                self._device.loader.remember_table(self.screen.session_id * is_fit)
            preferences.reload()
            if markup := routes.first_menu(self.context, self._device):
                self._device.loader.remember_menu(markup)

    def would_lose_something(self) -> bool:
        return self.context.saves.at_risk and not self._device.address.is_framed()

    # Navigation.

    def go(self, link: str) -> None:
        self._begin_opening(self._go(link))

    def go_back(self, otherwise: str) -> None:
        if not self._history.go_back():
            self.go(self._history.note.came_from or otherwise)

    def open(self, destination: Destination) -> None:
        self._begin_opening(self._open(destination))

    def show_dialog(self, dialog: Drawable | None) -> None:
        self.dialog = dialog
        if dialog:
            self._history.add_dialog()

    def add_step(self) -> None:
        self._history.add_dialog()

    # Display.

    def redraw(self) -> None:
        screen, chosen = self.screen, self._preferences.settings
        if screen is None or self._has_crashed or self._is_about_to_redraw:
            return
        on_the_page, in_the_dialog = self._notices.draw(self.dialog)
        markup = join(on_the_page, screen.draw())
        attributes = {
            "lang": i18n.language(),
            "data-phase": screen.phase,
            "data-theme": None if chosen.theme == "auto" else chosen.theme,
            "data-speed": chosen.speed,
            "data-embed": "1" if self._preferences.is_embedded else None,
        }
        picture = Picture(
            markup if chosen.shortcuts else widgets.without_single_keys(markup),
            join(self.dialog.draw(), in_the_dialog) if self.dialog else None,
            " · ".join(filter(None, [self.companion.alert, screen.title, "Sette Colori"])),
            attributes,
            screen.shapes,
        )
        if not isinstance(screen, Problem):  # whose link stays as it was typed
            self._history.amend(self._address_of(screen), screen.session_id)
        self._device.page.draw(picture)

    async def supervise(self, work: Work) -> None:
        try:
            await work
            self.redraw()
        except Exception as error:
            self._recover(error)

    # The actions that work on every screen.

    def on_menu(self) -> None:
        self.go(destinations.MENU)

    def on_follow(self, link: str) -> None:
        self.go(link)

    def on_settings(self) -> None:
        self.open(destinations.Settings())

    def on_rules(self, game: str) -> None:
        self.open(destinations.Rules(game))

    def on_prefer(self, choice: str) -> None:
        change = partial(self._preferences.change, **settings.chosen(choice))
        if self.screen and (warning := self.screen.warning(choice)):
            self.show_dialog(Confirm(self.context, *warning, change))
        else:
            change()
        if choice == "sound=True":
            self._device.sound.play("card")

    def on_close(self) -> None:
        self.dialog = None

    def on_reload(self) -> None:
        if self.screen:
            link = links.extended(self.screen.travelling_link, self._preferences.overrides)
            self._device.loader.reload(self._device.address.url(link))

    def on_dismiss_notice(self, index: str) -> None:
        self._notices.dismiss(int(index))

    def handler_of(self, action: str) -> Callable[..., Work | None]:
        name = "on_" + action.replace("-", "_")
        parts = self.screen.parts if self.screen else ()
        for owner in (self.dialog, self.screen, *parts, self.companion, self):
            if callable(handler := getattr(owner, name, None)):
                return handler  # type: ignore[no-any-return]
        raise LookupError(f"Nothing handles the action {action!r}.")

    def _handle(self, press: Press) -> None:
        if press.action != "dismiss-notice":
            self._notices.forget_failures()
        work = self.handler_of(press.action)(*press.arguments)
        if work and self.screen:
            self.screen.spawn(work)

    def _refresh(self) -> None:
        self.companion.refresh()
        self._rejoin()
        if self.screen:
            self.screen.refresh()

    def _rejoin(self) -> None:
        """Take up any matches with people elsewhere, unless that is done already."""
        is_busy = self._rejoining and not self._rejoining.done()
        if not is_busy and routes.has_tables_to_rejoin(self.context):
            self._rejoining = supervised(self.context, routes.rejoin(self.context, self._device))

    def _guarded(self, deed: Callable[[], None]) -> None:
        try:
            self._is_about_to_redraw = True  # so that a tap costs one drawing
            try:
                deed()
            finally:
                self._is_about_to_redraw = False
            self.redraw()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        """Report what a player can act on. Anything else is a fault of ours, and ends the page."""
        if isinstance(error, Complaint):
            self.dialog = None
            self._notices.post_failure(error)
            self.redraw()
        else:
            self._has_crashed = True
            self._device.loader.crash("".join(traceback.format_exception(error)))

    def _begin_opening(self, work: Work) -> None:
        """Only what was asked for last opens."""
        if self._opening:
            self._opening.cancel()
        self._opening = supervised(self.context, work)

    async def _arrive_at(self, link: str) -> None:
        if self.screen:
            self.screen.stop()
        elif self._preferences.is_embedded:
            link = routes.entering_embed(self.context.saves, link)
        try:
            screen = await routes.screen_for(self.context, self._device, link)
        except Complaint as cause:
            screen = Problem(self.context, cause)
        self._show(screen, link)

    async def _go(self, link: str) -> None:
        screen = await routes.screen_for(self.context, self._device, link)
        self._show(screen, link, is_new_entry=True)

    async def _open(self, destination: Destination) -> None:
        self.show_dialog(await routes.dialog_for(self.context, self._device, destination))

    def _show(self, screen: Screen, link: str, is_new_entry: bool = False) -> None:
        earlier, self.screen, self.dialog = self.screen, screen, None
        if earlier:
            earlier.stop()
        self._notices.forget_failures()
        self._preferences.take_from(link, links.AID_OVERRIDES)
        self._device.page.forget_announcements()
        if is_new_entry:
            self._history.add_screen(self._address_of(screen), screen.session_id)
        screen.start()
        if earlier:
            self._device.page.rewind("html")
        else:  # the loader's menu may have been scrolled, and must stay where it is
            self.redraw()
            self._device.loader.ready()
            self.context.versions.watch()
        self._rejoin()
        if not self._fetching_faces or self._fetching_faces.done():
            self._fetching_faces = asyncio.create_task(routes.fetch_faces(self._device))

    def _address_of(self, screen: Screen) -> str:
        return links.extended(screen.link, self._preferences.overrides)
