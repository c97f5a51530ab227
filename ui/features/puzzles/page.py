"""The page that offers each game's daily puzzle, and the next one for this player."""

from game.puzzles.puzzle import Puzzle, puzzles_of
from game.registry import WITH_PUZZLES
from ui.features.puzzles import progress, words
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
from ui.model import days, links
from ui.shell.context import Context
from ui.shell.screen import Dialog, Screen

LINK = "page=puzzles"


class PuzzlesPage(Screen):
    def __init__(self, context: Context, _parameters: links.Parameters) -> None:
        super().__init__(context)
        self._results: progress.Results = {}

    @property
    def link(self) -> str:
        return LINK

    @property
    def title(self) -> str:
        return _("Puzzles")

    def start(self) -> None:
        self.refresh()
        self.follow_the_date()

    def refresh(self) -> None:
        self._results = progress.results_of(self.context)
        for name in WITH_PUZZLES:
            progress.note_earlier_days(self.context, name, self._results)

    def draw(self) -> Markup:
        note = _(
            "Each puzzle is a moment from a match, with one move clearly the best. They get harder "
            "as you solve them, and they don’t count in your record."
        )
        body = tag("main.page.puzzles", map(self._set_of, WITH_PUZZLES), tag("p.note", note))
        return join(widgets.top_bar(self.title), body)

    def on_themes(self, name: str) -> None:
        self.context.navigation.show_dialog(ThemesDialog(self.context, name, self._results))

    def _set_of(self, name: str) -> Markup:
        page, results, puzzles = page_of(name), self._results, puzzles_of(name)
        solved = sum(progress.is_solved(results, puzzle) for puzzle in puzzles)
        level, daily = progress.level(name, results), progress.daily(name, days.today())
        own = self.context.store, self.context.preferences.profile, days.puzzles_of(name)
        is_done, streak = days.on_the_day(*own, str(days.today())), days.streak(*own)
        run = ngettext("{count} day in a row", "{count} days in a row", streak)

        def button(label: str, puzzle: Puzzle, symbol: str, look: str = "") -> Markup:
            spoken = f"{label}: {page.title}"
            return widgets.button(
                label, "follow", link_to(puzzle), symbol=symbol, look=look, aria_label=spoken
            )

        tally = _("{solved} of {count} solved", solved=solved, count=len(puzzles))
        return tag(
            "section.puzzle-set",
            tag("div.puzzle-set-cards", map(widgets.card, page.cover()[1:4])),
            tag(
                "div.puzzle-set-words",
                tag("h2", page.title),
                tag("p", words.stars(level), " ", words.difficulty(level)),
                tag("progress", value=solved, max=len(puzzles), aria_hidden=True),
                tag("p.note", tally),
                streak > 0 and tag("p.puzzle-streak", icon("flame"), run),
            ),
            tag(
                "div.actions",
                button(_("Next puzzle"), progress.next_puzzle(name, results), "play", "primary"),
                button(
                    _("Today’s: solved") if is_done else _("Today’s puzzle"),
                    daily,
                    "check" if is_done else "calendar",
                ),
                widgets.button(
                    _("By theme"),
                    "themes",
                    name,
                    look="quiet",
                    aria_label=f"{_('By theme')}: {page.title}",
                ),
            ),
        )


class ThemesDialog(Dialog):
    def __init__(self, context: Context, name: str, results: progress.Results) -> None:
        super().__init__(context)
        self._name, self._results = name, results

    def draw(self) -> Markup:
        def line(key: str, title: str) -> Markup:
            own = [puzzle for puzzle in puzzles_of(self._name) if puzzle.theme == key]
            solved = sum(progress.is_solved(self._results, puzzle) for puzzle in own)
            tally = tag("span.note", _("{solved} of {count} solved", solved=solved, count=len(own)))
            link = links.write({"puzzle": self._name, "topic": key})
            return tag(
                "button.button", tag("span", title), tally, data_action="follow", data_value=link
            )

        themes = page_of(self._name).puzzle_words().THEMES.items()
        lines = (line(key, _(theme.title)) for key, theme in themes)
        return widgets.sheet(_("By theme"), tag("div.puzzle-themes", lines))


def link_to(puzzle: Puzzle, topic: str = "") -> str:
    return links.write({"puzzle": puzzle.id} | ({"topic": topic} if topic else {}))
