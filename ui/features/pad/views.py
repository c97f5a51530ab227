"""The score pad's markup."""

from collections import Counter
from collections.abc import Sequence

from game.coloretto import scoring
from ui.board import result
from ui.board.cast import Who, cast_of
from ui.features.pad.evening import BOX, PLAYERS, Evening
from ui.games.coloretto import tray
from ui.games.coloretto.names import card_name
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model.seats import HUMAN, LONGEST_NAME, Seat
from ui.shell.dates import Dates


def cast_at(evening: Evening) -> list[Who]:
    return cast_of([Seat(HUMAN, name) for name in evening.names])


def champion(evening: Evening) -> str:
    return result.verdict(cast_at(evening), evening.totals, series=len(evening.matches) > 1)


def opening(names: Sequence[str], table: str, known: Sequence[str]) -> Child:
    """`known` are the profiles' names."""
    option = page_of("coloretto").options["table"]
    fields = (
        widgets.text_field(
            _("Player {number}", number=n + 1),
            "name",
            name,
            LONGEST_NAME,
            id=f"name-{n}",
            data_value=n,
            list="profiles",
        )
        for n, name in enumerate(names)
    )
    return (
        tag(
            "p", _("Playing Coloretto with the boxed cards? Tap in each hand, and it is added up.")
        ),
        widgets.choice(_("Players"), "players", {str(n): str(n) for n in PLAYERS}, str(len(names))),
        tag("div.pad-names", fields),
        tag("datalist", (tag("option", value=name) for name in known), id="profiles"),
        widgets.choice(
            _(option.label), "table", {str(k): _(v[0]) for k, v in option.values.items()}, table
        ),
        widgets.button(_("Start"), "begin", symbol="play", look="primary"),
    )


def earlier(evenings: Sequence[Evening], dates: Dates) -> Markup:
    def line(evening: Evening) -> Markup:
        state = _("Not finished") if evening.next_hand else champion(evening)
        facts = f"{listed([who.name for who in cast_at(evening)])} · {dates.moment(evening.began)}"
        words = tag("span", tag("strong", state), tag("span.note", facts))
        removal = widgets.remover(_("Delete"), "delete", evening.id)
        return widgets.stored_row((icon("log"), words), "open", evening.id, removal)

    return join(
        bool(evenings)
        and tag("section.saves", tag("ul", map(line, evenings)), aria_label=_("Earlier evenings"))
    )


def sheet(evening: Evening) -> Child:
    cast, coming, totals = cast_at(evening), evening.next_hand, evening.totals

    def cell(match: int, player: int) -> Markup:
        hand = evening.matches[match][player]
        shown = "·" if hand is None else widgets.points(evening.score(hand))
        name = f"{hand_name(evening, match, player)}: {_('not entered') if hand is None else shown}"
        return tag(
            "button.pad-cell",
            shown,
            data_action="enter",
            data_value=f"{match} {player}",
            aria_label=name,
        )

    matches = range(len(evening.matches))
    rows = (
        [
            tag("bdi.pad-player", cast[p].name),
            *(cell(m, p) for m in matches),
            tag("strong", widgets.points(totals[p])),
        ]
        for p, _place in (result.ranked(totals) if not coming else enumerate(totals))
    )
    table = widgets.data_table(
        _("Tap a score to correct it."), [_("Player"), *(m + 1 for m in matches), _("Total")], rows
    )
    slips = (too_many(evening, match) for match in matches)
    if coming:
        label = _("Score match {number}", number=coming[0] + 1)
        enter = widgets.button(label, "enter", f"{coming[0]} {coming[1]}", look="primary")
        is_between = coming[0] > 0 and all(
            hand is None for m in evening.matches[coming[0] :] for hand in m
        )
        return (
            table,
            slips,
            enter,
            is_between and widgets.button(_("End the evening here"), "end", look="quiet"),
        )
    return (
        tag(
            "div.verdict.win",
            tag("span.emblem", icon("trophy")),
            tag("h2", champion(evening), id="status", tabindex=-1),
        ),
        table,
        slips,
        tag(
            "div.actions",
            widgets.button(_("Share"), "share", symbol="share", look="primary"),
            widgets.button(_("A new evening"), "open", "new"),
        ),
    )


def hand_name(evening: Evening, match: int, player: int) -> str:
    return _("{name}, match {number}", name=cast_at(evening)[player].name, number=match + 1)


def entry(evening: Evening, match: int, player: int) -> Child:
    hand = evening.matches[match][player] or {}
    stacks = scoring.breakdown(hand, evening.table)

    def term(points: int, *cards: Child) -> Markup:
        return tag(
            "li.against" if points < 0 else "li",
            tag("span", cards),
            tag("b", widgets.signed(points)),
        )

    terms = [
        term(
            s.points,
            bool(s.cards) and tray.stack(s.colour, s.cards),
            bool(s.jokers) and tray.stack("joker", s.jokers),
        )
        for s in stacks
    ]
    if count := hand.get("plus2"):
        terms.append(term(count * scoring.PLUS2_POINTS, tray.stack("plus2", count)))
    held = sum(Counter(hand).values())
    done = widgets.button(_("Next"), "next", symbol="next", id="next-hand")
    return (
        tag(
            "h2.pad-hand",
            tag("span", hand_name(evening, match, player)),
            tag("output", widgets.points(evening.score(hand))),
            id="status",
            tabindex=-1,
        ),
        tag("ul.pad-terms", terms),
        tag(
            "p.note",
            _("Tap a card above to take it away.")
            if held
            else _("Tap each card that this player holds."),
        ),
        too_many(evening, match),
        tray.tray(
            evening.left(match),
            (tag("span", ngettext("{count} card", "{count} cards", held)), done),
            may_overdraw=True,
        ),
    )


def too_many(evening: Evening, match: int) -> Markup:
    lines = (
        _(
            "Match {number} has {count} of this card, and the box only {most}: {card}.",
            number=match + 1,
            count=BOX[card] - left,
            most=BOX[card],
            card=card_name(card),
        )
        for card, left in evening.left(match).items()
        if left < 0
    )
    return join([tag("p.pad-slip", line, role="alert") for line in lines])


def as_text(evening: Evening) -> str:
    cast, totals = cast_at(evening), evening.totals
    lines = (
        f"{place}. {cast[player].plain_name}: {totals[player]}"
        f" ({', '.join(str(evening.score(match[player])) for match in evening.matches)})"
        for player, place in result.ranked(totals)
    )
    return "\n".join([f"Coloretto · {champion(evening)}", *lines])
