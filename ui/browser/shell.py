"""The page around the app: the loader (ui/glue/loader/), and what the build told it."""

import js

_loader = js.settecolori

FOLDER: str = _loader.folder
"""The address of the site, ending in a slash."""
VERSION: str = _loader.site.version
RELAYS: tuple[str, ...] = tuple(_loader.site.relays)


def ready() -> None:
    """The app has drawn its first screen: take the loader away."""
    _loader.ready()


def remember_menu(markup: str) -> None:
    """For the next visit to show while Python loads."""
    _loader.rememberMenu(str(markup))


def remember_table(session_id: str) -> None:
    """The screen as it is, to show while Python loads that session. Empty forgets any."""
    _loader.rememberTable(session_id)


def crash(text: str) -> None:
    """Give up, showing `text` under an apology and a button that reloads."""
    js.console.error(text)
    _loader.fail("crash", text)


def reload(address: str) -> None:
    """Start afresh at this address, with whichever version the site has now."""
    if address.partition("#")[0] == js.location.href.partition("#")[0]:
        js.location.reload()
    else:
        js.location.replace(address)


def app_file(name: str) -> str:
    """The address of one of this version's files."""
    return f"{FOLDER}{_loader.site.app}{name}"
