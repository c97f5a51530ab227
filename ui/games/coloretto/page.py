"""All that the rest of the page knows of Coloretto."""

from typing import TYPE_CHECKING

from game.coloretto.view import ColorettoView
from ui.board.game_page import CoachWords, GamePage, Guide
from ui.games.coloretto import about, collection, layout, story
from ui.kit.i18n import N_

if TYPE_CHECKING:
    from ui.board.diagram import Diagrams
    from ui.board.puzzle_words import PuzzleWords


def _guide() -> Guide[ColorettoView]:
    from ui.games.coloretto import examples, tips

    return Guide(tips.tip, examples.rules_figure)


def _coach_words() -> CoachWords[ColorettoView]:
    from ui.games.coloretto import coach_words

    return coach_words


def _puzzle_words() -> "PuzzleWords[ColorettoView]":
    from ui.games.coloretto import puzzle_words

    return puzzle_words


def _manners() -> dict[str, str]:
    from ui.games.coloretto.manners import MANNERS

    return MANNERS


def _diagrams() -> "Diagrams[ColorettoView]":
    from ui.games.coloretto import diagram

    return diagram


PAGE = GamePage(
    name="coloretto",
    editor="position",
    english_title=about.TITLE,
    tagline=about.TAGLINE,
    options=about.OPTIONS,
    cover=about.cover,
    series_length=about.series_length,
    board=layout.board,
    prompt=story.prompt,
    sentence=story.sentence,
    log_line=story.log_line,
    moment=story.moment,
    flights=story.flights,
    guide=_guide,
    coach_words=_coach_words,
    puzzle_words=_puzzle_words,
    manners=_manners,
    shortcuts=N_("D draws, and 1 to 5 choose a row."),
    diagrams=_diagrams,
    breakdown=collection.breakdown,
    score_terms=collection.score_terms,
    detail=layout.detail,
    obvious_move=story.obvious_move,
)
