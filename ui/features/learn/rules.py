"""A game's rules from `seeds/`, with real cards in place of the comments that ask for them."""

import pkgutil

from ui.board.game_page import AnyGame
from ui.games.registry import page_of
from ui.kit import i18n, widgets
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class RulesDialog(Dialog):
    def __init__(self, context: Context, game_name: str) -> None:
        super().__init__(context)
        self.game = page_of(game_name)

    def draw(self) -> Markup:
        page = pkgutil.get_data("ui.features.learn", f"{self.game.name}.{i18n.language()}.html")
        return sheet(self.game, (page or b"").decode())


def sheet(game: AnyGame, html: str) -> Markup:
    return widgets.sheet(game.title, illustrated(game, html))


def illustrated(game: AnyGame, html: str) -> Markup:
    """A rendered seed, fit to go under a dialog's own h2."""
    body = html.partition("</h1>")[2].replace("h2>", "h3>")
    # Following a link must not leave the match, nor load another site inside a blog's frame.
    body = body.replace("<a href", '<a target="_blank" rel="noopener" href')
    lines = [_figure(game, line) if line.startswith("<!--") else line for line in body.split("\n")]
    return tag("div.rules-text", Markup("\n".join(lines)))


def _figure(game: AnyGame, comment: str) -> Markup:
    return game.guide().rules_figure(comment.removesuffix(" -->").partition(": ")[2])
