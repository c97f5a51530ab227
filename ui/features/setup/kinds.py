"""Choosing who plays in a seat: a person, or an animal by its face."""

from game import RIVALS
from ui.board.cast import KIND_NAMES, face, first_name
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model.seats import HUMAN, REMOTE


def opener(seat: int, kind: str, is_open: bool) -> Markup:
    return tag(
        "button.button.kind",
        _picture(kind),
        icon("next"),
        id=f"kind-{seat}",
        data_action="choose-kind",
        data_value=seat,
        aria_label=f"{_question(seat)}: {_(KIND_NAMES[kind])}",
        aria_expanded=is_open,
    )


def choices(seat: int, chosen: str, offers_remote: bool) -> Markup:
    def choice(kind: str, label: str) -> Markup:
        return tag(
            "button",
            _picture(kind),
            tag("span", label),
            data_action="kind",
            data_value=f"{seat}={kind}",
            aria_label=_(KIND_NAMES[kind]),
            aria_pressed=kind == chosen,
        )

    people = (HUMAN, REMOTE) if offers_remote else (HUMAN,)
    return tag(
        "div.kinds",
        tag("div.kinds-of-people", (choice(kind, _(KIND_NAMES[kind])) for kind in people)),
        tag("div.animals", (choice(rival, first_name(rival)) for rival in RIVALS)),
        tag("p.note", _("Pio suits small children, and each animal is tougher than the last.")),
        role="group",
        aria_label=_question(seat),
        data_arrows=True,
    )


def _question(seat: int) -> str:
    return _("Who plays in seat {number}", number=seat + 1)


def _picture(kind: str) -> Markup:
    return face(kind) if kind in RIVALS else icon("person" if kind == HUMAN else "link")
