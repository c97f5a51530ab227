"""The page as a whole: what is showing, what is stored, and where each action goes."""

import asyncio
import traceback
from collections.abc import Coroutine
from typing import Any

from game.errors import Complaint
from ui import art, i18n, routes
from ui.browser import address, bundles, dom, offline, shell, storage
from ui.browser.controls import Controls
from ui.dialogs.rules import RulesDialog
from ui.dialogs.settings import SettingsDialog
from ui.i18n import N_
from ui.markup import join
from ui.model import links, settings
from ui.model.saves import Saves
from ui.model.store import Store
from ui.screen import Dialog, Screen
from ui.screens.menu import Menu
from ui.screens.problem import Problem
from ui.views.frame import notice_bars

OFFLINE_AFTER = 0.5
"""Seconds, so that keeping the site for offline play doesn't slow the first screen."""
UNAVAILABLE = N_("Part of the game couldn’t be downloaded. Check the connection and try again.")


class App:
    def __init__(self) -> None:
        self.notices: list[Complaint] = []
        self.store = Store(storage.shelf("localStorage"), self.notify)
        self.saves = Saves(self.store, Store(storage.shelf("sessionStorage"), lambda _: None))
        self.stored_settings = settings.load(self.store)
        self.manners: dict[str, str] = {}
        """The link's `lang`, `speed` and `embed`, which win over the stored settings."""
        self.offline: offline.State | None = None
        self.screen: Screen = Menu(self)
        self.dialog: Dialog | None = None
        self.controls = Controls(self.act)
        self._link = ""
        self._browser_language = i18n.first_known(dom.preferred_languages())
        self._is_up = self._has_crashed = False

    @property
    def settings(self) -> settings.Settings:
        stored = self.stored_settings
        language = i18n.first_known([self.manners.get("lang", "")], stored.language or "")
        return stored._replace(
            language=language or self._browser_language or "en",
            speed=self.manners.get("speed", stored.speed),
        )

    @property
    def is_embedded(self) -> bool:
        return links.SWITCHES.get(self.manners.get("embed", ""), False)

    def change_settings(self, **changes: Any) -> None:
        self.stored_settings = settings.change(self.store, **changes)
        overruled = {"language": "lang", "speed": "speed"}
        self.manners = links.without(self.manners, *(overruled.get(key, "") for key in changes))
        self._show_address(new_entry=False)
        self._use_language()

    def follow(self, query: str, *, new_entry: bool = True) -> None:
        """Show whatever these URL parameters ask for."""
        self.screen.stop()
        self.screen.spawn(self._follow(query, new_entry))

    def show(self, screen: Screen, link: str | None = None, *, new_entry: bool = True) -> None:
        """`link` is what reopens this screen; None leaves the address as it is."""
        self.screen.stop()
        self.screen, self.dialog = screen, None
        if link is not None:
            self._link = link
            self._show_address(new_entry=new_entry)
        screen.start()
        self.render()
        dom.rewind("html")
        if not self._is_up:
            self._is_up = True
            shell.ready()
            asyncio.get_running_loop().call_later(OFFLINE_AFTER, offline.watch, self._on_offline)

    def render(self) -> None:
        if self._has_crashed:
            return
        screen, preferred = self.screen, self.settings
        dom.draw(join(notice_bars(self.notices), screen.draw()))
        dom.draw_dialog(self.dialog.draw() if self.dialog else None)
        dom.describe_page(
            " · ".join(filter(None, [screen.title, "Sette Colori"])),
            i18n.language(),
            phase=screen.phase,
            theme=None if preferred.theme == "auto" else preferred.theme,
            speed=preferred.speed,
            embed="1" if self.is_embedded else None,
        )
        self.controls.keep_focus(choosing=screen.phase == "your-turn")

    def notify(self, notice: Complaint) -> None:
        if str(notice) not in map(str, self.notices):
            self.notices.append(notice)

    def act(self, action: str, *arguments: object) -> None:
        name = "on_" + action.replace("-", "_")
        owner = next((o for o in (self.dialog, self.screen, self) if hasattr(o, name)), None)
        if owner is None:
            return  # the control belonged to a screen that has just gone
        try:
            work = getattr(owner, name)(*arguments)
            self.render()
        except Exception as error:
            self.recover(error)
        else:
            if work is not None:
                self.screen.spawn(work)

    async def supervise(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
            self.render()
        except Exception as error:
            self.recover(error)

    def on_menu(self) -> None:
        self.show(Menu(self), "")

    def on_follow(self, query: str) -> None:
        self.follow(query)

    def on_settings(self) -> None:
        self.dialog = SettingsDialog(self)

    def on_language(self, language: str) -> None:
        self.change_settings(language=language)

    async def on_rules(self, game_name: str) -> None:
        await bundles.install("learn")
        self.dialog = RulesDialog(self, game_name)

    def on_close(self) -> None:
        self.dialog = None

    def on_dismiss_notice(self, index: str) -> None:
        del self.notices[int(index) : int(index) + 1]

    def arrive(self) -> None:
        """Follow the address bar, as it is at the start or after the Back button."""
        self.manners = links.manners(address.query())
        self._use_language()
        self.follow(address.query(), new_entry=False)

    async def _follow(self, query: str, new_entry: bool) -> None:
        screen: Screen
        try:
            screen, link = await routes.screen_for(self, links.parse(query))
        except Complaint as cause:
            self.show(Problem(self, cause))
        except bundles.Unavailable:
            self.show(Problem(self, Complaint(UNAVAILABLE)))
        else:
            self.show(screen, link, new_entry=new_entry)

    def recover(self, error: Exception) -> None:
        """Report what a player can act on. Anything else is a fault of ours, and ends the page."""
        if isinstance(error, bundles.Unavailable):
            error = Complaint(UNAVAILABLE)
        if isinstance(error, Complaint):
            self.dialog = None
            self.notify(error)
            self.render()
        else:
            self._has_crashed = True
            shell.crash("".join(traceback.format_exception(error)))

    def _show_address(self, *, new_entry: bool) -> None:
        query = "&".join(filter(None, [self._link, links.write(self.manners)]))
        address.show(query, new_entry=new_entry and query != address.query())

    def _use_language(self) -> None:
        i18n.use(self.settings.language or "en")

    def _on_offline(self, state: offline.State) -> None:
        self.offline = state
        self.render()


def start() -> None:
    dom.mount(art.sprite())
    app = App()
    address.on_travel(app.arrive)
    storage.ask_before_closing(lambda: app.saves.at_risk and not address.is_framed())
    app.arrive()
