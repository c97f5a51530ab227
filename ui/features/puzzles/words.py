"""What is said of a puzzle in either game."""

from game.match import View
from game.puzzles.puzzle import DIFFICULTIES, Puzzle
from ui.board.scene import Scene
from ui.games.registry import page_of
from ui.kit.i18n import N_, _, ngettext
from ui.kit.markup import Markup, tag

DIFFICULTY_NAMES = (N_("Very easy"), N_("Easy"), N_("Fair"), N_("Tough"), N_("Very tough"))


def title(puzzle: Puzzle) -> str:
    return _("Puzzle {number}", number=puzzle.id[1:])


def difficulty(level: int) -> str:
    return _(DIFFICULTY_NAMES[DIFFICULTIES.index(level)])


def stars(level: int) -> Markup:
    unlit = tag("span.unlit", "☆" * (DIFFICULTIES[-1] - level))
    return tag("span.stars", "★" * level, unlit, aria_hidden=True)


def task(puzzle: Puzzle) -> str:
    if puzzle.ending:
        return ngettext(
            "One move makes sure of the win. Find it, and play the match out.",
            "{count} equal moves make sure of the win. Find one, and play the match out.",
            len(puzzle.best),
        )
    return _("Find the move with the best chance of winning.")


def theme(puzzle: Puzzle) -> str:
    """As a sentence."""
    name = _(page_of(puzzle.game).puzzle_words().THEMES[puzzle.theme].title)
    return name if name.endswith("?") else f"{name}."


def reason(puzzle: Puzzle, scene: Scene[View]) -> str:
    words, facts = page_of(puzzle.game).puzzle_words(), puzzle.reason
    rival = {"rival": scene.cast[facts["rival"]].name} if "rival" in facts else {}
    spelled = {**facts, **words.spelled_out(scene.view, facts), **rival}
    return _(words.THEMES[puzzle.theme].reason, **spelled)


def refusal(puzzle: Puzzle, move: str) -> str:
    """For a wrong first move."""
    chance = puzzle.chances[move]
    if not puzzle.ending:
        return _("That move’s chance is about {chance}%, and there is better.", chance=chance)
    if chance:
        return _("That is a gamble: its chance is {chance}%.", chance=chance)
    return _("That doesn’t win against the best defence.")


def victory(lead: int) -> str:
    return ngettext("You won by {count} point!", "You won by {count} points!", lead)
