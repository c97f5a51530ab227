"""The settings in force: those of the profile in use, under those that the link overrides."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.errors import Complaint
from ui.games.registry import page_of
from ui.kit import i18n
from ui.model import decks, links, profiles, settings
from ui.model.settings import PACES, Settings
from ui.model.setup import Setup, usual_setup
from ui.model.store import Store

SETTING_OF = {"lang": "language", "count": "counting"}
"""Where an override's name is not its setting's."""


class Preferences:
    def __init__(self, store: Store, browser_languages: Sequence[str]) -> None:
        self._store = store
        self._browser_language = i18n.first_known(browser_languages, "en")
        self.overrides: dict[str, str] = {}
        self.reload()

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    @property
    def is_embedded(self) -> bool:
        return links.is_on(self.overrides, "embed")

    @property
    def name(self) -> str:
        """By which friends know the player, if there is one."""
        return self.profile.name or self.settings.name

    @property
    def aids(self) -> dict[str, str]:
        """The overrides that belong to the match that is showing."""
        return links.without(self.overrides, *links.LASTING_OVERRIDES)

    def reload(self) -> None:
        self.profile = profiles.in_use(self._store)
        self._stored = settings.load(self._store, self.profile)
        self._settle()

    def take_from(self, link: str, keys: tuple[str, ...]) -> None:
        """Have these overrides as the link has them."""
        self.overrides = links.without(self.overrides, *keys) | links.pick(link, keys)
        if self.overrides.get("speed") not in PACES:
            self.overrides.pop("speed", None)
        self._settle()

    def change(self, **changes: Any) -> None:
        """The player's choice is stored, and ends any override of it."""
        self._stored = settings.change(self._store, self.profile, **changes)
        overruled = (key for key in self.overrides if SETTING_OF.get(key, key) in changes)
        self.overrides = links.without(self.overrides, *overruled)
        self._settle()

    def last_setup(self, game: str) -> Setup:
        """With its deck as that is now."""
        usual = usual_setup(game, page_of(game).usual_materials)
        for link in self.settings.setups:
            with suppress(Complaint):  # such as an option from a newer version
                setup = links.read_setup(links.parse(link))
                if setup.game == game:
                    return decks.as_shelved(self._store, setup, usual.materials)
        return usual

    def remember_setup(self, setup: Setup) -> None:
        others = [link for link in self.settings.setups if f"game={setup.game}&" not in link]
        child = "" if f"game={setup.game}&" in self.settings.child else self.settings.child
        self.change(setups=(links.setup_link(setup), *others), child=child)

    def _settle(self) -> None:
        stored, overrides = self._stored, self.overrides
        language = i18n.first_known([overrides.get("lang", "")], stored.language or "")
        changes: dict[str, Any] = {
            SETTING_OF.get(k, k): links.is_on(overrides, k) for k in self.aids
        }
        changes["language"] = language or self._browser_language
        changes["speed"] = overrides.get("speed", stored.speed)
        if overrides.get("theme") in settings.CHOICES["theme"]:
            changes["theme"] = overrides["theme"]
        self.settings: Settings = stored._replace(**changes)
        i18n.use(changes["language"])
