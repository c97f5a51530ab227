"""The coach's moves and reasons as sentences, for any game."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from game.match import View
from ui.i18n import _, pgettext
from ui.markup import Markup
from ui.views.scene import Who

if TYPE_CHECKING:
    from game.coach.games import Reason


class GameWords(Protocol):
    """The module `ui.extras.coach.<game>_words`."""

    @property
    def REASONS(self) -> Mapping[str, str]:
        """Untranslated: a sentence for each kind of reason. Players are named only after "for"."""

    def spelled_out(self, reason: "Reason") -> Mapping[str, str]:
        """Those facts of a reason that are not shown as they are."""

    def action(self, view: View, move: str) -> str:
        """A move as an order, without a full stop."""

    def card(self, view: View, move: str) -> tuple[int, Markup] | None:
        """The card of the hand that a move plays, and its face."""


def words_of(view: View) -> GameWords:
    return cast("GameWords", import_module(f"ui.extras.coach.{view['game']}_words"))


def hint_text(view: View, everyone: Sequence[Who], move: str, reason: "Reason") -> str:
    """Whoever asks for a hint is "you", even where several people share the device."""
    addressed = [who._replace(is_you=seat == view["seat"]) for seat, who in enumerate(everyone)]
    return f"{words_of(view).action(view, move)}. {because(view, addressed, reason)}"


def because(view: View, everyone: Sequence[Who], reason: "Reason") -> str:
    if reason["kind"] == "only_move":
        return _("There is no other move.")
    words, seats = words_of(view), {"me": view["seat"], "rival": reason.get("rival", 0)}
    names = {role: _after_for(everyone[seat]) for role, seat in seats.items()}
    return _(words.REASONS[reason["kind"]], **{**reason, **words.spelled_out(reason), **names})


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def _after_for(who: Who) -> str:
    return pgettext("for", "you") if who.is_you else who.name
