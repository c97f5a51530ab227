"""Making room: deleting many results, and importing only as many as fit."""

from collections.abc import Callable, Sequence

from ui.features.record.archive import Archive
from ui.features.record.importing import NoRoom
from ui.features.record.played import Played
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Markup, tag
from ui.model.results import Result
from ui.shell.context import Context
from ui.shell.screen import Dialog


class DeleteDialog(Dialog):
    def __init__(
        self, context: Context, matches: Sequence[Played], delete: Callable[[list[Result]], None]
    ) -> None:
        super().__init__(context)
        own = [played.result for played in matches if not played.is_shared]
        self._groups = {
            "older": own[(len(own) + 1) // 2 :],
            "assisted": [result for result in own if result.assisted],
            "all": own,
        }
        self._spares_some = len(own) < len(matches)
        self._chosen = "older" if self._groups["older"] else "all"
        self._delete = delete

    def draw(self) -> Markup:
        labels = {"older": _("The older half"), "assisted": _("Assisted"), "all": _("All")}
        labels = {name: label for name, label in labels.items() if self._groups[name]}
        count = len(self._groups[self._chosen])
        deed = ngettext("Delete {count} match", "Delete {count} matches", count)
        warning = _(
            "They can be brought back only from an export. "
            "Your sums and ratings will be those of the matches that are left."
        )
        shared = _("Matches that are in another player’s record too can be deleted one by one.")
        return widgets.sheet(
            _("Delete matches"),
            bool(count)
            and [widgets.choice(_("Which"), "which", labels, self._chosen), tag("p", warning)],
            self._spares_some and tag("p.note", shared),
            footer=[
                widgets.button(_("Export"), "export", symbol="download", look="quiet"),
                bool(count) and widgets.button(deed, "confirm", look="primary"),
            ],
        )

    def on_which(self, group: str) -> None:
        self._chosen = group

    def on_confirm(self) -> None:
        self.context.navigation.show_dialog(None)
        self._delete(self._groups[self._chosen])


class NoRoomDialog(Dialog):
    def __init__(self, context: Context, lack: NoRoom, add: Callable[[Archive], object]) -> None:
        super().__init__(context)
        self._lack, self._add = lack, add

    def draw(self) -> Markup:
        lack = self._lack
        cause = _("Nothing was imported, because this browser’s storage has no room for it all.")
        advice = _("Delete some past matches and try again.")
        if lack.fitting:
            advice = _(
                "Of the file’s {wanted} new matches, the latest {fits} would fit. "
                "For more, delete some past matches first.",
                wanted=lack.wanted,
                fits=lack.fits,
            )
        offer = _("Import the latest {fits}", fits=lack.fits)
        return widgets.sheet(
            _("Not enough room"),
            tag("p", cause, " ", advice),
            footer=lack.fitting and widgets.button(offer, "confirm", look="primary"),
        )

    def on_confirm(self) -> None:
        self.context.navigation.show_dialog(None)
        if self._lack.fitting:
            self._add(self._lack.fitting)
