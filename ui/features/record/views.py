"""The markup of a player's sums."""

from collections.abc import Iterable

from game.rivals import rung
from ui.board.cast import cast_of, name_tag
from ui.features.record.chart import rating_chart
from ui.features.record.played import WITH_PEOPLE
from ui.features.record.tally import HeadToHead, History, Summary
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Child, Markup, join, tag
from ui.model.seats import Seat
from ui.shell.dates import Dates


def summary(name: str, history: History, progress: Markup, dates: Dates) -> Markup:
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
        rating_chart(name, history.ratings.courses[name, history.profile.id], dates),
        _opponents(name, sums),
        progress,
    ]
    title = tag("h2", page_of(name).title)
    return tag("section.summary", title, bool(overall.played) and own, _duels(sums.head_to_head))


def _opponents(name: str, sums: Summary) -> Markup:
    kinds = sorted(sums.against, key=lambda kind: -1 if kind == WITH_PEOPLE else rung(kind))
    rows: Iterable[list[Child]] = (
        [
            _("People") if kind == WITH_PEOPLE else name_tag(cast_of([Seat(kind)])[0]),
            (t := sums.against[kind]).played,
            t.won,
            t.uncounted,
            "–" if t.best is None else widgets.points(t.best),
        ]
        for kind in kinds
    )
    headings = [_("Against"), _("Played"), _("Won"), _("Not counted"), _("Best")]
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
