"""What the menu's controls do."""

from functools import partial

import game
from game.file_kinds import HEAD_BYTES
from game.record import check_file
from ui.features.menu import views
from ui.games.registry import page_of
from ui.kit.i18n import N_
from ui.kit.markup import Markup, join
from ui.model import days, decks, links
from ui.model.recording import Recording
from ui.model.save_format import Save
from ui.shell import destinations
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.device import Upload
from ui.shell.screen import Screen


class Menu(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saves: dict[str, Save] = {}
        self._lists_all_saves = False
        self._dailies: dict[str, views.Daily] = {}
        self._titles = partial(decks.title, context.store)

    @property
    def link(self) -> str:
        return destinations.MENU

    def start(self) -> None:
        self.refresh()
        self.follow_the_date()

    def refresh(self) -> None:
        self._saves = {save.id: save for save in self.context.saves.own() if save.is_in_progress}
        store, profile = self.context.store, self.context.preferences.profile
        for name in game.GAMES:
            is_done = days.on_the_day(store, profile, name, str(days.today())) is not None
            self._dailies[name] = views.Daily(is_done, days.streak(store, profile, name))

    def draw(self) -> Markup:
        return self._draw(self.context.navigation.companion.draw(), self.context.versions.state)

    def draw_as_at_first(self) -> Markup:
        """Before anything has been heard from the network."""
        self.refresh()
        return self._draw(join(), offline=None)

    def _draw(self, shared: Markup, offline: str | None) -> Markup:
        setups = [self.context.preferences.last_setup(name) for name in game.GAMES]
        saves = list(self._saves.values())
        continued = views.continued(saves, self._lists_all_saves, self.context.dates, self._titles)
        profile = self.context.preferences.profile
        under_way = join(shared, continued)
        return views.menu(
            profile,
            setups,
            self._dailies,
            self._titles,
            under_way,
            offline,
            bool(self.context.relays),
            self.context.settings.child,
        )

    def on_start(self, game_name: str) -> None:
        setup = self.context.preferences.last_setup(game_name)
        child = self.context.settings.child
        self.context.navigation.go(
            child if f"game={game_name}&" in child else links.table_link(setup)
        )

    def on_set_up(self, game_name: str) -> None:
        setup = self.context.preferences.last_setup(game_name)
        self.context.navigation.open(destinations.SetUp(setup))

    def on_children(self, game_name: str) -> None:
        materials = page_of(game_name).usual_materials
        self.context.navigation.open(destinations.ForChildren(game_name, materials))

    def on_resume(self, session_id: str) -> None:
        if session_id.startswith("#"):  # a table shared with other devices goes by its link
            self.context.navigation.go(session_id)
        elif session := self.context.saves.open(session_id, asked_for=True):
            link = destinations.session_link(session.link, session_id, session.aids)
            self.context.navigation.go(link)
        else:
            self.refresh()  # another tab may have deleted it

    def on_list_all_saves(self) -> None:
        self._lists_all_saves = True

    def on_discard(self, session_id: str) -> None:
        def discard() -> None:
            self.context.saves.discard(session_id)
            self.refresh()

        question = N_("This match isn’t finished. Once deleted, it can’t be brought back.")
        confirm = Confirm(self.context, N_("Delete the match"), question, discard)
        self.context.navigation.show_dialog(confirm)

    async def on_open_record(self, file: Upload) -> None:
        check_file(file.size, await file.read(HEAD_BYTES))
        self.context.navigation.go(Recording(game.load(await file.read())).link())

    def on_update(self) -> None:
        self.context.versions.update()
