"""The menu and the rules, drawn by the page's own views, to be shown while Python loads."""

import json
from collections.abc import Callable
from functools import cache, partial

from game import GAMES
from settecolori.site import sources
from settecolori.site.archive import Files
from ui.features.learn import rules
from ui.features.menu import views
from ui.games.registry import page_of
from ui.kit import i18n
from ui.kit.markup import Markup, join, tag
from ui.model.profiles import Profile
from ui.model.setup import usual_setup


def menus(has_relays: bool = True) -> Markup:
    """A newcomer's, in each language."""
    return join(
        tag("template", menu, id=f"menu-{language}")
        for language, menu in _in_each_language(partial(_newcomers_menu, has_relays)).items()
    )


def rules_files() -> Files:
    """JSON, since some hosts add to whatever is HTML."""
    pages, style = sources.rules_pages(), sources.stylesheet("learn")

    def file() -> str:
        texts = {name: pages[sources.rules_path(name, i18n.language())] for name in GAMES}
        sheets = {name: rules.sheet(page_of(name), text.decode()) for name, text in texts.items()}
        return json.dumps({"style": style, "sheets": sheets}, ensure_ascii=False)

    return {f"rules-{k}.json": text.encode() for k, text in _in_each_language(file).items()}


def _newcomers_menu(has_relays: bool) -> Markup:
    setups = [usual_setup(name, page_of(name).usual_materials) for name in GAMES]
    dailies = dict.fromkeys(GAMES, views.Daily(is_done=False, streak=0))
    return views.menu(
        Profile(),
        setups,
        dailies,
        titles=lambda _cards, _own: "",
        saves=join(),
        offline=None,
        has_relays=has_relays,
    )


def _in_each_language(draw: Callable[[], str]) -> dict[str, Markup]:
    _learn_languages()
    before, drawn = i18n.language(), {}
    try:
        for language in i18n.LANGUAGES:
            i18n.use(language)
            drawn[language] = Markup(draw())
    finally:
        i18n.use(before)
    return drawn


@cache
def _learn_languages() -> None:
    for language, catalogue in sources.whole_catalogues().items():
        i18n.learn(language, catalogue)
