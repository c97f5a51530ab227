"""All that the rest of the page knows of Coloretto."""

from game.coloretto.view import ColorettoView
from ui.board.game_page import CoachWords, GamePage, Guide
from ui.games.coloretto import about, collection, layout, story


def _guide() -> Guide[ColorettoView]:
    from ui.games.coloretto import examples, tips

    return Guide(tips.tip, examples.rules_figure)


def _coach_words() -> CoachWords[ColorettoView]:
    from ui.games.coloretto import coach_words

    return coach_words


PAGE = GamePage(
    name="coloretto",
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
    breakdown=collection.breakdown,
    score_terms=collection.score_terms,
    detail=layout.detail,
    obvious_move=story.obvious_move,
)
