"""Which feature a link or a destination opens, and which bundle must be fetched for it first."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from game import GAMES
from game.match import View, not_one_of
from ui.board.scene import Advice, Scene
from ui.features.menu.children import ChildrenDialog
from ui.features.menu.screen import Menu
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
    from ui.features.together.tables import Tables

# Each of these is `FEATURE.MODULE:NAME` in `ui/features/`, called with the context and parameters.
PAGES = {
    "record": "record.page:RecordPage",
    "players": "profiles.page:PlayersPage",
    "daily": "daily.calendar:Calendar",
    "rivals": "rivals.page:LadderPage",
    "puzzles": "puzzles.page:PuzzlesPage",
    "print": "printing.page:Printing",
    "position": "editor.page:Editor",
    "bots": "bots.page:BotsPage",
    "pad": "pad.page:Pad",
    "decks": "decks.opening:workshop_for",
}
"""By the value of `page`."""
BOARDS = {
    "daily": "daily.table:daily_table",
    "puzzle": "puzzles.solving:solving",
    "learn": "learn.guided:guided_table",
}
"""By the parameter that asks for it."""
AWAY_FROM_THE_MENU = ("replay", "game", *BOARDS, "page")
"""The parameters that lead to another screen. For these the loader shows no menu."""


async def screen_for(context: Context, device: Device, link: str) -> Screen:
    parameters = links.parse(link)
    if parameters.get("speed", "normal") not in PACES:
        raise not_one_of("speed", parameters["speed"], tuple(PACES))
    await _install_games(device, _only_game(parameters))
    if "replay" in parameters:
        return (await _replay(device, parameters))(
            context, Recording.linked(parameters), parameters
        )
    if _is_between_devices(parameters):
        tables = await _tables(context, device)
        from ui.features.together import opening

        return opening.screen_for(tables, parameters)
    if parameters.get("game") == "scarpe" and links.SWITCHES.get(
        parameters.get("first", "0"), True
    ):
        return (await _fetched(device, "child.table:ChildTable"))(context, parameters)
    if "game" in parameters and parameters.get("page") != "bots":
        return table_for(context, parameters)
    if board := next((BOARDS[key] for key in BOARDS if key in parameters), None):
        return (await _fetched(device, board))(context, parameters)
    if "page" not in parameters:
        return Menu(context)
    if parameters["page"] not in PAGES:
        raise not_one_of("page", parameters["page"], tuple(PAGES))
    return (await _fetched(device, PAGES[parameters["page"]]))(context, parameters)


async def _replay(device: Device, parameters: links.Parameters) -> Callable[..., Screen]:
    if links.is_on(parameters, "review"):
        is_retry = links.is_on(parameters, "retry")
        return await _fetched(device, "coach.retry:Retry" if is_retry else "coach.review:Review")
    if links.is_on(parameters, "ask"):
        return await _fetched(device, "share.question:Question")
    await device.bundles.install("replay")
    from ui.play.replay import Replay, played_on

    return played_on if links.is_on(parameters, "playon") else Replay


async def _fetched(device: Device, place: str) -> Callable[..., Screen]:
    module, _colon, name = place.partition(":")
    await device.bundles.install(module.partition(".")[0])
    screen: Callable[..., Screen] = getattr(import_module(f"ui.features.{module}"), name)
    return screen


async def dialog_for(context: Context, device: Device, wanted: destinations.Destination) -> Dialog:
    install = device.bundles.install
    await _install_games(device)
    match wanted:
        case destinations.Settings(game):
            await install("settings")
            from ui.features.settings.dialog import SettingsDialog

            return SettingsDialog(context, game)
        case destinations.Rules(game):
            await install("learn")
            from ui.features.learn.rules import RulesDialog

            return RulesDialog(context, game)
        case destinations.SetUp(setup):
            await install("setup")
            from ui.features.setup.dialog import SetupDialog

            return SetupDialog(context, setup)
        case destinations.ForChildren(game, materials):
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
    return Menu(context).draw_as_at_first()


async def hint(device: Device, scene: Scene[View]) -> Advice:
    await device.bundles.install("advice")
    from ui.play.hint import hint

    return await hint(device.thinker, scene)


async def fetch_faces(device: Device) -> None:
    """Fetch the faces and the result's movement. Play goes on without, and each screen retries."""
    with suppress(Unavailable):
        await device.bundles.install("faces")


def has_tables_to_rejoin(context: Context) -> bool:
    is_wanted = bool(context.relays) and not context.preferences.is_embedded
    is_missing = type(context.navigation.companion) is companion.Companion
    return is_wanted and is_missing and bool(context.store.keys(companion.PREFIX))


async def rejoin(context: Context, device: Device) -> None:
    with suppress(Unavailable):  # the next screen tries again
        await _tables(context, device)


async def _tables(context: Context, device: Device) -> "Tables":
    if not context.relays:
        raise links.LinkError("This site doesn’t offer play between devices.")
    await asyncio.gather(_install_games(device), device.bundles.install("together"))
    from ui.features.together.tables import Tables

    transport = await device.transport()
    if not isinstance(context.navigation.companion, Tables):
        context.navigation.companion = Tables(context, transport)
    return context.navigation.companion


async def _install_games(device: Device, only: str | None = None) -> None:
    """Each game's page is a bundle, which `page_of` takes to be there."""
    missing = [name for name in GAMES if only in (None, name) and not device.bundles.has(name)]
    await asyncio.gather(*map(device.bundles.install, missing))


def _only_game(parameters: links.Parameters) -> str | None:
    """The game of a link to a table."""
    name = parameters.get("game", parameters.get("daily"))
    return name if name in GAMES and not {"replay", "page"} & parameters.keys() else None


def _is_between_devices(parameters: links.Parameters) -> bool:
    invites = (
        "game" in parameters and REMOTE in parameters.get("seats", "").replace(",", " ").split()
    )
    return (
        invites
        or parameters.get("page") == "friends"
        or any(key in parameters for key in links.SECRETS)
    )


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
