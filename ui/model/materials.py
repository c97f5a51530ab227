"""What the player has made to play with, such as decks."""

from collections import Counter
from contextlib import suppress

from game.errors import Complaint
from game.record import clean_name, parse
from ui.kit.i18n import _
from ui.model.store import Store, field


def own_titles(store: Store, name: str) -> dict[str, str]:
    """Titles by code. Each is stored under `<name>:<id>`, with a `code` once it is whole."""
    titles, alike = {}, Counter[str]()
    for text in store.items(f"{name}:").values():
        with suppress(Complaint):  # the workshop is the one to report damage
            fields = parse(text)
            if isinstance(fields, dict) and (code := field(fields, "code", str)):
                title = clean_name(field(fields, "title", str)) or _("Home-made")
                alike[title] += 1
                titles[code] = f"{title} ({alike[title]})" if alike[title] > 1 else title
    return titles
