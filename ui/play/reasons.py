"""The coach's moves and reasons as sentences, for any game."""

from collections.abc import Sequence

from game.match import View
from game.registry import WITH_PUZZLES
from ui.board.cast import Who
from ui.board.game_page import CoachWords, Reason
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import N_, _, ngettext, pgettext
from ui.kit.markup import Child, Markup, tag
from ui.model import links

REASONS_IN_ANY_GAME = {
    "only_move": N_("There is no other move."),
    "all_alike": N_("Every move here comes to the same thing."),
    "too_close": N_("The moves here are too close for the coach to tell apart."),
    "forces_win": N_("From here there is a sure win, whatever the others do."),
    "looks_ahead": N_("It turns out better when the coach looks ahead."),
}


def words_of(view: View) -> CoachWords[View]:
    return page_of(view["game"]).coach_words()


def hint_text(
    view: View, everyone: Sequence[Who], move: str, reason: Reason, counting: bool = False
) -> str:
    """Whoever asks for a hint is "you", even where several people share the device."""
    addressed = [who._replace(is_you=seat == view["seat"]) for seat, who in enumerate(everyone)]
    words = words_of(view)
    # A card goes by its total, which a child who is counting must work out.
    is_unnamed = counting and words.card(view, move)
    action = _("Play the marked card") if is_unnamed else words.action(view, move)
    return f"{action}. {because(view, addressed, reason)}"


def because(view: View, everyone: Sequence[Who], reason: Reason) -> str:
    if reason["kind"] in REASONS_IN_ANY_GAME:
        return _(REASONS_IN_ANY_GAME[reason["kind"]])
    words, seats = words_of(view), {"me": view["seat"], "rival": reason.get("rival", 0)}
    names = {role: _after_for(everyone[seat]) for role, seat in seats.items()}
    return _(
        words.REASONS[reason["kind"]], **{**reason, **words.spelled_out(view, reason), **names}
    )


def habit_card(game: str, habit: str, times: int, examples: Child = None) -> Markup:
    """A kind of mistake, its cure, and the way to puzzles that train it."""
    words = page_of(game).coach_words()
    name, advice = map(_, words.HABITS[habit])
    themes = words.PUZZLE_THEMES.get(habit) if game in WITH_PUZZLES else None
    link = links.write({"puzzle": game, "topic": ",".join(themes or ())})
    return tag(
        "div.habit",
        tag("h3", name, " ", tag("span.note", ngettext("once", "{count} times", times))),
        tag("p", advice),
        examples,
        themes
        and widgets.button(
            _("Puzzles on this"), "follow", link, aria_label=f"{_('Puzzles on this')}: {name}"
        ),
    )


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def _after_for(who: Who) -> str:
    return pgettext("for", "you") if who.is_you else who.name
