"""All that the rest of the page knows of Scarpe."""

from typing import TYPE_CHECKING

from game.scarpe.view import ScarpeView
from ui.board.game_page import CoachWords, GamePage, Guide
from ui.games.scarpe import about, art, felt, hand, layout, progress, story
from ui.kit.i18n import N_

if TYPE_CHECKING:
    from ui.board.diagram import Diagrams
    from ui.board.puzzle_words import PuzzleWords


def _guide() -> Guide[ScarpeView]:
    from ui.games.scarpe import examples, tips

    return Guide(tips.tip, examples.rules_figure)


def _coach_words() -> CoachWords[ScarpeView]:
    from ui.games.scarpe import coach_words

    return coach_words


def _puzzle_words() -> "PuzzleWords[ScarpeView]":
    from ui.games.scarpe import puzzle_words

    return puzzle_words


def _manners() -> dict[str, str]:
    from ui.games.scarpe.manners import MANNERS

    return MANNERS


def _diagrams() -> "Diagrams[ScarpeView]":
    from ui.games.scarpe import diagram

    return diagram


PAGE = GamePage(
    name="scarpe",
    english_title=about.TITLE,
    tagline=about.TAGLINE,
    options=about.OPTIONS,
    cover=about.cover,
    series_length=about.series_length,
    board=layout.board,
    prompt=story.prompt,
    sentence=story.sentence,
    moment=story.moment,
    flights=story.flights,
    guide=_guide,
    coach_words=_coach_words,
    puzzle_words=_puzzle_words,
    manners=_manners,
    shortcuts=N_("C covers your cards."),
    diagrams=_diagrams,
    breakdown=progress.breakdown,
    score_terms=progress.score_terms,
    detail=progress.detail,
    log_length=story.log_length,
    hand=hand,
    materials={"deck": about.DECK},
    usual_materials={"deck": "conta"},
    workshop="page=decks",
    aids=about.AIDS,
    caution=about.caution,
    for_children={"first": "1"},
    own_art=felt.shapes,
    draw_ahead=art.draw_ahead,
    implied_options={"faceup": {"hand": "short"}},
)
