"""Which screen a link opens."""

from typing import TYPE_CHECKING

from game.code import from_code
from game.match import not_one_of
from ui.browser import bundles
from ui.model import links
from ui.model.session import Session
from ui.model.settings import PACES
from ui.screen import Screen
from ui.screens.menu import Menu
from ui.screens.replay import Replay
from ui.screens.table import Table

if TYPE_CHECKING:
    from ui.app import App


async def screen_for(app: "App", parameters: links.Parameters) -> tuple[Screen, str]:
    """The screen, and the link that reopens it."""
    if parameters.get("speed", "normal") not in PACES:
        raise not_one_of("speed", parameters["speed"], tuple(PACES))
    if "replay" in parameters:
        replay = Replay(app, from_code(parameters["replay"]))
        return replay, replay.link
    if table := await _table_for(app, parameters):
        table.session.catch_up(parameters)
        return table, table.session.link
    return await _page_for(app, parameters)


async def _table_for(app: "App", parameters: links.Parameters) -> Table | None:
    """The extras, here and below, are imported only once their bundles have been downloaded."""
    if "game" in parameters:
        return Table(app, _session_for(app, parameters))
    if "daily" in parameters:
        await bundles.install("daily")
        from ui.extras.daily.play import daily_table

        return daily_table(app, parameters)
    if "learn" in parameters:
        await bundles.install("learn")
        from ui.extras.learn.guided import guided_table

        return guided_table(app, parameters)
    return None


def _session_for(app: "App", parameters: links.Parameters) -> Session:
    setup = links.read_setup(parameters)
    if app.is_embedded and "seed" not in parameters:
        # Reloading a blog resets its frame's address, and with it the seed that was picked.
        setup = app.saves.unfinished_like(setup) or setup
    return app.saves.find(links.setup_link(setup)) or Session(setup)


async def _page_for(app: "App", parameters: links.Parameters) -> tuple[Screen, str]:
    match parameters.get("page"):
        case None:
            return Menu(app), ""
        case "record":
            await bundles.install("stats")
            from ui.extras.stats.page import Record

            return Record(app), "page=record"
        case "print":
            await bundles.install("printing")
            from ui.extras.printing.page import Printing

            return Printing(app), "page=print"
        case page:
            raise not_one_of("page", page, ("record", "print"))
