"""The list of past matches and series."""

from collections.abc import Collection, Iterable, Sequence

from ui.features.record.played import Played
from ui.features.record.series import Series
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, isolated, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model.results import Result
from ui.shell.dates import Dates

PAGE_LENGTH = 20


def past_matches(
    entries: Sequence[Played | Series], first: int, opened: Collection[str], dates: Dates
) -> Markup:
    shown, length = entries[first : first + PAGE_LENGTH], len(entries)
    count = sum(len(entry.matches) if isinstance(entry, Series) else 1 for entry in entries)
    stop = first + len(shown)

    def turn(label: str, symbol: str, to: int) -> Markup:
        return widgets.tool(
            label, "turn-to", symbol, enabled=0 <= to < length, id=symbol, data_value=to
        )

    pager = tag(
        "div.actions",
        turn(_("Newer"), "previous", first - PAGE_LENGTH),
        tag("span.note", f"{first + 1}–{stop} / {length}"),
        turn(_("Older"), "next", stop),
    )
    rows = (
        _series(entry, entry.id in opened, dates)
        if isinstance(entry, Series)
        else _match(entry, page_of(entry.result.game).title, dates)
        for entry in shown
    )
    return tag(
        "section.summary",
        tag(
            "div.past-head",
            tag("h2", ngettext("{count} past match", "{count} past matches", count)),
            count > 1 and widgets.button(_("Delete…"), "delete-many", look="quiet"),
        ),
        tag("ol.past", rows),
        length > PAGE_LENGTH and pager,
    )


def _match(played: Played, title: str, dates: Dates) -> Markup:
    result, day = played.result, dates.day(played.result.finished)
    facts = [day, result.daily and _("Daily deal"), *_blemishes([result])]
    return tag(
        "li",
        _row(
            played.is_win,
            "cards",
            [tag("strong", title), tag("span.note", " · ".join(filter(None, facts)))],
            _scores(played, result.scores),
            data_action="reopen",
            data_value=result.id,
        ),
        _delete(f"{_('Delete the match')}: {title}, {day}", "delete", result.id),
    )


def _series(series: Series, is_open: bool, dates: Dates) -> Markup:
    last = series.last
    title, day = page_of(last.result.game).title, dates.day(last.result.finished)
    size = _("Series of {length}", length=series.length)
    facts = [day, size, *_blemishes([played.result for played in series.matches])]
    matches = (
        _match(played, _("Match {number}", number=played.result.place_in_series[1] + 1), dates)
        for played in series.matches
    )
    return tag(
        "li.past-series",
        _row(
            series.is_win,
            "log",
            [tag("strong", title), tag("span.note", " · ".join(facts))],
            join(
                _scores(last, series.totals),
                tag("span.champion", tag("span", _verdict(series)), icon("next")),
            ),
            data_action="open-series",
            data_value=series.id,
            aria_expanded=is_open,
        ),
        _delete(f"{_('Delete the series')}: {title}, {day}", "delete-series", series.id),
        is_open and tag("ol.past", matches),
    )


def _verdict(series: Series) -> str:
    if not (names := [isolated(series.last.labels[seat]) for seat in series.champions]):
        return _("Matches: {count} of {length}", count=len(series.matches), length=series.length)
    return ngettext("Champion: {names}", "Champions: {names}", len(names), names=listed(names))


def _row(is_win: bool, symbol: str, heading: Child, below: Child, **attributes: object) -> Markup:
    return tag(
        "button.reopen.won" if is_win else "button.reopen",
        tag(
            "span.place", icon("trophy" if is_win else symbol), is_win and widgets.spoken(_("Won"))
        ),
        tag("span.facts", tag("span.past-title", heading), below),
        **attributes,
    )


def _delete(label: str, action: str, value: str) -> Markup:
    return widgets.tool(label, action, "close", id=None, data_value=value)


def _scores(played: Played, scores: Sequence[int]) -> Markup:
    """Every seat's name beside its score, the highest first."""
    labels = played.labels
    return tag(
        "span.past-scores",
        (
            tag(
                "strong" if seat == played.seat else "span",
                [" ", tag("bdi", labels[seat]), " ", tag("b", widgets.points(scores[seat]))],
            )
            for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat])
        ),
    )


def _blemishes(results: Iterable[Result]) -> list[str]:
    """Why they don't count, if they don't."""
    found = set[str]()
    for result in results:
        reasons = {
            _("Assisted"): result.assisted,
            _("Known deal"): result.repeated,
            _("Not rated"): result.unrated,
        }
        found |= {reason for reason, holds in reasons.items() if holds}
    return sorted(found)
