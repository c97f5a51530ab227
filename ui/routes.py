"""Which feature a link or a destination opens, and which bundle must be fetched for it first."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from game import GAMES
from game.match import View, not_one_of
from ui.board.scene import Advice, Scene
from ui.kit.markup import Markup
from ui.model import links
from ui.model.recording import Recording
from ui.model.saves import Saves
from ui.model.seats import REMOTE
from ui.model.settings import PACES
from ui.play.opening import table_for
from ui.shell import companion, destinations
from ui.shell.context import Context
from ui.shell.device import Device, Unavailable
from ui.shell.screen import Dialog, Screen

if TYPE_CHECKING:
    from ui.features.together.correspondence import Correspondence

PAGES = ("record", "players", "daily", "rivals", "puzzles", "print", "decks")
AWAY_FROM_THE_MENU = ("replay", "game", "daily", "puzzle", "learn", "page")
"""The parameters that lead to another screen. For these the loader shows no menu."""


async def screen_for(context: Context, device: Device, link: str) -> Screen:
    parameters, install = links.parse(link), device.bundles.install
    if parameters.get("speed", "normal") not in PACES:
        raise not_one_of("speed", parameters["speed"], tuple(PACES))
    await _install_games(device, _only_game(parameters))
    if "replay" in parameters and links.is_on(parameters, "review"):
        await install("coach")
        from ui.features.coach.retry import Retry
        from ui.features.coach.review import Review

        screen = Retry if links.is_on(parameters, "retry") else Review
        return screen(context, Recording.linked(parameters), parameters)
    if "replay" in parameters and links.is_on(parameters, "ask"):
        await install("share")
        from ui.features.share.question import Question

        return Question(context, Recording.linked(parameters), parameters)
    if "replay" in parameters:
        await install("replay")
        from ui.play.replay import Replay

        return Replay(context, Recording.linked(parameters), parameters)
    if _is_between_devices(parameters):
        tables = await _correspondence(context, device)
        from ui.features.together import opening

        return opening.screen_for(tables, parameters)
    if "game" in parameters:
        return table_for(context, parameters)
    if "daily" in parameters:
        await install("daily")
        from ui.features.daily.table import daily_table

        return daily_table(context, parameters)
    if "puzzle" in parameters:
        await install("puzzles")
        from ui.features.puzzles.solving import solving

        return solving(context, parameters)
    if "learn" in parameters:
        await install("learn")
        from ui.features.learn.guided import guided_table

        return guided_table(context, parameters)
    return await _page_for(context, device, parameters)


async def _page_for(context: Context, device: Device, parameters: links.Parameters) -> Screen:
    install = device.bundles.install
    match parameters.get("page"):
        case None:
            from ui.features.menu.screen import Menu

            return Menu(context)
        case "record":
            await install("record")
            from ui.features.record.page import RecordPage

            return RecordPage(context)
        case "players":
            await install("profiles")
            from ui.features.profiles.page import PlayersPage

            return PlayersPage(context)
        case "daily":
            await install("daily")
            from ui.features.daily.calendar import Calendar

            return Calendar(context, parameters)
        case "rivals":
            await install("rivals")
            from ui.features.rivals.page import LadderPage

            return LadderPage(context, parameters)
        case "puzzles":
            await install("puzzles")
            from ui.features.puzzles.page import PuzzlesPage

            return PuzzlesPage(context)
        case "print":
            await install("printing")
            from ui.features.printing.page import Printing

            return Printing(context, parameters)
        case "decks":
            await install("decks")
            from ui.features.decks.opening import workshop_for

            return workshop_for(context, parameters)
        case page:
            raise not_one_of("page", page, PAGES)


async def dialog_for(context: Context, device: Device, wanted: destinations.Destination) -> Dialog:
    install = device.bundles.install
    await _install_games(device)
    match wanted:
        case destinations.Settings():
            await install("settings")
            from ui.features.settings.dialog import SettingsDialog

            return SettingsDialog(context)
        case destinations.Rules(game):
            await install("learn")
            from ui.features.learn.rules import RulesDialog

            return RulesDialog(context, game)
        case destinations.SetUp(setup):
            await install("setup")
            from ui.features.setup.dialog import SetupDialog

            return SetupDialog(context, setup)
        case destinations.ForChildren(game, materials):
            from ui.features.menu.children import ChildrenDialog

            return ChildrenDialog(context, game, materials)
        case destinations.Share():
            await install("share")
            from ui.features.share.dialogs import ShareDialog

            return ShareDialog(context, wanted)
        case destinations.Embed(setup):
            await install("share")
            from ui.features.share.embed import EmbedDialog

            return EmbedDialog(context, setup)


def first_menu(context: Context, device: Device) -> Markup | None:
    """As a new visit would draw it. None while a game is missing, as it is at a linked table."""
    if not all(map(device.bundles.has, GAMES)):
        return None
    from ui.features.menu.screen import Menu

    return Menu(context).draw_as_at_first()


async def hint(device: Device, scene: Scene[View]) -> Advice:
    await device.bundles.install("coach")
    from ui.features.coach.hint import hint

    return await hint(device.thinker, scene)


async def liven(device: Device) -> None:
    """Fetch the faces and the result's movement. Play goes on without, and each screen retries."""
    with suppress(Unavailable):
        await device.bundles.install("liveliness")


def has_tables_to_rejoin(context: Context) -> bool:
    is_wanted = bool(context.relays) and not context.preferences.is_embedded
    is_missing = type(context.navigation.companion) is companion.Companion
    return is_wanted and is_missing and bool(context.store.keys(companion.PREFIX))


async def rejoin(context: Context, device: Device) -> None:
    with suppress(Unavailable):  # the next screen tries again
        await _correspondence(context, device)


async def _correspondence(context: Context, device: Device) -> "Correspondence":
    if not context.relays:
        raise links.LinkError("This site doesn’t offer play between devices.")
    await asyncio.gather(_install_games(device), device.bundles.install("together"))
    from ui.features.together.correspondence import Correspondence

    transport = await device.transport()
    if not isinstance(context.navigation.companion, Correspondence):
        context.navigation.companion = Correspondence(context, transport)
    return context.navigation.companion


async def _install_games(device: Device, only: str | None = None) -> None:
    """Each game's page is a bundle, which `page_of` takes to be there."""
    missing = [name for name in GAMES if only in (None, name) and not device.bundles.has(name)]
    await asyncio.gather(*map(device.bundles.install, missing))


def _only_game(parameters: links.Parameters) -> str | None:
    """The game of a link to a table."""
    name = parameters.get("game", parameters.get("daily"))
    return name if name in GAMES and "replay" not in parameters else None


def _is_between_devices(parameters: links.Parameters) -> bool:
    invites = (
        "game" in parameters and REMOTE in parameters.get("seats", "").replace(",", " ").split()
    )
    return invites or any(key in parameters for key in links.SECRETS)


def entering_embed(saves: Saves, link: str) -> str:
    """Reloading a blog resets its frame's address, so lead on to where the reader had got to."""
    given = links.pick(link, tuple(links.KNOWN))
    saves.entrance = links.write(links.without(given, "match", *links.OVERRIDES))
    last = saves.last_in_this_embed()
    if not last or "match" in given or "date" in links.parse(last.link):  # a day has its own deal
        return link
    if last.finished and "seed" not in given:
        return link
    return destinations.session_link(last.link, last.id, last.aids)
