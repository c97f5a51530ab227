"""The page of your record."""

import asyncio
import time
from collections.abc import Iterable

import game
from ui.board.cast import KIND_NAMES
from ui.features.record import archive, tally
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag
from ui.model import results
from ui.model.results import Result
from ui.shell.context import Context
from ui.shell.device import Upload
from ui.shell.screen import Screen

PAGE_LENGTH = 20
BETWEEN_BREATHS = 200
"""Results handled before the browser gets a turn, so that a long history never freezes it."""


class RecordPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.results: list[Result] = []
        self.tallies: dict[str, tuple[tally.Tally, dict[str, tally.Tally]]] = {}
        self.first_shown = 0
        self.imported: tuple[int, int] | None = None
        """How many results the last import added, and how many were here already."""

    @property
    def link(self) -> str:
        return "page=record"

    @property
    def title(self) -> str:
        return _("Your record")

    def start(self) -> None:
        self.results = results.newest_first(self.context.store)
        for name in game.GAMES:
            of_game = [result for result in self.results if result.game == name]
            self.tallies[name] = tally.tally(of_game), tally.by_level(of_game)

    def draw(self) -> Markup:
        nothing = tag("p.callout", _("Finish a match and it will appear here."))
        content = (
            [map(self._summary, game.GAMES), self._past_matches()] if self.results else nothing
        )
        transfer = tag(
            "div.actions",
            bool(self.results) and widgets.button(_("Export"), "export", symbol="download"),
            widgets.upload(_("Import"), "import"),
        )
        note = _(
            "Your record stays on this device. A level is the strongest computer at the table. "
            "Matches with hints or undo count as played, but not for wins or streaks."
        )
        return join(
            widgets.top_bar(self.title, widgets.tool(_("Settings"), "settings", "settings")),
            tag(
                "main.page",
                transfer,
                tag("p.imported", self._import_report(), role="status"),
                content,
                tag("p.note", note),
            ),
        )

    def on_turn_to(self, first: str) -> None:
        self.first_shown = int(first)

    def on_reopen(self, index: str) -> None:
        self.context.navigation.go(self.results[int(index)].recording().link())

    def on_export(self) -> None:
        self.context.files.download(
            time.strftime("settecolori-record-%Y-%m-%d.json"), archive.write(self.results)
        )

    async def on_import(self, file: Upload) -> None:
        self.imported = None
        archive.check_size(file.size)
        found, added = archive.read(await file.read()), 0
        for index, result in enumerate(found):
            added += results.add(self.context.store, result)
            if index % BETWEEN_BREATHS == 0:
                await asyncio.sleep(0)
        self.imported = added, len(found) - added
        self.start()

    def _import_report(self) -> str:
        if self.imported is None:
            return ""
        return _(
            "Added: {added}. Already here: {known}.", added=self.imported[0], known=self.imported[1]
        )

    def _summary(self, name: str) -> Markup:
        overall, levels = self.tallies[name]
        if not overall.played:
            return join()
        headlines = {
            _("played"): overall.played,
            _("won"): overall.won,
            _("wins in a row"): overall.streak,
            _("longest streak"): overall.longest_streak,
        }
        rows: Iterable[list[Child]] = (
            [
                _(KIND_NAMES[level]),
                t.played,
                t.won,
                t.assisted,
                "–" if t.best is None else widgets.points(t.best),
            ]
            for level, t in levels.items()
            if t.played
        )
        headings = [_("Level"), _("Played"), _("Won"), _("Assisted"), _("Best")]
        return tag(
            "section.summary",
            tag("h2", page_of(name).title),
            tag(
                "ul.headlines",
                (tag("li", tag("strong", n), label) for label, n in headlines.items()),
            ),
            widgets.data_table(_("{game} by level", game=page_of(name).title), headings, rows),
        )

    def _past_matches(self) -> Markup:
        first, count = self.first_shown, len(self.results)
        shown = range(first, min(first + PAGE_LENGTH, count))
        pager = tag(
            "div.actions",
            widgets.tool(
                _("Newer"),
                "turn-to",
                "previous",
                enabled=first > 0,
                id="newer",
                data_value=first - PAGE_LENGTH,
            ),
            tag("span.note", f"{first + 1}–{shown.stop} / {count}"),
            widgets.tool(
                _("Older"),
                "turn-to",
                "next",
                enabled=shown.stop < count,
                id="older",
                data_value=shown.stop,
            ),
        )
        return tag(
            "section.summary",
            tag("h2", ngettext("{count} past match", "{count} past matches", count)),
            tag("ol.past", map(self._past_match, shown)),
            count > PAGE_LENGTH and pager,
        )

    def _past_match(self, index: int) -> Markup:
        result = self.results[index]
        seat, level = tally.own_seat(result), tally.level(result)
        won = tally.is_win(result)
        facts = [
            time.strftime("%Y-%m-%d", time.localtime(result.finished)),
            _(KIND_NAMES[level]) if level and seat is not None else _("With friends"),
            result.daily and _("Daily deal"),
            result.assisted and _("Assisted"),
        ]
        scores = (
            tag("strong" if i == seat else "span", widgets.points(s))
            for i, s in enumerate(result.scores)
        )
        return tag(
            "li",
            tag(
                "button.won" if won else "button",
                tag(
                    "span.place",
                    icon("trophy" if won else "cards"),
                    won and widgets.spoken(_("Won")),
                ),
                tag(
                    "span.facts",
                    tag("strong", page_of(result.game).title),
                    tag("span.note", " · ".join(f for f in facts if f)),
                ),
                tag("span.scores", scores),
                data_action="reopen",
                data_value=index,
            ),
        )
