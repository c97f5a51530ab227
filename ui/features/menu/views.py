"""The menu's markup."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import game
from game.registry import WITH_DAILY_DEAL
from ui.board.cast import cast_of
from ui.games.registry import page_of
from ui.kit import i18n, widgets
from ui.kit.i18n import N_, _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.logo import logo
from ui.kit.markup import Markup, join, tag
from ui.kit.portraits import players_tool
from ui.model.profiles import Profile
from ui.model.save_format import Save
from ui.model.setup import Setup
from ui.shell.dates import Dates

SAVES_AT_FIRST = 2

Titles = Callable[[str, str], str]
"""`ui.model.decks.title`, for this store."""


class Entry(NamedTuple):
    label: str
    symbol: str
    link: str

    def draw(self, look: str = "") -> Markup:
        return widgets.button(_(self.label), "follow", self.link, symbol=self.symbol, look=look)


FRIENDS = Entry(N_("Play with friends"), "link", "page=friends")
PLACES = (
    FRIENDS,
    Entry(N_("Puzzles"), "hint", "page=puzzles"),
    Entry(N_("Rivals"), "trophy", "page=rivals"),
    Entry(N_("Your record"), "chart", "page=record"),
)
"""Where any player goes. A phone has room for four."""
TOOLS = (
    Entry(N_("Score pad"), "log", "page=pad"),
    Entry(N_("Position editor"), "eraser", "page=position"),
    Entry(N_("Deck workshop"), "cards", "page=decks"),
    Entry(N_("Write a Python bot"), "code", "page=bots"),
)
"""For making things, and for the boxed cards. A phone has room for four."""


class Daily(NamedTuple):
    is_done: bool
    streak: int


def menu(
    profile: Profile,
    setups: Sequence[Setup],
    dailies: Mapping[str, Daily],
    titles: Titles,
    saves: Markup,
    offline: str | None,
    has_relays: bool,
    child: str = "",
) -> Markup:
    more = tag(
        "nav.more",
        tag("div.places", (entry.draw() for entry in PLACES if has_relays or entry != FRIENDS)),
        tag("div.workbench", (entry.draw(look="quiet") for entry in TOOLS)),
        aria_label=_("More"),
    )
    tiles = tag(
        "div.tiles",
        (
            _tile(setup, dailies[setup.game], titles, f"game={setup.game}&" in child)
            for setup in setups
        ),
    )
    body = tag("main", saves and tag("div.under-way", saves), tiles, more)
    return tag("div.menu", _masthead(profile), body, _footer(offline))


def summary(setup: Setup, titles: Titles) -> str:
    """Who plays, and whatever differs from the usual."""
    parts = [listed([who.name for who in cast_of(setup.seats)])]
    for name, text in page_of(setup.game).options.items():
        value = setup.options[name]
        if value != game.GAMES[setup.game].choices[name][0]:
            parts.append(f"{_(text.label)}: {_(text.values[value][0]).lower()}")
    page = page_of(setup.game)
    usual = {**game.GAMES[setup.game].materials, **page.usual_materials}
    for name, text in page.materials.items():
        value = setup.materials.get(name, usual[name])
        if (own := titles(value, setup.own)) or value != usual[name]:
            title = _(text.values[value][0]) if value in text.values else _("Home-made")
            parts.append(f"{_(text.label)}: {own or title.lower()}")
    if setup.series > 1:
        parts.append(ngettext("{count} match", "{count} matches", setup.series))
    return " · ".join(parts)


def _masthead(profile: Profile) -> Markup:
    other = next(language for language in i18n.LANGUAGES if language != i18n.language())
    switch = tag(
        "button.tool.language",
        other.upper(),
        data_action="prefer",
        data_value=f"language={other}",
        lang=other,
        aria_label=f"{i18n.LANGUAGES[other]} ({other.upper()})",
        id="language",
    )
    return tag(
        "header.masthead",
        tag("div.logo", logo()),
        tag("h1", "Sette Colori", lang="it", tabindex=-1),
        profile.name and players_tool(profile.name, profile.face),
        switch,
        widgets.tool(_("Settings"), "settings", "settings"),
    )


def _tile(setup: Setup, daily: Daily, titles: Titles, is_childs: bool) -> Markup:
    name, page = setup.game, page_of(setup.game)
    title = page.title
    fan = (widgets.card(card, style=f"--turn:{i - 2}") for i, card in enumerate(page.cover()))

    def button(label: str, action: str, value: str, symbol: str, look: str = "quiet") -> Markup:
        return widgets.button(
            label, action, value, symbol=symbol, look=look, aria_label=f"{label}: {title}"
        )

    return tag(
        f"section.tile.tile-{name}",
        tag("div.fan", fan),
        tag("div.tile-words", tag("h2", title), tag("p", _(page.tagline))),
        tag(
            "div.tile-start",
            button(_("Play"), "start", name, "play", "primary"),
            button(_("Set up"), "set-up", name, "person", ""),
        ),
        tag("p.note", _("For small children") if is_childs else summary(setup, titles)),
        tag(
            "div.tile-more",
            button(_("Learn"), "follow", f"learn={name}", "flag"),
            name in WITH_DAILY_DEAL and _daily(name, daily),
            button(_("Rules"), "rules", name, "book"),
            bool(page.for_children)
            and tag(
                "button.button.for-children",
                widgets.card(page.cover()[2]),
                tag("span", _("For small children")),
                data_action="children",
                data_value=name,
                aria_label=f"{_('For small children')}: {title}",
            ),
        ),
    )


def _daily(name: str, daily: Daily) -> Markup:
    facts = [
        f"{_('Daily deal')}: {page_of(name).title}",
        daily.is_done and _("played today"),
        daily.streak > 1
        and ngettext("{count} day in a row", "{count} days in a row", daily.streak),
    ]
    return tag(
        "button.button.quiet.daily.done" if daily.is_done else "button.button.quiet.daily",
        icon("check" if daily.is_done else "calendar"),
        tag("span", _("Daily deal")),
        daily.streak > 1 and tag("span.run", icon("flame"), daily.streak, aria_hidden=True),
        data_action="follow",
        data_value=f"daily={name}",
        aria_label=", ".join(fact for fact in facts if fact),
    )


def continued(saves: Sequence[Save], all_saves: bool, dates: Dates, titles: Titles) -> Markup:
    if not saves:
        return join()
    shown = saves if all_saves else saves[:SAVES_AT_FIRST]
    hidden = len(saves) - len(shown)
    label = ngettext("{count} more match", "{count} more matches", hidden)
    return tag(
        "section.saves",
        tag("ul", (_save(save, dates.moment(save.saved), titles) for save in shown)),
        bool(hidden) and widgets.button(label, "list-all-saves", look="quiet"),
        aria_label=_("Matches in progress"),
    )


def _save(save: Save, when: str, titles: Titles) -> Markup:
    title = _("Continue {game}", game=page_of(save.setup.game).title)
    is_daily = "daily=" in save.link.partition("&")[0]
    kind = _("Daily deal") if is_daily else summary(save.setup, titles)
    words = tag("span", tag("strong", title), tag("span.note", f"{kind} · {when}"))
    removal = widgets.remover(_("Delete the match"), "discard", save.id)
    return widgets.stored_row((icon("play"), words), "resume", save.id, removal)


def _footer(offline: str | None) -> Markup:
    state = join(
        offline == "ready" and tag("span.offline", icon("check"), _("Ready to play offline"))
    )
    if offline == "update":
        state = widgets.button(
            _("A new version is ready: update"), "update", symbol="download", look="primary"
        )
    return tag(
        "footer",
        tag("div", state, role="status"),
        tag("p", _("The computer never peeks: it sees only what you would see from its seat.")),
        tag(
            "p",
            _(
                "Coloretto is by Michael Schacht, published by ABACUSSPIELE. "
                "This version is unofficial, with its own artwork."
            ),
        ),
        tag(
            "div.actions",
            widgets.upload(_("Open a match"), "open-record", look="quiet"),
            widgets.outside_link(_("Licences"), "licences.txt"),
        ),
    )
