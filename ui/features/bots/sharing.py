"""The dialog that gives a bot as a link, and as a frame for a post."""

from ui.features.bots.drafts import Draft
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.shell.context import Context
from ui.shell.copying import Copying
from ui.shell.framing import frame_snippet

HEIGHT, ROOM_FOR_MORE = 900, 200


class ShareBot(Copying):
    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self._link, self._name = draft.link(), draft.name

    def draw(self) -> Markup:
        if len(self._link) > links.MAX_LENGTH - ROOM_FOR_MORE:
            return widgets.sheet(
                _("Share"), tag("p", _("This bot is too long for a link. Download it instead."))
            )
        url = self.context.address.url
        frame = frame_snippet(url(links.extended(self._link, {"embed": "1"})), self._name, HEIGHT)
        return widgets.sheet(
            _("Share"),
            self.warning_if_local(),
            tag("p", _("Whoever opens it sees the code, and it runs only if they press Run.")),
            self.copyable(_("Link"), url(self._link), look="primary"),
            self.copyable("HTML", frame),
        )
