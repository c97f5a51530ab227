"""The rules for a real table, on one page, with a QR code that leads to the site."""

from ui.games.scarpe import examples
from ui.games.scarpe.about import TITLE
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.kit.qr import qr_code


def rule_sheet(style: str, deck_title: str, site_url: str) -> Markup:
    key = (
        _("Colour each garment to suit its symbol:")
        if style == "outline"
        else _("Each colour has its own symbol:")
    )
    return tag(
        "article.rule-sheet",
        tag("h2", _(TITLE), deck_title and tag("bdi", deck_title)),
        tag("p", _("For 2 to 4 players. Match cards to win them, and dress the four animals.")),
        _drawing() if style == "blank" else [tag("p", key), examples.colour_key()],
        _section(
            _("Getting ready"),
            _(
                "Put the four characters to one side, face up. Shuffle the other cards, turn four "
                "face up on the table and share out the rest equally."
            ),
        ),
        _section(
            _("On your turn"),
            _(
                "Play one card. It captures every table card that has the same total (the number "
                "in the middle), or the same garment in the same colour. Put them all face down on "
                "your pile, with the card you played."
            ),
        ),
        tag("div.rule-sheet-examples", examples.match_by_total(), examples.match_by_item()),
        tag("p", _("If you can capture, you must. If you can’t, leave any card on the table.")),
        _section(
            _("The characters"),
            _(
                "When your pile holds all seven things that a character wears, in the right "
                "colours, show those cards and take the character. The amounts don’t matter."
            ),
        ),
        _section(
            _("Who wins"),
            _(
                "Play until every hand is empty. Score 1 point for each card in your pile and 10 "
                "for each character. The highest score wins, and a tie is a shared win."
            ),
        ),
        tag(
            "div.rule-sheet-link",
            qr_code(site_url),
            tag("p", tag("strong", _("Play on a screen, or read the full rules:")), site_url),
        ),
    )


def _drawing() -> list[Markup]:
    return _section(
        _("Drawing the cards"),
        _(
            "In each quarter, draw one garment 1 to 7 times, in a colour of the rainbow. On a "
            "card, the garments, the colours and the amounts must all differ. Write the total in "
            "the middle. Use every amount, and every garment in every colour. Dress each "
            "character in all seven colours, and no two in the same thing."
        ),
    )


def _section(title: str, text: str) -> list[Markup]:
    return [tag("h3", title), tag("p", text)]
