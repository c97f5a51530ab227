"""Language, theme, speed, sound and aids."""

import json

from ui import i18n
from ui.browser import files, sound
from ui.i18n import _
from ui.markup import Markup, join, tag
from ui.model.store import ASIDE
from ui.screen import Dialog, sheet
from ui.views import widgets


class SettingsDialog(Dialog):
    def draw(self) -> Markup:
        now = self.app.settings
        themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        speeds = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        switch = {"False": _("Off"), "True": _("On")}
        from_memory = _(
            "In From Shoes to Hat, hides matches, progress and scores, as at a real table."
        )
        return sheet(
            _("Settings"),
            widgets.choice(_("Language"), "language", i18n.LANGUAGES, i18n.language()),
            widgets.choice(_("Theme"), "theme", themes, now.theme),
            widgets.choice(_("Speed"), "speed", speeds, now.speed),
            widgets.choice(_("Sound"), "sound", switch, str(now.sound)),
            widgets.choice(_("From memory"), "memory", switch, str(now.memory), from_memory),
            tag(
                "p.note.keys",
                _(
                    "Keys: Tab and the arrows move, Enter chooses. "
                    "D draws, 1 to 5 choose a row, U undoes, H asks for a hint."
                ),
            ),
            self._kept_aside(),
        )

    def on_theme(self, theme: str) -> None:
        self.app.change_settings(theme=theme)

    def on_speed(self, speed: str) -> None:
        self.app.change_settings(speed=speed)

    def on_sound(self, switch: str) -> None:
        self.app.change_settings(sound=switch == "True")
        if self.app.settings.sound:
            sound.play("card")

    def on_memory(self, switch: str) -> None:
        self.app.change_settings(memory=switch == "True")

    def on_download_aside(self) -> None:
        files.download("settecolori-kept-aside.json", json.dumps(self.app.store.items(ASIDE)))

    def _kept_aside(self) -> Markup:
        if not self.app.store.items(ASIDE):
            return join()
        return widgets.button(
            _("Download what was kept aside"), "download-aside", symbol="download"
        )
