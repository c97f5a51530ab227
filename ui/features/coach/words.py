"""The coach's moves and reasons as sentences, for any game."""

from collections.abc import Sequence

from game.match import View
from ui.board.cast import Who
from ui.board.game_page import CoachWords, Reason
from ui.games.registry import page_of
from ui.kit.i18n import N_, _, ngettext, pgettext
from ui.kit.widgets import signed

REASONS_IN_ANY_GAME = {
    "only_move": N_("There is no other move."),
    "all_alike": N_("Every move here comes to the same thing."),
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


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def points_in_words(points: int) -> str:
    return ngettext("{figure} point", "{figure} points", abs(points), figure=signed(points))


def _after_for(who: Who) -> str:
    return pgettext("for", "you") if who.is_you else who.name
