"""The page on which a bot is written. None of it runs until a button asks for that."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from game import GAMES
from game.bots import searches
from game.errors import Complaint
from game.match import not_one_of
from game.record import decode
from game.rivals import RIVALS
from ui.features.bots import views
from ui.features.bots.boards import Watching, duel, recording_of
from ui.features.bots.drafts import LONGEST, Draft, source_in
from ui.features.bots.run import GAMES_A_RUN, Run
from ui.features.bots.sandbox import BotFailed, RunningBot
from ui.features.bots.sharing import ShareBot
from ui.features.bots.solutions import RANDOM, SOLUTIONS
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.model import links
from ui.model.session import new_id
from ui.shell import destinations
from ui.shell.confirm import Confirm
from ui.shell.context import Context, Work
from ui.shell.device import Upload
from ui.shell.screen import Screen

PATIENCE, PATIENCE_WITH_A_SEARCH = 20, 180
"""In seconds, for a match."""


class BotsPage(Screen):
    _last_run: ClassVar[dict[str, Run]] = {}
    """By the bot's source, so that it is still there on coming back from the coach."""

    def __init__(self, context: Context, parameters: links.Parameters) -> None:
        super().__init__(context)
        self._owner, self._sandbox = context.preferences.profile, context.sandbox()
        self._drafts = Draft.all(context.store, self._owner)
        game = parameters.get("game", next(iter(SOLUTIONS)))
        if game not in SOLUTIONS:
            raise not_one_of("game", game, tuple(SOLUTIONS))
        self._edition, self._lesson = 0, links.number_in(parameters, "lesson", 1, 5, default=1) - 1
        self._rival, self._players = SOLUTIONS[game][self._lesson].beats or RIVALS[0], 2
        self._working: asyncio.Task[None] | None = None
        self._inner: Screen | None = None
        self._draft: Draft
        self._failed: BotFailed | None
        own = [
            d
            for d in self._drafts
            if parameters.get("bot", d.id) == d.id and parameters.get("game", d.game) == d.game
        ]
        if "code" in parameters:
            self._open(Draft(new_id(), game, source_in(parameters["code"])))
        else:
            self._open(own[0] if own else Draft(new_id(), game, RANDOM))

    @property
    def parts(self) -> Sequence[object]:  # type: ignore[override]
        return (self._inner, *self._inner.parts) if self._inner else ()

    @property
    def link(self) -> str:
        draft, lesson = self._draft, {"lesson": str(self._lesson + 1)} if self._lesson else {}
        if draft.saved or draft.source == RANDOM:
            own = {"bot": draft.id} if draft.saved else {}
            return links.write({"page": "bots", "game": draft.game, **own, **lesson})
        return links.extended(draft.link(), lesson)

    @property
    def title(self) -> str:
        return _("Write a bot")

    @property
    def phase(self) -> str:
        return self._inner.phase if self._inner else "menu"

    def start(self) -> None:
        self.spawn(self._sandbox.prepare())

    def stop(self) -> None:
        self.step_back()
        self._sandbox.discard()
        super().stop()

    def refresh(self) -> None:
        self._drafts = Draft.all(self.context.store, self._owner)
        if newer := next(
            (d for d in self._drafts if d.id == self._draft.id and d.saved > self._draft.saved),
            None,
        ):
            self._draft, self._edition = newer, self._edition + 1

    def step_back(self) -> bool:
        if inner := self._inner:
            self._inner = None
            inner.stop()
        return inner is not None

    def draw(self) -> Markup:
        if self._inner:
            return self._inner.draw()
        draft, failed, is_embedded = self._draft, self._failed, self.context.preferences.is_embedded
        is_running = self._working is not None and not self._working.done()
        games = {name: page_of(name).title for name in SOLUTIONS}
        bar = widgets.top_bar(
            self.title,
            widgets.tool(_("Share"), "share-bot", "share"),
            widgets.tool(_("Download"), "download-bot", "download"),
            widgets.tool(_("Rules"), "rules", "book", data_value=draft.game),
            subtitle="Python",
        )
        work = tag(
            "div.bot-work",
            views.editor(draft.source, self._edition, failed.line if failed else 0),
            views.controls(self._rival, self._players, GAMES[draft.game].player_counts, is_running),
            views.failure(failed) if failed else None,
            is_running and not self._run and tag("p", _("Starting a Python of its own…")),
            views.results(self._run, self._beaten) if self._run and not failed else None,
        )
        teaching = tag(
            "div.bot-teaching",
            widgets.choice(_("Game"), "game", games, draft.game),
            views.lesson(draft.game, self._lesson),
        )
        files = tag(
            "div.bot-files",
            widgets.upload(_("Open a .py file"), "open-file", look="quiet"),
            views.source_link(self.context.address.url()),
            not is_embedded and views.shelf(self._drafts, self.context.dates),
        )
        return join(bar, tag("main.page.bot-page", teaching, work, files))

    def on_source(self, source: str) -> None:
        self._draft = self._draft.kept(self.context.store, self._owner, source=source)
        self._drafts = [self._draft, *(d for d in self._drafts if d.id != self._draft.id)]
        if self._failed:
            self._failed.line = 0

    def on_game(self, game: str) -> None:
        latest = next((draft for draft in self._drafts if draft.game == game), None)
        self._open(latest or Draft(new_id(), game, RANDOM))
        self._players = 2

    def on_lesson(self, number: str) -> None:
        self._lesson, self._players = int(number), 2
        self._rival = SOLUTIONS[self._draft.game][self._lesson].beats or RIVALS[0]

    def on_solution(self) -> None:
        self._open(
            Draft(new_id(), self._draft.game, SOLUTIONS[self._draft.game][self._lesson].code)
        )

    def on_rival(self, rival: str) -> None:
        self._rival = rival

    def on_players(self, count: str) -> None:
        self._players = int(count)

    def on_open_bot(self, draft_id: str) -> None:
        self._open(next(draft for draft in self._drafts if draft.id == draft_id))
        self._players = 2

    async def on_open_file(self, file: Upload) -> None:
        if file.size > LONGEST:
            raise Complaint("That file is too large for a bot: the limit is 100 kB.")
        source = decode(await file.read()).replace("\r\n", "\n").replace("\r", "\n")
        if "\0" in source or not source.strip():
            raise Complaint("That file holds no Python code.")
        self._open(Draft(new_id(), self._draft.game, ""))
        self.on_source(source + "\n")

    def on_delete_bot(self, draft_id: str) -> None:
        def delete() -> None:
            self.context.store.remove(self._draft._replace(id=draft_id).key(self._owner))
            self.refresh()
            if draft_id == self._draft.id:
                self.on_game(self._draft.game)

        warning = N_("Its code will be gone from this device.")
        self.context.navigation.show_dialog(Confirm(self.context, N_("Delete"), warning, delete))

    def on_download_bot(self) -> None:
        self.context.files.download("mybot.py", self._draft.source)

    def on_share_bot(self) -> None:
        self.context.navigation.show_dialog(ShareBot(self.context, self._draft))

    def on_run_bot(self) -> None:
        self._begin(lambda bot, name: self._play(bot, name, [self._rival]))

    def on_climb(self) -> None:
        self._begin(lambda bot, name: self._play(bot, name, RIVALS))

    def on_duel(self) -> None:
        def fail(failure: BotFailed) -> None:
            self._failed = failure
            self.step_back()

        async def sit_down(bot: RunningBot, name: str) -> None:
            self._show(duel(self.context, self._draft.game, name, bot, fail))

        self._begin(sit_down)

    def on_stop_bot(self) -> None:
        if self._working:
            self._working.cancel()
        self._working = None
        self._sandbox.close()

    def on_watch(self, number: str) -> None:
        if run := self._run:
            self._show(Watching(self.context, run.played[int(number)], run.name, run.rival))

    def on_see_fault(self) -> None:
        if self._run and self._failed and self._failed.played:
            self._show(Watching(self.context, self._failed.played, self._run.name, self._run.rival))

    def on_worst_moves(self) -> None:
        if run := self._run:
            worst = min(run.played, key=lambda one: one.scores[one.seat] - max(one.scores))
            self.context.navigation.go(
                destinations.review_link(recording_of(worst, run.name, run.rival))
            )

    def on_to_the_code(self) -> None:
        self.step_back()
        self.context.page.focus("#run")

    def _open(self, draft: Draft) -> None:
        self.on_stop_bot()
        self._draft, self._edition = draft, self._edition + 1
        last = self._last_run.get(draft.source)
        self._run = last if last and last.game == draft.game else None
        self._beaten: list[Run] = []
        self._failed = None

    def _show(self, inner: Screen) -> None:
        self._inner = inner
        inner.start()
        self.context.navigation.add_step()

    def _begin(self, job: Callable[[RunningBot, str], Work]) -> None:
        async def work(source: str) -> None:
            try:
                bot = RunningBot(self._sandbox)
                await job(bot, await bot.load(source))
                if self._run:
                    BotsPage._last_run = {source: self._run}
            except BotFailed as failure:
                self._failed = failure
            finally:
                if self._working is asyncio.current_task():
                    self._working = None

        self.on_stop_bot()
        self._run, self._beaten, self._failed = None, [], None
        self._working = self.spawn(work(self._draft.source))

    async def _play(self, bot: RunningBot, name: str, rivals: Sequence[str]) -> None:
        """Against each in turn, for as long as it wins."""
        for rival in rivals:
            self._beaten += [self._run] if self._run else []
            run = self._run = Run(self._draft.game, rival, self._players, name)
            patience = PATIENCE_WITH_A_SEARCH if searches(rival) else PATIENCE
            while not run.is_over:
                self.context.display.redraw()
                run.played += await bot.play(
                    patience,
                    name=run.game,
                    rival=rival,
                    players=run.players,
                    games=GAMES_A_RUN,
                    first=len(run.played),
                )
            self.context.page.announce(views.standing(run))
            if not run.is_won:
                break
