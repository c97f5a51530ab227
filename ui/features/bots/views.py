"""The markup of the bots' page."""

import re
from collections.abc import Sequence

from game.rivals import RIVALS
from ui.board.cast import KIND_NAMES, face, first_name
from ui.features.bots.drafts import Draft
from ui.features.bots.lessons import LESSONS
from ui.features.bots.run import Run
from ui.features.bots.sandbox import BotFailed
from ui.features.bots.solutions import SOLUTIONS
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.markup import Child, Markup, join, tag
from ui.shell.dates import Dates


def editor(source: str, edition: int, faulty_line: int) -> Markup:
    """ui/glue/bots/editor.js puts CodeMirror in place of the field, and keeps the two alike."""
    label = _("The bot’s code, in Python")
    field = tag(
        "textarea",
        source,
        data_field="source",
        aria_label=label,
        spellcheck="false",
        rows=16,
        autocapitalize="off",
    )
    return tag(
        "code-editor.bot-code", field, data_edition=edition, data_line=faulty_line, translate="no"
    )


def lesson(game: str, number: int) -> Markup:
    (title, text), rival = LESSONS[game][number], SOLUTIONS[game][number].beats
    steps = {str(n): str(n + 1) for n in range(len(LESSONS[game]))}
    return tag(
        "section.bot-lesson",
        widgets.choice(_("Lesson"), "lesson", steps, str(number)),
        tag("h2", _(title)),
        tag(
            "p",
            _(text),
            rival and [" ", tag("strong", _("That beats {rival}.", rival=_(KIND_NAMES[rival])))],
        ),
        widgets.button(_("Open this lesson’s bot"), "solution", symbol="hint", look="quiet"),
    )


def controls(rival: str, players: int, counts: Sequence[int], is_running: bool) -> Markup:
    rivals = {name: _(KIND_NAMES[name]) for name in RIVALS}
    sizes = {str(n): ngettext("{count} player", "{count} players", n) for n in counts}
    run = widgets.button(_("Run"), "run-bot", symbol="play", look="primary", id="run")
    return tag(
        "div.bot-controls",
        widgets.button(_("Stop"), "stop-bot", symbol="pause", id="run") if is_running else run,
        widgets.select(_("Rival"), "rival", rivals, rival),
        widgets.select(_("Players"), "players", sizes, str(players)),
        widgets.button(_("Climb the ladder"), "climb", symbol="trophy"),
        widgets.button(_("Play against it"), "duel", symbol="person"),
    )


def failure(failed: BotFailed) -> Markup:
    return tag(
        "div.bot-fault",
        tag("p", failed.words),
        failed.detail and tag("code", failed.detail, lang="en"),
        failed.played and widgets.button(_("See the position"), "see-fault", symbol="eye"),
        role="alert",
    )


def standing(run: Run) -> str:
    low, high = run.margin
    return _(
        "{name} wins {share}% against {rival}, most likely between {low}% and {high}%.",
        name=run.name,
        rival=first_name(run.rival),
        share=round(100 * run.share),
        low=round(100 * low),
        high=round(100 * high),
    )


def results(run: Run, beaten: Sequence[Run]) -> Child:
    wins = run.wins

    def line(number: int) -> Markup:
        one, win = run.played[number], wins[number]
        others = max(score for seat, score in enumerate(one.scores) if seat != one.seat)
        score = f"{widgets.points(one.scores[one.seat])} : {widgets.points(others)}"
        name = _("Watch match {number}, {score}", number=number + 1, score=score)
        return tag(
            "button.bot-won" if win else "button",
            score,
            data_action="watch",
            data_value=number,
            aria_label=name,
        )

    rungs = (
        tag("li", face(one.rival, "glum"), f"{first_name(one.rival)} {round(100 * one.share)}%")
        for one in beaten
    )
    if not run.played:
        return tag("p", _("Playing…"))
    count = _("{count} of {length} matches", count=len(run.played), length=run.length)
    return tag(
        "section.bot-results",
        bool(beaten) and tag("ul.bot-rungs", rungs, aria_label=_("Beaten")),
        tag(
            "p.bot-share",
            face(run.rival, "glum" if run.is_won else "calm"),
            tag("strong", standing(run)),
            data_win_share=f"{run.share:.4g}" if run.is_over else None,
        ),
        tag("progress", value=len(run.played), max=run.length, aria_label=count),
        tag(
            "p.note",
            count,
            ". ",
            _("An equal player wins {share}%.", share=round(100 / run.players)),
        ),
        run.is_over
        and (
            widgets.button(_("Ask the coach for its worst moves"), "worst-moves", symbol="chart"),
            tag(
                "div.bot-matches",
                map(line, range(len(run.played))),
                role="group",
                aria_label=_("Watch a match"),
                data_arrows=True,
            ),
            tag("p.note", _("Download it, and this command plays the same matches:")),
            tag("code", run.command),
        ),
    )


def shelf(drafts: Sequence[Draft], dates: Dates) -> Markup:
    def line(draft: Draft) -> Markup:
        facts = f"{page_of(draft.game).title} · {dates.moment(draft.saved // 1000)}"
        words = tag("span", tag("strong", draft.name), tag("span.note", facts))
        removal = widgets.remover(_("Delete"), "delete-bot", draft.id)
        return widgets.stored_row(words, "open-bot", draft.id, removal)

    return join(
        bool(drafts)
        and tag("section.saves", tag("h2", _("Your bots")), tag("ul", map(line, drafts)))
    )


def source_link(site: str) -> Markup:
    """A site on GitHub Pages says by its address where its source is."""
    if not (found := re.match(r"https://(([\w-]+)\.github\.io)/(?:([\w.-]+)/)?", site)):
        return join()
    source = f"https://github.com/{found[2]}/{found[3] or found[1]}"
    return widgets.outside_link(_("This whole game is Python: read its source"), source)
