"""Offering a table's links, and what else a player can do at it."""

from ui.features.together import inviting, words
from ui.features.together.reactions import REACTIONS
from ui.features.together.sitting import Sitting
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.kit.qr import qr_code
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.copying import Copying
from ui.shell.screen import Dialog


class LinkOffer(Copying):
    def offer(self, label: str, url: str) -> Markup:
        """As a QR code, as text to copy, and to the system's share sheet."""
        share = self.context.files.can_share() and widgets.button(
            _("Share"), "share-link", url, symbol="share", look="primary"
        )
        ways = tag("div.ways", self.copyable(label, url, lines=1), share)
        return join(self.warning_if_local(), tag("div.offer", ways, qr_code(url)))

    async def on_share_link(self, url: str) -> None:
        if not await self.context.files.share("Sette Colori", url):
            await self.on_copy(url)


class LinkDialog(LinkOffer):
    def __init__(self, context: Context, title: str, explanation: str, link: str) -> None:
        """`title` and `explanation` are untranslated."""
        super().__init__(context)
        self._title, self._explanation, self._link = title, explanation, link

    def draw(self) -> Markup:
        offer = self.offer(_("Link"), self.context.address.url(self._link))
        return widgets.sheet(_(self._title), tag("p", _(self._explanation)), offer)


class TableDialog(Dialog):
    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        self._sitting = sitting

    def draw(self) -> Markup:
        room = self._sitting.room
        reactions = (
            tag("button.button", face.draw(), _(face.text), data_action="react", data_value=which)
            for which, face in enumerate(REACTIONS)
        )
        plays = room.is_seated and not room.is_finished and not self._sitting.has_resigned
        deeds = (
            plays and widgets.button(_("Play on another device"), "carry", symbol="link"),
            widgets.button(_("Invite someone to watch"), "invite-watcher", symbol="eye"),
            plays and widgets.button(_("Resign"), "resign", symbol="flag"),
        )
        asks = [
            widgets.button(
                _("I am {name}", name=words.name_of(self._sitting, holder)),
                "ask-seat",
                holder,
                symbol="person",
            )
            for holder in dict.fromkeys(room.lineup.signers.values())
            if room.company.has_facts
            and not room.is_seated
            and not room.is_finished
            and holder not in room.lineup.resigned
        ]
        return widgets.sheet(
            _("Friends"),
            room.is_seated and tag("div.reactions", reactions),
            (tag("p.note", text) for text in words.stand_ins(self._sitting).values()),
            tag("div.deeds", deeds, asks),
        )

    def on_react(self, which: str) -> None:
        self._sitting.room.company.react(int(which))
        self.context.navigation.show_dialog(None)

    def on_ask_seat(self, holder: str) -> None:
        self._sitting.room.ask_for(holder)
        self._show(None)

    def on_carry(self) -> None:
        self._sitting.save(is_shared=True)
        explanation = N_("Keep this link to yourself: whoever opens it can play your seat.")
        link = inviting.private_link(self._sitting.ticket)
        self._show(LinkDialog(self.context, N_("Play on another device"), explanation, link))

    def on_invite_watcher(self) -> None:
        explanation = N_("Whoever opens this link watches, and sees no hand.")
        link = inviting.watching_link(self._sitting.room.invitation)
        self._show(LinkDialog(self.context, N_("Invite someone to watch"), explanation, link))

    def on_resign(self) -> None:
        self._show(Confirm(self.context, N_("Resign"), words.RESIGNING, self._sitting.room.resign))

    def _show(self, dialog: Dialog | None) -> None:
        self.context.navigation.show_dialog(dialog)
