"""Who is at a table, and the questions that their coming and going puts to this device."""

from ui.board.cast import cast_of
from ui.features.together import words
from ui.features.together.protocol.invitation import COMPUTER
from ui.features.together.sitting import Sitting
from ui.features.together.stored import GUEST
from ui.kit import widgets
from ui.kit.i18n import _, isolated
from ui.kit.markup import Child, Markup, join, tag
from ui.model.seats import name_key


class Comings:
    """For the lobby and the table."""

    sitting: Sitting

    def questions(self, overdue: str | None = None) -> Markup:
        """`overdue` is the holder for whom a computer may stand in."""
        return tag("div.comings", self._question(overdue), role="status")

    def company(self) -> Markup:
        room, cast = self.sitting.room, cast_of(self.sitting.setup.seats)

        def person(player: int, holder: str) -> Markup:
            who, is_me = cast[player], holder == room.me
            is_here = is_me or room.company.here_until(holder) > room.transport.time()
            name = _("{name} (you)", name=who.name) if is_me and not who.is_you else who.name
            state = not is_me and widgets.spoken(f": {_('here') if is_here else _('away')}")
            return tag("li.present" if is_here else "li", name, state)

        people = (person(*seat) for seat in enumerate(room.lineup.holders) if seat[1] != COMPUTER)
        return join(
            room.company.has_facts and tag("ul.attendance", people, aria_label=_("Players"))
        )

    def on_ask_seat(self, holder: str) -> None:
        self.sitting.room.ask_for(holder)

    def on_let_in(self, asker: str) -> None:
        self.sitting.room.company.answer(asker, agrees=True)

    def on_keep_out(self, asker: str) -> None:
        self.sitting.room.company.answer(asker, agrees=False)

    def on_take_back(self) -> None:
        self.sitting.room.company.set_away(self.sitting.room.me, False)

    def _question(self, overdue: str | None) -> Child:
        sitting, room, company = self.sitting, self.sitting.room, self.sitting.room.company
        if room.is_finished or sitting.has_resigned:
            return None
        if not room.is_seated:
            return self._for_the_seatless()
        if company.is_away(room.me):
            back = widgets.button(_("Take my seat back"), "take-back", look="primary")
            return _said(_("A computer stands in for you."), back)
        for asker, holder in company.askers().items():
            name = words.name_of(sitting, holder)
            return _said(
                _(
                    "Somebody asks to play as {name} from another browser. Is it really them?",
                    name=name,
                ),
                widgets.button(_("Yes"), "let-in", asker, look="primary"),
                widgets.button(_("No"), "keep-out", asker),
            )
        return overdue and _said(
            _("{name} hasn’t moved for a while.", name=words.name_of(sitting, overdue)),
            widgets.button(_("Let a computer stand in"), "stand-in", overdue),
        )

    def _for_the_seatless(self) -> Child:
        sitting, room, name = self.sitting, self.sitting.room, self.sitting.progress.name
        if room.company.is_turned_down:
            return _said(_("The table says that the seat isn’t yours."))
        if room.company.asked_seat:
            return _said(_("Waiting for somebody at the table to agree…"))
        if sitting.progress.came_as != GUEST or not room.is_full:
            return None
        seats = zip(room.agreement.names(), room.lineup.holders, strict=True)
        own = next(
            (h for n, h in seats if name and name_key(n) == name_key(name) and h != COMPUTER), ""
        )
        label = _("I am {name}", name=isolated(name))
        ask = own and room.company.has_facts and widgets.button(label, "ask-seat", own)
        return _said(_("No seat was left, so you are watching."), ask)


def _said(text: str, *answers: Child) -> Markup:
    return join(tag("p", text), answers)
