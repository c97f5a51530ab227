"""What stands above the preview, and is not printed."""

from ui.features.printing.slips import MOST_PUPILS
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Child, Markup, tag

PUBLISHER = "https://abacusspiele.de/"
STYLES = {"colour": N_("In colour"), "outline": N_("To colour in"), "blank": N_("To draw")}


def controls(paper: str, style: str, decks: Child, pupils: int) -> Markup:
    papers = {"a4": "A4", "letter": "Letter"}
    sizes = {"0": _("No")} | {str(count): str(count) for count in range(1, MOST_PUPILS + 1)}
    styles = {name: _(label) for name, label in STYLES.items()}
    return tag(
        "div.print-controls",
        tag("p", _("Make From Shoes to Hat at home: all 56 cards, and the rules on one page.")),
        tag(
            "div.print-choices",
            widgets.choice(_("Paper"), "paper", papers, paper),
            widgets.choice(_("Pictures"), "style", styles, style),
            style == "blank"
            and tag(
                "label.choice",
                tag("span.choice-label", _("Slips for a class")),
                widgets.select("", "pupils", sizes, str(pupils)),
            ),
            decks,
            widgets.button(_("Print"), "print", symbol="print", look="primary"),
        ),
        tag(
            "p.note",
            _(
                "Print one-sided at 100%, with no margins, and cut from mark to mark: the cards "
                "are 63 × 88 mm. Margins make them a little smaller. Thick paper works best."
            ),
        ),
        tag(
            "p.note.print-publisher",
            tag("span", _("Coloretto is a published game, so it has no deck to print.")),
            widgets.outside_link(_("Get it from ABACUSSPIELE"), PUBLISHER),
        ),
    )
