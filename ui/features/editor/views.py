"""The editor's markup."""

from collections import Counter
from collections.abc import Sequence

from game import GAMES
from ui.board.cast import KIND_NAMES, Who, name_tag
from ui.features.editor.sketch import DISCARDED, DRAWN, GAME, Sketch
from ui.games.coloretto import tray
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Child, Markup, tag
from ui.model.seats import REMOTE
from ui.play import values
from ui.play.verdicts import Verdict


def place_names(sketch: Sketch, cast: Sequence[Who]) -> dict[str, str]:
    names = {f"seat{seat}": who.name for seat, who in enumerate(cast)}
    names |= {f"row{row}": _("Row {row}", row=row + 1) for row in sketch.rows}
    return names | {DRAWN: _("Drawn card"), DISCARDED: _("Out of the game")}


def places(sketch: Sketch, cast: Sequence[Who], chosen: str, scores: Sequence[int]) -> Child:
    names = place_names(sketch, cast)

    def place(key: str, cards: Child, label: Child = None, more: Child = None) -> Markup:
        pick = tag(
            "button.spot-name",
            label or names[key],
            data_action="place",
            data_value=key,
            id=f"place-{key}",
            aria_pressed=key == chosen,
        )
        kind = "li.spot.filling" if key == chosen else "li.spot"
        return tag(kind, pick, tag("span.spot-cards", cards), more)

    def seat(n: int) -> Markup:
        label = name_tag(cast[n]), bool(scores) and tag("b", widgets.points(scores[n]))
        turn = widgets.tool(
            _("{name} is to move", name=cast[n].name),
            "mover",
            "play",
            id=f"mover-{n}",
            data_value=n,
            aria_pressed=n == sketch.mover,
        )
        return place(
            f"seat{n}", tray.stacks(Counter(sketch.at(f"seat{n}")), f"seat{n}"), label, turn
        )

    def row(n: int) -> Markup:
        key, takers = (
            f"row{n}",
            {f"{n} {s}": _("Taken by {name}", name=who.name) for s, who in enumerate(cast)},
        )
        free = (
            [tag("i.vacancy")]
            * (sketch.capacities[n] - len(sketch.at(key)))
            * (n not in sketch.takers)
        )
        state = widgets.select(
            names[key],
            "taker",
            {f"{n} ": _("On the table"), **takers},
            f"{n} {sketch.takers.get(n, '')}",
        )
        return place(
            key, [*(tray.stack(card, 1, key) for card in sketch.at(key)), *free], more=state
        )

    others = (place(key, tray.stacks(Counter(sketch.at(key)), key)) for key in (DRAWN, DISCARDED))
    has_discards = len(sketch.rows) > sketch.players or bool(sketch.at(DISCARDED))
    return (
        tag("ul.spots", map(seat, range(sketch.players)), aria_label=_("Players")),
        tag(
            "ul.spots.on-felt",
            map(row, sketch.rows),
            [*others][: 1 + has_discards],
            aria_label=_("Table"),
        ),
    )


def settings(sketch: Sketch) -> Markup:
    ends = {"": _("As far off as it can be"), "-1": _("This is the last round")}
    ends |= {
        str(count): str(count)
        for count in range(max(sum(sketch.unseen.values()), (sketch.until or 0) + 1))
    }
    until = widgets.select("", "until", ends, "" if sketch.until is None else str(sketch.until))
    options = (
        widgets.choice(
            _(text.label),
            "option",
            {
                f"{name} {n}": _(text.values[value][0])
                for n, value in enumerate(GAMES[GAME].choices[name])
            },
            f"{name} {GAMES[GAME].choices[name].index(sketch.options[name])}",
        )
        for name, text in page_of(GAME).options.items()
    )
    label = tag("span.choice-label", _("Cards until the last round"))
    return tag("div.sketch-options", tag("label.choice", label, until), options)


def rivals(cast: Sequence[Who], kinds: Sequence[str]) -> Child:
    def seat(n: int) -> Markup:
        names = {f"{n} {kind}": _(name) for kind, name in KIND_NAMES.items() if kind != REMOTE}
        return tag(
            "label.choice",
            tag("span.choice-label", cast[n].name),
            widgets.select("", "rival", names, f"{n} {kinds[n]}"),
        )

    return map(seat, range(len(cast)))


def verdicts(found: Sequence[Verdict]) -> Markup:
    def line(one: Verdict) -> Markup:
        figure = tag(f"b.judged.judged-{one.value['verdict']}", values.in_words(one.value))
        return tag("li", tag("strong", one.action), " ", figure, tag("p.note", one.why))

    return tag("ol.move-verdicts", map(line, found))
