"""A player's preferences."""

from typing import Any, NamedTuple

from game.record import is_name
from ui.kit.i18n import LANGUAGES
from ui.model.profiles import Profile
from ui.model.store import Document, Store, bad_field, field, written

KEY = "settings"
SETTINGS_FORMAT = 1
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each speed multiplies every pause and flight by."""
HAND_ORDERS = ("total", "items", "useful")
CHOICES: dict[str, tuple[object, ...]] = {
    "language": (None, *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": tuple(PACES),
    "hand_order": HAND_ORDERS,
    **dict.fromkeys(("sound", "memory", "shortcuts", "counting", "faceup", "aloud"), (False, True)),
}


class Settings(NamedTuple):
    language: str | None = None
    """None follows the browser."""
    theme: str = "auto"
    speed: str = "normal"
    sound: bool = False
    memory: bool = False
    hand_order: str = "total"
    setups: tuple[str, ...] = ()
    """For each game that was set up, the link of its last set-up."""
    shortcuts: bool = True
    """Whether a single letter or digit may work a control."""
    counting: bool = False
    faceup: bool = False
    aloud: bool = False
    name: str = ""
    """What friends are told, while the profile has no name."""
    child: str = ""
    """The link to a child's next match, for as long as Play should lead there."""


def load(store: Store, profile: Profile) -> Settings:
    return store.load(profile.key(KEY), SETTINGS_FORMAT, from_document) or Settings()


def change(store: Store, profile: Profile, **changes: Any) -> Settings:
    """Starts from what is stored, so as to keep what another tab has changed."""
    settings = load(store, profile)._replace(**changes)
    said = {name: value for name, value in settings._asdict().items() if value != ""}
    store.put(profile.key(KEY), written({"format": SETTINGS_FORMAT, **said}))
    return settings


def chosen(choice: str) -> dict[str, object]:
    """A control's `name=value`, as a change."""
    name, _, shown = choice.partition("=")
    return {name: next(value for value in CHOICES[name] if str(value) == shown)}


def from_document(stored: Document) -> Settings:
    values = {name: stored[name] for name in CHOICES if name in stored}
    for name, value in values.items():
        if value not in CHOICES[name]:
            raise bad_field(name, value)
    setups = stored.get("setups", [])
    if not isinstance(setups, list) or not all(isinstance(link, str) for link in setups):
        raise bad_field("setups", setups)
    if not is_name(name := stored.get("name", "")):
        raise bad_field("name", name)
    return Settings(
        **values, setups=tuple(setups), name=name, child=field({"child": ""} | stored, "child", str)
    )
