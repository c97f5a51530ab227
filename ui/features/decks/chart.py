"""A deck's fairness, as a picture and as a sentence."""

from collections.abc import Sequence

from game.scarpe.workshop.verdict import FAIR_SEATS, Trial, least_fair, unfairness, verdict
from ui.kit.i18n import N_, _, listed
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag

SEATS = (N_("first"), N_("second"), N_("third"), N_("fourth"))
TALLEST = 2
"""Times an equal share."""


def answer(trials: Sequence[Trial]) -> Markup:
    kind = verdict(trials)
    symbol = icon("check" if kind == "fair" else "flag")
    return join(tag("p.deck-verdict", symbol, sentence(trials), data_verdict=kind), bars(trials))


def sentence(trials: Sequence[Trial]) -> str:
    kind = verdict(trials)
    if kind == "fair":
        return _("It’s fair: everyone has about the same chance, wherever they sit.")
    if kind == "lopsided":
        return _(
            "Everyone has about the same chance, but with two players the winner is often "
            "{gap} points ahead.",
            gap=trials[0].gap,
        )
    seats = least_fair(trials).seats
    return " ".join(
        [
            _("It’s not fair.") if kind == "unfair" else _("It’s nearly fair."),
            _(
                "With {players} players, the {lucky} wins {most} matches in 100, and the "
                "{unlucky} only {least}.",
                players=len(seats),
                lucky=_(SEATS[seats.index(max(seats))]),
                most=round(max(seats)),
                unlucky=_(SEATS[seats.index(min(seats))]),
                least=round(min(seats)),
            ),
        ]
    )


def key() -> str:
    return _("A bar is one player’s wins in 100 matches, and the line is an equal share.")


def bars(trials: Sequence[Trial]) -> Markup:
    return tag("div.deck-chart", map(_table, trials))


def _table(trial: Trial) -> Markup:
    players = len(trial.seats)
    columns = (
        tag("span", round(share), style=f"--height:{min(1, share * players / 100 / TALLEST):.2f}")
        for share in trial.seats
    )
    shares = listed([f"{round(share)}%" for share in trial.seats])
    return tag(
        "div",
        tag("div.deck-bars", columns, data_uneven=unfairness(trial.seats) > FAIR_SEATS),
        tag("span.note", _("{players} players", players=players)),
        role="img",
        aria_label=_(
            "Wins by seat with {players} players: {shares}", players=players, shares=shares
        ),
        style=f"flex-grow:{players}",
    )
