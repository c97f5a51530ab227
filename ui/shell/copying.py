"""Dialogs with texts to copy. They show them in fields too, for where the clipboard is refused."""

from urllib.parse import urlsplit

from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag
from ui.shell.screen import Dialog


class Copying(Dialog):
    _copied: tuple[str, bool] = ("", False)

    def copyable(self, label: str, text: str, lines: int = 2, look: str = "") -> Markup:
        copied, worked = self._copied
        done = _("Copied") if worked else _("Select the text to copy it")
        action = done if copied == text else _("Copy")
        name = f"{action}: {label}"
        field = tag("textarea", text, readonly=True, rows=lines, translate="no")
        return tag(
            "div.copyable",
            tag("label", tag("span.choice-label", label), field),
            widgets.button(action, "copy", text, symbol="copy", look=look, aria_label=name),
        )

    def warning_if_local(self) -> Markup:
        """For a dialog that offers the site's address to others."""
        if not is_on_this_device(self.context.address.url()):
            return join()
        words = _("This address works only on this computer. To share it, publish the site first.")
        return tag("p.notice.warning", words)

    async def on_copy(self, text: str) -> None:
        self._copied = text, await self.context.files.copy(text)
        if self._copied[1]:
            self.context.page.announce(_("Copied"))


def is_on_this_device(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    is_loopback = host.startswith("127.") and host.replace(".", "").isdigit()
    return is_loopback or host in ("::1", "0.0.0.0") or f".{host}".endswith(".localhost")
