"""Drawing a deck's garments and faces, with a finger or from a photograph."""

from binascii import a2b_base64

from game.errors import Complaint
from game.scarpe import COLOURS, GARMENTS
from ui.features.decks.bench import Bench
from ui.features.decks.tracing import BLACK, traced
from ui.games.scarpe import art, dolls, felt
from ui.games.scarpe.names import character_name, item_name
from ui.kit import widgets
from ui.kit.colours import colour_name
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class FeltDialog(Dialog):
    def __init__(self, context: Context, bench: Bench) -> None:
        super().__init__(context)
        self._bench, self._subject, self._pen = bench, felt.SUBJECTS[0], str(felt.PENS[2])
        self._edition = 1
        """Changes when the pad must be painted afresh from what is stored."""
        context.page.load_element("felt")

    def draw(self) -> Markup:
        subject, drawing = self._subject, self._bench.deck.drawings.get(self._subject, "")
        is_garment = subject in GARMENTS
        colours = COLOURS[:1] if is_garment else COLOURS
        pens = {
            str(felt.PENS[2 + n]): _("Colour") if is_garment else colour_name(name)
            for n, name in enumerate(colours)
        }
        pens |= {str(felt.PENS[BLACK]): _("Black"), "#ffffff": _("Rubber")}
        caps = (
            tag(
                "button.felt-pen",
                fill == "#ffffff" and icon("eraser"),
                style=f"background:{fill}",
                data_action="pen",
                data_value=fill,
                aria_label=name,
                aria_pressed=fill == self._pen,
            )
            for fill, name in pens.items()
        )
        pad = tag(
            "felt-pad.felt-pad",
            tag("input", type="hidden", data_field="pixels"),
            data_pen=self._pen,
            data_drawing=drawing,
            data_fills=" ".join(fill or str(felt.PENS[2]) for fill in felt.PENS),
            data_edition=self._edition,
            role="img",
            aria_label=_("Draw here: {subject}", subject=self._name(subject)),
        )
        photo = tag("input.cover", type="file", accept="image/*", id="felt-photo")
        return widgets.sheet(
            _("Felt pens"),
            tag(
                "div.felt-subjects",
                map(self._choice, felt.SUBJECTS),
                role="group",
                aria_label=_("What to draw"),
                data_arrows=True,
            ),
            tag(
                "div.felt-easel",
                pad,
                tag("div.felt-pens", caps, role="group", aria_label=_("Felt pens")),
            ),
            is_garment
            and tag(
                "div.felt-colours",
                (art.item(subject, colour) for colour in COLOURS),
                aria_hidden=True,
            ),
            footer=[
                tag("label.button", icon("upload"), tag("span", _("Photo")), photo),
                widgets.button(
                    _("Undo"),
                    "undo-stroke",
                    symbol="undo",
                    aria_disabled=not self._bench.can_undo(subject) or None,
                ),
                widgets.button(
                    _("Clear"), "wipe", symbol="close", aria_disabled=not drawing or None
                ),
            ],
        )

    def on_subject(self, subject: str) -> None:
        self._subject, self._pen, self._edition = subject, str(felt.PENS[2]), self._edition + 1

    def on_pen(self, fill: str) -> None:
        self._pen = fill

    def on_pixels(self, sent: str) -> None:
        """ui/glue/felt.js sends `finger` or `photo` and the pixels, or `unreadable`."""
        source, _space, pixels = sent.partition(" ")
        try:
            if not pixels:
                raise Complaint(
                    "That picture can’t be read. Use a photograph, such as a JPEG or a PNG."
                )
            drawing = traced(a2b_base64(pixels), self._subject in GARMENTS, source == "photo")
        except Complaint as cause:  # the dialog stays open, with what was drawn before
            self.context.notices.post_failure(cause)
            self._edition += 1
            return
        self._bench.paint(self._subject, drawing)
        self._edition += source == "photo"  # the pad has a finger's stroke already, more sharply

    def on_undo_stroke(self) -> None:
        self._bench.undo(self._subject)
        self._edition += 1

    def on_wipe(self) -> None:
        self._bench.paint(self._subject, "")
        self._edition += 1

    def _name(self, subject: str) -> str:
        if subject in GARMENTS:
            return item_name(subject, COLOURS[0])
        return character_name(felt.SUBJECTS.index(subject) - len(GARMENTS))

    def _choice(self, subject: str) -> Markup:
        place = felt.SUBJECTS.index(subject) - len(GARMENTS)
        picture = art.item(subject, COLOURS[0]) if place < 0 else dolls.doll(place, frozenset())
        return tag(
            "button",
            picture,
            data_action="subject",
            data_value=subject,
            aria_label=self._name(subject),
            aria_pressed=subject == self._subject,
        )
