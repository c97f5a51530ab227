"""Language, theme, speed, sound and aids."""

import json
from collections.abc import Mapping

import game
from ui.board.game_page import AnyGame
from ui.games.registry import page_of
from ui.kit import i18n, widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.model.store import ASIDE
from ui.shell.context import Context
from ui.shell.screen import Dialog


class SettingsDialog(Dialog):
    def __init__(self, context: Context, game_in_play: str) -> None:
        super().__init__(context)
        self._games = [page_of(name) for name in game.GAMES if game_in_play in ("", name)]

    def draw(self) -> Markup:
        themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        speeds = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        usual = _("Tab and the arrows move, Enter chooses, U undoes and H asks for a hint.")
        keys = " ".join([usual, *(_(page.shortcuts) for page in self._games if page.shortcuts)])
        return widgets.sheet(
            _("Settings"),
            self._choice(_("Language"), "language", i18n.LANGUAGES),
            self._choice(_("Theme"), "theme", themes),
            self._choice(_("Speed"), "speed", speeds),
            self._switch(_("Sound"), "sound"),
            self._switch(_("Read aloud"), "aloud", self._about_the_voice()),
            tag("div.keys", self._switch(_("Single-key shortcuts"), "shortcuts", keys)),
            (self._aids(page) for page in self._games if page.aids),
            self._kept_aside(),
        )

    def on_download_aside(self) -> None:
        kept = json.dumps(self.context.store.items(ASIDE))
        self.context.files.download("settecolori-kept-aside.json", kept)

    def _choice(
        self, label: str, name: str, labels: Mapping[str, str], note: str | None = None
    ) -> Markup:
        choices = {f"{name}={value}": text for value, text in labels.items()}
        chosen = f"{name}={getattr(self.context.settings, name)}"
        return widgets.choice(label, "prefer", choices, chosen, note)

    def _switch(self, label: str, name: str, note: str | None = None) -> Markup:
        return self._choice(label, name, {"False": _("Off"), "True": _("On")}, note)

    def _aids(self, page: AnyGame) -> Markup:
        switches = (
            self._switch(_(text), name, _(line)) for name, (text, line) in page.aids.items()
        )
        return join(tag("h3", page.title), switches)

    def _about_the_voice(self) -> str | None:
        if self.context.settings.aloud and not self.context.voice.can_speak(i18n.language()):
            return _("This device has no voice of its own for this language.")
        return None

    def _kept_aside(self) -> Markup:
        if not self.context.store.items(ASIDE):
            return join()
        return widgets.button(
            _("Download what was kept aside"), "download-aside", symbol="download"
        )
