"""The markup of a player's sums and past matches."""

from collections.abc import Iterable, Sequence

from game.rivals import rung
from ui.board.cast import KIND_NAMES, cast_of, name_tag
from ui.features.record.chart import rating_chart
from ui.features.record.played import WITH_PEOPLE, Played
from ui.features.record.tally import HeadToHead, History, Summary
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, isolated, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model.seats import Seat
from ui.shell.dates import Dates

PAGE_LENGTH = 20


def summary(name: str, history: History, dates: Dates) -> Markup:
    sums = history.summaries[name]
    overall = sums.overall
    if not overall.played and not sums.head_to_head.pairs:
        return join()
    headlines = {
        ngettext("played", "played", overall.played): overall.played,
        ngettext("won", "won", overall.won): overall.won,
        ngettext("win in a row", "wins in a row", overall.streak): overall.streak,
        _("longest streak"): overall.longest_streak,
    }
    own = [
        tag("ul.headlines", (tag("li", tag("strong", n), label) for label, n in headlines.items())),
        rating_chart(name, sums.ratings.courses[history.profile.id], dates),
        _opponents(name, sums),
    ]
    title = tag("h2", page_of(name).title)
    return tag("section.summary", title, bool(overall.played) and own, _duels(sums.head_to_head))


def past_matches(matches: Sequence[Played], first: int, dates: Dates) -> Markup:
    shown, count = matches[first : first + PAGE_LENGTH], len(matches)
    stop = first + len(shown)

    def turn(label: str, symbol: str, to: int) -> Markup:
        return widgets.tool(
            label, "turn-to", symbol, enabled=0 <= to < count, id=symbol, data_value=to
        )

    pager = tag(
        "div.actions",
        turn(_("Newer"), "previous", first - PAGE_LENGTH),
        tag("span.note", f"{first + 1}–{stop} / {count}"),
        turn(_("Older"), "next", stop),
    )
    return tag(
        "section.summary",
        tag(
            "div.past-head",
            tag("h2", ngettext("{count} past match", "{count} past matches", count)),
            count > 1 and widgets.button(_("Delete…"), "delete-many", look="quiet"),
        ),
        tag("ol.past", (_past_match(played, dates) for played in shown)),
        count > PAGE_LENGTH and pager,
    )


def _opponents(name: str, sums: Summary) -> Markup:
    kinds = sorted(sums.against, key=lambda kind: -1 if kind == WITH_PEOPLE else rung(kind))
    rows: Iterable[list[Child]] = (
        [
            _("People") if kind == WITH_PEOPLE else name_tag(cast_of([Seat(kind)])[0]),
            (t := sums.against[kind]).played,
            t.won,
            t.assisted,
            "–" if t.best is None else widgets.points(t.best),
        ]
        for kind in kinds
    )
    headings = [_("Against"), _("Played"), _("Won"), _("Assisted"), _("Best")]
    return widgets.data_table(_("{game} by opponent", game=page_of(name).title), headings, rows)


def _duels(duels: HeadToHead) -> Markup:
    def duel(first: str, second: str) -> Markup:
        ahead, tied, behind = (duels.pairs[first, second][lead] for lead in (1, 0, -1))
        return tag(
            "li",
            tag("bdi", duels.names[first] or _("You")),
            tag("strong", f" {ahead} – {behind} "),
            tag("bdi", duels.names[second] or _("You")),
            bool(tied) and tag("span.note", " ", ngettext("{count} tie", "{count} ties", tied)),
        )

    pairs = sorted(duels.pairs, key=lambda pair: -duels.pairs[pair].total())
    items = tag("ul.duel-list", (duel(*pair) for pair in pairs))
    return join(bool(pairs) and tag("div.duels", tag("h3", _("Head to head")), items))


def _past_match(played: Played, dates: Dates) -> Markup:
    result, won = played.result, played.is_win
    title, day = page_of(result.game).title, dates.day(result.finished)
    facts = [
        day,
        _company(played),
        result.daily and _("Daily deal"),
        result.assisted and _("Assisted"),
    ]
    scores = (
        [" ", tag("strong" if seat == played.seat else "span", widgets.points(score))]
        for seat, score in enumerate(result.scores)
    )
    return tag(
        "li",
        tag(
            "button.reopen.won" if won else "button.reopen",
            tag("span.place", icon("trophy" if won else "cards"), won and widgets.spoken(_("Won"))),
            tag(
                "span.facts",
                tag("strong", title),
                tag("span.note", " · ".join(f for f in facts if f)),
            ),
            tag("span.scores", scores),
            data_action="reopen",
            data_value=result.id,
        ),
        widgets.tool(
            f"{_('Delete the match')}: {title}, {day}",
            "delete",
            "close",
            id=None,
            data_value=result.id,
        ),
    )


def _company(played: Played) -> str:
    if played.against != WITH_PEOPLE:
        return _(KIND_NAMES[played.against])
    names = {seat: isolated(played.name_in(seat)) for seat in played.people}
    if not any(name for seat, name in names.items() if seat != played.seat):
        return _("With friends")
    return listed(
        [
            name or (_("You") if seat == played.seat else _("Player {number}", number=seat + 1))
            for seat, name in names.items()
        ]
    )
