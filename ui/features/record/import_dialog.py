"""What a file holds and whose it is, before any of it is imported."""

from collections.abc import Callable

from game.record import clean_name
from ui.features.record.archive import Archive
from ui.features.record.arrivals import NEW, Arrival, Arrivals, Places
from ui.features.record.importing import Tally, things
from ui.kit import widgets
from ui.kit.i18n import _, isolated, listed
from ui.kit.markup import Markup, tag
from ui.kit.portraits import portrait
from ui.model import kinds
from ui.model.seats import LONGEST_NAME
from ui.shell.context import Context
from ui.shell.screen import Dialog


class ImportDialog(Dialog):
    def __init__(
        self, context: Context, found: Archive, arrivals: Arrivals, add: Callable[[Places], object]
    ) -> None:
        super().__init__(context)
        self._found, self._arrivals, self._add = found, arrivals, add
        self._has_tried = False

    def draw(self) -> Markup:
        arrivals = self._arrivals
        fault = self._has_tried and arrivals.fault()
        return widgets.sheet(
            _("Import"),
            tag("p.holds", self._contents()),
            tag("ul.arrivals", (self._person(*numbered) for numbered in enumerate(arrivals.all))),
            arrivals.needs_own_name
            and _name_field(_("And what is your name?"), arrivals.own_name, "own-name"),
            footer=[
                fault and tag("p.arrival-fault", fault, role="alert"),
                widgets.button(_("Cancel"), "close"),
                widgets.button(_("Import"), "confirm", look="primary", id="confirm-import"),
            ],
        )

    def on_who(self, index: str, answer: str) -> None:
        self._arrivals.answer(self._arrivals.all[int(index)], answer)
        self._has_tried = False

    def on_name(self, index: str, name: str) -> None:
        self._arrivals.all[int(index)].name = clean_name(name).strip()

    def on_own_name(self, name: str) -> None:
        self._arrivals.own_name = clean_name(name).strip()

    def on_confirm(self) -> None:
        self._has_tried = True
        if not self._arrivals.fault():
            self.context.navigation.show_dialog(None)
            self._add(self._arrivals.places())

    def _contents(self) -> str:
        found = self._found
        tally = Tally(map(kinds.of, found.shared))
        tally += Tally({kinds.RESULT: len(found.results), kinds.MATCH: len(found.matches)})
        words = _("This file holds {things}.", things=listed(things(tally or Tally([None]))))
        if not found.results:
            return words
        day = self.context.dates.day(found.results[0].finished)
        return f"{words} {_('The last match ended on {day}.', day=day)}"

    def _person(self, index: int, arrival: Arrival) -> Markup | None:
        profile, arrivals = arrival.profile, self._arrivals
        name = isolated(profile.name)
        if arrival.is_certain:
            known = next((p.name for p in arrivals.here if p.id == arrival.answer), "")
            if known and known != profile.name:
                name = _("{name}, who is {known} here", name=name, known=isolated(known))
            return tag("li", portrait(profile.face), tag("span", name)) if name else None
        question = _("Who is {name} here?", name=name) if name else _("Whose matches are these?")
        answers = {"": _("Choose…")} if not arrival.answer else {}
        answers |= {other.id: other.name or _("Me") for other in arrivals.options()}
        answers[NEW] = _("Somebody new")
        options = (
            tag("option", text, value=value, selected=value == arrival.answer)
            for value, text in answers.items()
        )
        choice = tag("select", options, id=f"who-{index}", data_field="who", data_value=index)
        return tag(
            "li",
            bool(name) and portrait(profile.face),
            tag(
                "div",
                tag("label.arrival-field", question, choice),
                arrivals.needs_name(arrival)
                and _name_field(_("Name"), arrival.name, "name", index),
            ),
        )


def _name_field(label: str, name: str, action: str, index: int | None = None) -> Markup:
    field = tag(
        "input",
        id=f"{action}-{index or 0}",
        type="text",
        value=name,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        data_field=action,
        data_value=index,
        data_enter="#confirm-import",
    )
    return tag("label.arrival-field", label, field)
