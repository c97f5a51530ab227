"""A game's rules from `seeds/`, with real cards in place of the comments that ask for them.

`<!-- cards: red red | joker -->` lays out Coloretto cards, in stacks if there are bars, and
`<!-- example: total -->` shows one of `EXAMPLES`.
"""

import pkgutil

from ui import i18n, names
from ui.art import coloretto, examples
from ui.markup import Markup, tag

EXAMPLES = {
    "card": examples.one_card,
    "colours": examples.colour_key,
    "total": examples.match_by_total,
    "item": examples.match_by_item,
    "character": examples.claim,
}


def rules_html(game_name: str) -> Markup:
    page = pkgutil.get_data("ui.extras.learn", f"{game_name}.{i18n.language()}.html") or b""
    return illustrated(page.decode())


def illustrated(html: str) -> Markup:
    """A rendered seed, fit to go under a dialog's own h2."""
    body = html.partition("</h1>")[2].replace("h2>", "h3>")
    # Following a link must not leave the match, nor load another site inside a blog's frame.
    body = body.replace("<a href", '<a target="_blank" rel="noopener" href')
    lines = [_illustration(line) if line.startswith("<!--") else line for line in body.split("\n")]
    return tag("div.rules-text", Markup("\n".join(lines)))


def _illustration(comment: str) -> Markup:
    kind, _, subject = comment.removeprefix("<!-- ").removesuffix(" -->").partition(": ")
    if kind == "example":
        return EXAMPLES[subject]()
    if "|" in subject:
        stacks = [tag("span.example-stack", _cards(stack)) for stack in subject.split("|")]
        return examples.figure(stacks)
    return examples.figure(_cards(subject))


def _cards(words: str) -> list[Markup]:
    return [
        examples.named(coloretto.face(card), names.coloretto_card(card)) for card in words.split()
    ]
