"""The first screen."""

from contextlib import suppress
from typing import TYPE_CHECKING

import game
from game.errors import Complaint
from game.record import check_size
from ui.browser import offline
from ui.browser.files import Upload
from ui.dialogs.confirm import Confirm
from ui.dialogs.setup import SetupDialog
from ui.i18n import N_
from ui.markup import Markup
from ui.model import links
from ui.model.saves import Save
from ui.model.setup import Setup, usual_setup
from ui.screen import Screen
from ui.screens.replay import Replay
from ui.screens.table import begin
from ui.views import menu

if TYPE_CHECKING:
    from ui.app import App


class Menu(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.saves: dict[str, Save] = {}
        self.lists_all_saves = False

    def start(self) -> None:
        self.saves = {save.key: save for save in self.app.saves.listed() if not save.finished}

    def draw(self) -> Markup:
        setups = [self._last_setup(name) for name in game.GAMES]
        return menu.menu(setups, list(self.saves.values()), self.lists_all_saves, self.app.offline)

    def on_start(self, game_name: str) -> None:
        begin(self.app, self._last_setup(game_name).redealt())

    def on_set_up(self, game_name: str) -> None:
        self.app.dialog = SetupDialog(self.app, self._last_setup(game_name), self._remember)

    def on_resume(self, key: str) -> None:
        if self.app.saves.bring_forward(self.saves[key]):
            self.app.follow(self.saves[key].link)
        else:
            self.start()  # another tab may have deleted it

    def on_list_all_saves(self) -> None:
        self.lists_all_saves = True

    def on_discard(self, key: str) -> None:
        def discard() -> None:
            self.app.saves.discard(self.saves.pop(key))

        question = N_("This match isn’t finished. Once deleted, it can’t be brought back.")
        self.app.dialog = Confirm(self.app, N_("Delete the match"), question, discard)

    async def on_open_record(self, file: Upload) -> None:
        check_size(file.size)
        replay = Replay(self.app, game.load(await file.read()))
        self.app.show(replay, replay.link)

    def on_update(self) -> None:
        offline.update()

    def _last_setup(self, game_name: str) -> Setup:
        for link in self.app.settings.setups:
            with suppress(Complaint):  # such as an option from a newer version
                setup = links.read_setup(links.parse(link))
                if setup.game == game_name:
                    return setup
        return usual_setup(game_name)

    def _remember(self, setup: Setup) -> None:
        others = [link for link in self.app.settings.setups if f"game={setup.game}&" not in link]
        self.app.change_settings(setups=(links.setup_link(setup), *others))
